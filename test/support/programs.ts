// Other programs, which open what we write.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function isOnPath(name) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, name)));
}

/** For `test.skipIf`. The global setup gives the notice, or fails under CI. */
export const hasLibreOffice = isOnPath('soffice');
export const hasPdfToText = isOnPath('pdftotext');
export const hasLatex = isOnPath('pdflatex');

export const MISSING_PROGRAMS = [
  ...(hasLibreOffice
    ? []
    : [
        'No LibreOffice was found (on Debian: apt-get install libreoffice-calc libreoffice-writer).',
      ]),
  ...(hasPdfToText ? [] : ['No pdftotext was found (on Debian: apt-get install poppler-utils).']),
  ...(hasLatex
    ? []
    : ['No pdflatex was found (on Debian: apt-get install texlive-latex-recommended).']),
];
