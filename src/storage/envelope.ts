// Every file of ours is JSON that names its format and the version of it.
import * as v from 'valibot';
import { CotejoError } from '../base/errors.ts';

export interface StoredFormat {
  format: string;
  version: number;
  /** For messages, as in "a Cotejo project file". */
  noun: string;
}

export type StoredProblem = 'foreign' | 'damaged' | 'newer';

export class StoredError extends CotejoError {
  constructor(
    readonly kind: StoredProblem,
    message: string,
  ) {
    super('bad-file', message);
  }
}

export function envelope({ format, version }: StoredFormat): { format: string; version: number } {
  return { format, version };
}

/** Whether a file starts as one of this format does, whatever it is called. */
export function startsAs({ format }: StoredFormat, bytes: Uint8Array): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, 300));
  return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${format}"`).test(start);
}

export function openEnvelope(
  { format, noun }: StoredFormat,
  text: string,
  origin: string,
): { version: number; [field: string]: unknown } {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    const kind =
      text.includes(`"${format}"`) || `{"format":"${format}`.startsWith(text.trim())
        ? 'damaged'
        : 'foreign';
    throw new StoredError(
      kind,
      `${origin} is cut short, or is not ${noun}. Open another copy of it.`,
    );
  }
  if (v.is(v.looseObject({ format: v.literal(format), version: v.number() }), json)) return json;
  throw new StoredError('foreign', `${origin} is not ${noun}. Open one that Cotejo made.`);
}

/** Checks what was stored, in a file or in the browser, under a version of its format. */
export function checkContent<Schema extends v.GenericSchema>(
  format: Pick<StoredFormat, 'version'>,
  schema: Schema,
  { content, version, origin }: { content: unknown; version: number; origin: string },
): v.InferOutput<Schema> {
  if (version > format.version)
    throw new StoredError(
      'newer',
      `${origin} is from a newer Cotejo (format ${version}). Update Cotejo to open it.`,
    );
  const parsed = v.safeParse(schema, content, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const place = v.getDotPath(parsed.issues[0]) ?? 'its content';
  throw new StoredError(
    'damaged',
    `${origin} is damaged: "${place}" is missing or wrong. Open another copy of it.`,
  );
}
