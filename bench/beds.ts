import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fromRoot } from '../scripts/files.ts';
import { splitLines } from '../src/files/text/decode.ts';

export const TED = 'ted-zh-en-mqm';

export interface BedRecord {
  hypotheses: Record<string, string>;
  references: string[];
}

export function bedPath(bed: string): string {
  return fromRoot('../shared/beds', bed);
}

export function bedFiles(bed: string, folder: 'refs' | 'systems'): string[] {
  const path = join(bedPath(bed), folder);
  return readdirSync(path).map((file) => join(path, file));
}

export function bedRecords(bed: string): BedRecord[] {
  const lines = (file: string): string[] => splitLines(readFileSync(file, 'utf8'));
  const references = bedFiles(bed, 'refs').map(lines);
  const systems = bedFiles(bed, 'systems').map((file) => ({
    name: basename(file, '.txt'),
    lines: lines(file),
  }));
  return references[0].map((_, i) => ({
    hypotheses: Object.fromEntries(systems.map((system) => [system.name, system.lines[i]])),
    references: references.map((reference) => reference[i]),
  }));
}
