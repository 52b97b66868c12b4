import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { checkInput, type CheckOptions } from '../../api/check.ts';
import type { Notice } from '../../base/notices.ts';
import { plural } from '../../base/wording.ts';
import { decodeText } from '../../files/text/decode.ts';
import type { CheckResult } from '../../model/finding.ts';
import type { TestBed } from '../../model/testbed.ts';
import { checkReport } from '../../report/check-tables.ts';
import { readAccepted, writeAccepted } from '../../storage/accepted.ts';
import { tellFailures } from '../gates.ts';
import { addInputFlags, readBytes, readInputs, type InputFlags } from '../inputs.ts';
import { wholeNumber } from '../measuring.ts';
import { addReportFlags, deliver, writeFile, type ReportFlags } from '../reporting.ts';
import type { Terminal } from '../terminal.ts';

interface CheckFlags extends InputFlags, ReportFlags {
  glossary?: string[];
  drugs?: string[];
  accepted?: string;
  writeAccepted?: string;
  failOnCritical?: boolean;
  workers?: number;
}

function acceptedIn(path: string): string[] {
  return readAccepted(decodeText(readBytes(path), path), path);
}

async function readLists(
  bed: TestBed,
  { glossary = [], drugs = [], encoding, ...flags }: CheckFlags,
  notices: Notice[],
): Promise<Pick<CheckOptions, 'glossary' | 'drugs'>> {
  if (glossary.length + drugs.length === 0) return {};
  const { readGlossary } = await import('../../medical/lists/glossary-file.ts');
  const { readDrugList } = await import('../../medical/lists/drug-file.ts');
  const { settleLanguages } = await import('../../clinical/languages.ts');
  const { lang, sourceLang } = settleLanguages(bed, flags);
  const options = { lang, sourceLang, encoding };
  const terms = await Promise.all(
    glossary.map((path) => readGlossary({ path, bytes: readBytes(path) }, options)),
  );
  const names = await Promise.all(
    drugs.map((path) => readDrugList({ path, bytes: readBytes(path) }, options)),
  );
  for (const list of [...terms, ...names]) notices.push(...list.notices);
  return {
    glossary: terms.flatMap(({ entries }) => entries),
    drugs: names.flatMap(({ entries }) => entries),
  };
}

function gateFailures({ systems }: CheckResult): string[] {
  return systems.flatMap(({ name, findings }) => {
    const { length } = findings.filter(
      ({ severity, accepted }) => severity === 'critical' && !accepted,
    );
    return length > 0
      ? `${name} has ${plural(length, 'critical finding')} that nobody has accepted.`
      : [];
  });
}

export function addCheckCommand(program: Command, terminal: Terminal): void {
  const command = program
    .command('check')
    .description(
      'find changed doses, negations and other dangerous errors in medical translations',
    );
  addInputFlags(command)
    .option(
      '-l, --lang <tag>',
      "the translation's locale, such as es-MX (default: from the files or the text)",
    )
    .option('--source-lang <tag>', "the source's locale (default: from the files or the text)")
    .option('--glossary <file...>', 'required terms, as CSV, TSV, XLSX or TBX')
    .option('--drugs <file...>', 'more medicines: the names of one in each row')
    .option('--accepted <file>', 'findings that a person has accepted')
    .option('--write-accepted <file>', "add this run's findings to a file of accepted ones")
    .option('--fail-on-critical', 'exit with 1 if a critical finding is not among the accepted')
    .option('--workers <count>', 'how many worker threads to use; 0 for none', wholeNumber(0, 64));
  addReportFlags(command).action(async (path: string | undefined, flags: CheckFlags) => {
    const accepted = flags.accepted === undefined ? [] : acceptedIn(flags.accepted);
    // Read first, so that a file of another kind is never overwritten.
    const earlier =
      flags.writeAccepted && existsSync(flags.writeAccepted) ? acceptedIn(flags.writeAccepted) : [];
    const { bed, notices, ...named } = await readInputs(path, flags, terminal);
    const languages = {
      lang: flags.lang ?? named.lang,
      sourceLang: flags.sourceLang ?? named.sourceLang,
    };
    const lists = await readLists(bed, { ...flags, ...languages }, notices);
    const { onProgress } = terminal;
    const result = await checkInput(bed, {
      ...languages,
      ...lists,
      accepted,
      workers: flags.workers,
      onProgress,
    });
    result.notices.unshift(...notices);
    await deliver(
      (format) => checkReport(result, bed, format === 'table' || format === 'latex'),
      flags,
      terminal,
    );
    if (flags.writeAccepted)
      writeFile(
        flags.writeAccepted,
        writeAccepted(
          result.systems.flatMap(({ findings }) => findings),
          earlier,
        ),
      );
    if (flags.failOnCritical) tellFailures(gateFailures(result), terminal);
  });
}
