import { VERSION } from '../../base/version.ts';

export const SIGNED_VERSION = `cotejo-${VERSION}`;

export type Field = [name: string, shortName: string, value: string | number | boolean];

function textOf([, , value]: Field): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return String(value);
}

export function signatureEntries(fields: Field[], short = false): [string, string][] {
  const signed: Field[] = [...fields, ['version', 'v', SIGNED_VERSION]];
  return signed.map((field) => [field[short ? 1 : 0], textOf(field)]);
}

export function signatureText(fields: Field[], short = false): string {
  return signatureEntries(fields, short)
    .map((entry) => entry.join(':'))
    .join('|');
}
