// The words of dates, times and amounts, each list under the letter of its class.

export const UNITS = `mg g kg mcg µg μg ug ng ml l dl cl cc mm cm m km iu ui mmhg mmol mol meq kcal oz lb lbs ft
  mph kb mb gb tb ° º ºc ºf celsius fahrenheit`;

/**
 * n number, M month, W weekday, R day relative to today, U unit of the calendar, H unit of the
 * clock, P part of the day, A after a clock time, o ordinal, L "last", G "ago", h "hace",
 * T a time by itself, C currency, Q unit of measure, u "un", and single words such as f "of".
 */
export type AmountWords = Readonly<Record<string, string>>;
