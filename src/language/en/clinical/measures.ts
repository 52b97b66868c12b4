// Numbers, units and times. A frequency's value is times "x" hours.
export const MEASURES = `
[number]
0: zero; 1: one, a?, an?, single?, another?; 2: two, (a|) couple (of|)?, a pair of?, both?, double?, twin?, dual?
3: three, triple?; 4: four; 5: five; 6: six, half a dozen; 7: seven; 8: eight; 9: nine; 10: ten; 11: eleven
12: twelve; 13: thirteen; 14: fourteen; 15: fifteen; 16: sixteen; 17: seventeen; 18: eighteen
19: nineteen; 20: twenty, twenties?; 30: thirty, thirties?; 40: forty, forties?; 50: fifty, fifties?
60: sixty, sixties?; 70: seventy, seventies?; 80: eighty, eighties?; 90: ninety, nineties?
[scale]
12: dozen, dozens?; 100: hundred, hundreds?; 1000: thousand, thousands?; 1000000: million, millions?; 1000000000: billion, bn, billions?
1000000000000: trillion
[fraction]
0.5: half, halves?, halve*?; 0.25: quarter?, fourth?; 0.333333333333: third?
[ordinal]
1: first; 2: second; 3: third; 4: fourth; 5: fifth; 6: sixth; 7: seventh; 8: eighth; 9: ninth; 10: tenth
11: eleventh; 12: twelfth; 13: thirteenth; 14: fourteenth; 15: fifteenth; 16: sixteenth; 17: seventeenth
18: eighteenth; 19: nineteenth; 20: twentieth; 21: twenty first; 30: thirtieth
[times]
1: once?; 2: twice; 3: thrice
[unit]
mg: milligram, mgs; mcg: microgram; ng: nanogram; g: gram, gm; kg: kilogram, kilo, kgs; lb: pound, lb, lbs
ml: milliliter, millilitre, mls, cubic (centimeter|centimetre); dl: deciliter, decilitre; l: liter, litre
tsp: teaspoon, teaspoonful, tsp; tbsp: tablespoon, tablespoonful, tbsp, tbs; oz: ounce, oz; cup: cup, cupful
pint; quart; gallon; mm: millimeter, millimetre; cm: centimeter, centimetre; m: meter?, metre, m?
km: kilometer, kilometre; inch; foot: foot?, feet?, ft; yard; mile, mph
unit: unit, u?; meq: milliequivalent; mmol: millimole; percent: percent, per cent, percentage point
degree; deg-c: celsius, centigrade; deg-f: fahrenheit
second: seconds, sec, second?; minute: minute, min; hour: hour, hr, hrs, h?; day: day, d?; week: week, wk, wks
month: month, mo?; year: year, yr, yrs; decade; times: time?, times, x?
tablet: tablet, tab, pill, caplet; capsule: capsule, cap?, softgel; lozenge; drop: drop, gtt; puff: puff, inhalation, pump?
spray: spray, squirt; patch; suppository; dose: dose, dosage, dosing; packet: packet, sachet; vial: vial, ampule, ampoule
glass: glass; bottle; scoop; injection: injection, shot; pad: pad; m2: square (meter|metre); week count/2: fortnight; dose count/2: (a|) double dose?; action/double: (a|) double dose
[frequency]
1x24: daily, qd, everyday, nightly?, qam?, qpm?, qhs?, hs?, each day; 2x24: bid, bd, 2xd; 3x24: tid, tds; 4x24: qid, qds
1x48: qod, every other (day|night|morning), (on|) (alternate|alternating) days; 1x1: hourly; 1x168: weekly
1x336: every other week, fortnightly, biweekly?; 2x168: biweekly?; 1x730: monthly; 1x1460: every other month
1x8760: yearly, annually, annual, (every|each) (fall|autumn|spring|winter)?; 3x168: tiw; 1x2190: quarterly
3x24 action/eat: (each|every) meal?, with meals?
[daypart]
morning, qam, (on|upon) (waking|rising)?, wake* up?, dawn; noon, midday; afternoon; evening, qpm
night, nightly, nighttime, overnight, tonight, nocturnal; midnight
bedtime, qhs, hs, bed time, before (bed|sleep|sleeping|bedtime), before (you go|going) to (bed|sleep), go* to bed?; daytime, during the day
[meal]
breakfast; lunch, lunchtime; dinner, supper, dinnertime, evening meal
[weekday]
monday, mon; tuesday, tue, tues; wednesday, wed?; thursday, thu, thur, thurs; friday, fri; saturday, sat?; sunday, sun?
[day]
today, tonight, this (morning|afternoon|evening)?; tomorrow, next day?; yesterday, last night?
day-after-tomorrow: day after tomorrow; day-before-yesterday: day before yesterday
[daypart]
morning: this morning; afternoon: this afternoon; evening: this evening; night: last night
[month]
1: january, jan?; 2: february, feb; 3: march?, mar?; 4: april, apr; 5: may?; 6: june, jun?; 7: july, jul
8: august, aug; 9: september, sep, sept; 10: october, oct; 11: november, nov; 12: december, dec
`;
