// The small file that a rater returns. It holds hashes, not the text. docs/agreement.md has its format.
import * as v from 'valibot';
import { CotejoError } from '../base/errors.ts';
import { VERSION } from '../base/version.ts';
import { decodeText } from '../files/text/decode.ts';
import type { InputFile } from '../model/draft.ts';
import { checkContent, envelope, openEnvelope, StoredError } from '../storage/envelope.ts';
import { ANSWER_FIELDS, CHOICES, isPair, type Answer } from './answer.ts';
import type { Assignment } from './assignment.ts';
import { labelsOf, namesOf } from './plan.ts';

const RETURNED_FILE = { format: 'cotejo-ratings', version: 1, noun: 'a file of Cotejo ratings' };
export const RETURNED_EXTENSION = '.ratings.json';
export const PACKET_MARK = 'cotejo-packet';

const RETURNED = v.object({
  study: v.string(),
  rater: v.object({ name: v.pipe(v.string(), v.trim(), v.nonEmpty()), group: v.string() }),
  scale: v.array(v.object({ label: v.string(), dangerous: v.boolean() })),
  answers: v.array(v.object(ANSWER_FIELDS)),
});

export type Returned = v.InferOutput<typeof RETURNED>;

const PROBLEMS = {
  truncated: 'is cut short or damaged. Ask the rater to download it again.',
  foreign: 'is not a file of Cotejo ratings. Give the one that the rater downloaded.',
  packet: 'is the packet, which holds no ratings. Ask the rater to open it and download them.',
  newer: 'is from a newer Cotejo. Update Cotejo to open it.',
  otherStudy: 'is from another study. Open that study to merge it.',
  otherScale: 'was rated on another scale. Rate those translations again.',
  otherRater: "holds another rater's answers. Give this rater's own file.",
};

export type Problem = keyof typeof PROBLEMS;

/** The rating page words the problem itself, in the rater's language. */
export class RefusedFile extends CotejoError {
  constructor(
    path: string,
    readonly problem: Problem,
  ) {
    super('bad-file', `${path} ${PROBLEMS[problem]}`);
  }
}

export function refuseScale(path: string, labels: string): never {
  throw new CotejoError(
    'bad-file',
    `${path} was rated on another scale (${labels}). Set that scale again, or send a new packet or sheet.`,
  );
}

export function writeReturned({ study, rater, scale }: Assignment, answers: Answer[]): string {
  const head = JSON.stringify({
    ...{ ...envelope(RETURNED_FILE), cotejo: VERSION, study },
    rater: { name: rater.name, group: rater.group },
    scale: scale.map(({ label, dangerous }) => ({ label, dangerous })),
  });
  const lines = answers.map(({ item, value, comment, correction, at }) =>
    JSON.stringify({ item, value, comment, correction, at }),
  );
  return `${head.slice(0, -1)},"answers":[\n${lines.join(',\n')}\n]}\n`;
}

function startOf({ bytes }: InputFile): string {
  return new TextDecoder().decode(bytes.subarray(0, 300));
}

/** Known by its name or by how it starts. A packet counts too, so that it is refused as one. */
export function isReturnedFile(file: InputFile): boolean {
  const mark = new RegExp(`"format"\\s*:\\s*"${RETURNED_FILE.format}"|content="${PACKET_MARK}"`);
  return file.path.toLowerCase().endsWith(RETURNED_EXTENSION) || mark.test(startOf(file));
}

export function readReturned(file: InputFile): Returned {
  const refuse = (problem: Problem): never => {
    throw new RefusedFile(file.path, problem);
  };
  if (startOf(file).includes(PACKET_MARK)) refuse('packet');
  let returned: Returned;
  try {
    const content = openEnvelope(RETURNED_FILE, decodeText(file.bytes, file.path), file.path);
    returned = checkContent(RETURNED_FILE, RETURNED, {
      content,
      version: content.version,
      origin: file.path,
    });
  } catch (error) {
    const kind = error instanceof StoredError ? error.kind : 'foreign';
    return refuse(kind === 'damaged' ? 'truncated' : kind);
  }
  const labels = returned.scale.map(({ label }) => label);
  for (const { item, value } of returned.answers) {
    const allowed: readonly string[] = isPair(item) ? CHOICES : labels;
    if (value !== null && !allowed.includes(value)) refuse('truncated');
  }
  return returned;
}

/** The answers in a file, if it came from this rater's packet for this study. */
export function answersToResume(file: InputFile, { study, rater, scale }: Assignment): Answer[] {
  const returned = readReturned(file);
  if (returned.study !== study) throw new RefusedFile(file.path, 'otherStudy');
  if (!namesOf(rater).includes(returned.rater.name)) throw new RefusedFile(file.path, 'otherRater');
  const used = labelsOf(returned.scale);
  if (used && used !== labelsOf(scale)) throw new RefusedFile(file.path, 'otherScale');
  return returned.answers;
}
