// From the readings of an output, its source and its references to a verdict.
import { PLACES } from '../generated/manifest.ts';
import { dot, highest } from '../rows.ts';
import type { Transformer } from '../transformer.ts';
import type { Verdict } from '../verdict.ts';
import { compareParts } from './comparison.ts';
import {
  bothEnglish,
  copied,
  languagePlace,
  repeated,
  wrongLanguage,
  type LanguagePlace,
} from './gates.ts';
import type { Head } from './head.ts';
import { judgePieces, type JudgedPiece } from './network.ts';
import { chancesOf, signsOf, signsOfReferences } from './pooling.ts';
import { partOf, WIDTH, type Reading } from './reading.ts';
import { doubtfulWords } from './words.ts';

/** Long texts are compared in blocks of about so many pieces, so that the work grows with their length alone. */
const BLOCK = 384;
/** What a certain failure takes off a score. */
const FAILURE_COST = 0.95;
const NO_FAILURES = { copied: 0, repeated: 0, language: 0 };

/** What an output is judged against. Empty texts are left out. */
export interface Standard {
  source?: Reading;
  references: Reading[];
  /** The output's, if it is known. */
  language?: string;
}

export class MeaningScorer {
  constructor(
    private readonly transformer: Transformer,
    private readonly head: Head,
  ) {}

  verdict(output: Reading, standard: Standard): Verdict {
    const { source, references } = standard;
    const others = source ? [source, ...references] : references;
    const blank = {
      meaning: null,
      meaningQe: null,
      risk: 0,
      failures: NO_FAILURES,
      unsupported: [],
      unrendered: [],
    };
    if (others.length === 0) return blank;
    const [first] = others;
    if (output.names.length === 0) {
      const unrendered = doubtfulWords(
        first.text,
        first.names,
        first.names.map(() => 1),
      );
      return {
        ...blank,
        meaning: references.length > 0 ? 0 : null,
        meaningQe: source ? 0 : null,
        risk: 1,
        unrendered,
      };
    }

    const judged = others.map((other) => this.judge(output, other, other !== source));
    const signs = signsOf(judged[0]);
    const faults = chancesOf(judged[0], signs, this.head.vectors.suspicion);
    const ofSource = source && signs;
    const ofReferences =
      references.length > 0 && signsOfReferences(judged.slice(-references.length));
    const failures = this.failures(output, standard);
    const size = first.names.length;
    return {
      meaning: ofReferences
        ? this.score(
            ofSource ? 'both' : 'reference',
            ofReferences.concat(ofSource ?? []),
            size,
            failures,
          )
        : null,
      meaningQe: ofSource
        ? this.score(
            'source',
            ofSource,
            size,
            this.failures(output, { ...standard, references: [] }),
          )
        : null,
      risk: Math.max(...faults.map(highest), ...Object.values(failures)),
      failures,
      unsupported: doubtfulWords(output.text, output.names, faults[0]),
      unrendered: doubtfulWords(first.text, first.names, faults[1]),
    };
  }

  /** The output's pieces and the other text's. Each block sees half a block more on either side. */
  private judge(output: Reading, other: Reading, isSameLanguage: boolean): JudgedPiece[][] {
    const lengths = [output.names.length, other.names.length];
    const count = Math.min(Math.ceil(Math.max(...lengths) / BLOCK), ...lengths);
    const sides: JudgedPiece[][][] = [[], []];
    for (let block = 0; block < count; block++) {
      const at = (side: number, halves: number): number =>
        Math.min(
          lengths[side],
          Math.max(0, Math.floor(((2 * block + halves) * lengths[side]) / (2 * count))),
        );
      const [left, right] = [output, other].map((text, side) =>
        partOf(text, at(side, -1), at(side, 3)),
      );
      const traits = [left.traits, right.traits];
      compareParts(this.transformer, [left, right], isSameLanguage).forEach((found, side) => {
        const pieces = judgePieces(this.head, found, traits[side], traits[1 - side]);
        sides[side].push(pieces.slice(at(side, 0) - at(side, -1), at(side, 2) - at(side, -1)));
      });
    }
    return sides.map((blocks) => blocks.flat());
  }

  private failures(output: Reading, standard: Standard): Verdict['failures'] {
    const { source, references } = standard;
    return {
      copied: copied(output, source, references),
      repeated: repeated(output, source ? [source, ...references] : references),
      language: this.languageFailure(output, standard),
    };
  }

  private languageFailure(output: Reading, { source, references, language }: Standard): number {
    const { 'language.probe': probe, 'language.places': points } = this.head.vectors;
    const axes = probe.length / WIDTH;
    const pointsOf = (code?: string): Float32Array[] =>
      PLACES.flatMap((own, at) =>
        own === code ? [points.subarray(at * axes, (at + 1) * axes)] : [],
      );
    const isTelling = ({ pieces }: LanguagePlace): boolean => pieces > 2;
    const place = languagePlace(output, source, probe);
    if (!isTelling(place)) return 0;
    const ofReferences = references
      .map((text) => languagePlace(text, source, probe))
      .filter(isTelling);
    const expected = [...pointsOf(language), ...ofReferences.map(({ point }) => point)];
    if (expected.length > 0) return wrongLanguage(place, expected);
    return bothEnglish(place, source && languagePlace(source, undefined, probe), pointsOf('en')[0]);
  }

  /** `size` is not the output's length, so it cannot change the order within a segment. */
  private score(
    ranker: 'source' | 'reference' | 'both',
    signs: number[],
    size: number,
    failures: Verdict['failures'],
  ): number {
    const [slope, growth, offset] = this.head.vectors[`calibration.${ranker}`];
    const badness = dot(this.head.vectors[`ranker.${ranker}`], signs);
    const logit =
      slope * badness + growth * Math.log(Math.min(80, Math.max(8, size)) / 25) + offset;
    return (
      (100 / (1 + Math.exp(logit))) * (1 - FAILURE_COST * Math.max(...Object.values(failures)))
    );
  }
}
