// A message says what happened and what to do, in words that hold everywhere. Its remedy names the
// settings that would do it, and each surface words those in its own terms.

/** Settings by their names in the library, each with a value to suggest where there is one. */
export type Remedy = Readonly<Record<string, string | true>>;

/** How a surface points to a setting. Undefined where it has none, or needs no pointer. */
export type Wording = (setting: string, value?: string) => string | undefined;

export interface Message {
  message: string;
  remedy?: Remedy;
}

/** Something that the user should know of a result. */
export interface Notice extends Message {
  code: string;
}

/** A result as users get it: `warnings` has the sentence of each of the `notices`. */
export type Worded<Result> = Omit<Result, 'notices'> & {
  warnings: string[];
  notices: { code: string; message: string }[];
};

export function noticeOf(code: string, message: string, remedy?: Remedy): Notice {
  return remedy ? { code, message, remedy } : { code, message };
}

export function sentenceOf({ message, remedy = {} }: Message, wording?: Wording): string {
  const pointers = Object.entries(remedy).flatMap(
    ([setting, value]) => wording?.(setting, value === true ? undefined : value) ?? [],
  );
  return pointers.length > 0
    ? `${message.replace(/\.$/, '')} (${pointers.join(', or ')}).`
    : message;
}

export function messagesOf(notices: readonly Message[], wording?: Wording): string[] {
  return notices.map((notice) => sentenceOf(notice, wording));
}

export function worded<Result extends { notices?: readonly Notice[] }>(
  { notices = [], ...result }: Result,
  wording?: Wording,
): Worded<Result> {
  const told = notices.map((notice) => ({
    code: notice.code,
    message: sentenceOf(notice, wording),
  }));
  return { ...result, warnings: messagesOf(told), notices: told };
}
