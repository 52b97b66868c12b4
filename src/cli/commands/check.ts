import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { checkInput } from '../../api/check.ts';
import { noticeOf } from '../../base/notices.ts';
import { plural } from '../../base/wording.ts';
import { decodeText } from '../../files/text/decode.ts';
import { materialOfBed } from '../../medical/bed-coverage.ts';
import type { MaterialOptions } from '../../medical/check-material.ts';
import { materialOfFiles, type Material } from '../../medical/material.ts';
import type { CoveredResult, Decisions } from '../../model/finding.ts';
import { checkReport } from '../../report/check-tables.ts';
import { readDecisions, writeDecisions } from '../../storage/accepted.ts';
import { addCacheFlags, cacheOf, type CacheFlags } from '../cache-flags.ts';
import { filesAt } from '../files.ts';
import { tellFailures } from '../gates.ts';
import {
  addInputFlags,
  choicesOf,
  encodingOf,
  gatherFiles,
  inputsOf,
  readBytes,
  type InputFlags,
} from '../inputs.ts';
import { wholeNumber } from '../measuring.ts';
import { writeFile } from '../outputs.ts';
import { addReportFlags, deliver, type ReportFlags } from '../reporting.ts';
import type { Terminal } from '../terminal.ts';

interface CheckFlags extends InputFlags, ReportFlags, CacheFlags {
  glossary?: string[];
  drugs?: string[];
  accepted?: string;
  writeAccepted?: string;
  failOnCritical?: boolean;
  allowPartial?: boolean;
  model: boolean;
  workers?: number;
}

function decisionsIn(path: string | undefined): Decisions {
  return path === undefined ? {} : readDecisions(decodeText(readBytes(path), path), path);
}

async function readMaterial(
  [path, second]: (string | undefined)[],
  flags: CheckFlags,
  terminal: Terminal,
): Promise<Material> {
  const files = [...(await gatherFiles(path, flags, terminal)), ...(second ? filesAt(second) : [])];
  const choices = choicesOf(flags, files);
  const material = await materialOfFiles(files, choices);
  for (const note of material?.notes ?? []) terminal.tell('note', note);
  if (material) return material;
  const { bed, draft } = await inputsOf(files, flags, terminal);
  return materialOfBed(bed, flags, { draft, files, choices });
}

/** A glossary may have a column for each of several languages, so it is read for each translation. */
function listReader(flags: CheckFlags, { beds, notices }: Material): MaterialOptions['listsFor'] {
  const { glossary = [], drugs = [] } = flags;
  if (glossary.length + drugs.length === 0) return undefined;
  return async (bed, wanted) => {
    const { readGlossary } = await import('../../medical/lists/glossary-file.ts');
    const { readDrugList } = await import('../../medical/lists/drug-file.ts');
    const { settleLanguages } = await import('../../clinical/languages.ts');
    const { lang, sourceLang } = settleLanguages(bed, wanted);
    const request = (path: string): Parameters<typeof readGlossary> => [
      { path, bytes: readBytes(path) },
      { lang, sourceLang, encoding: encodingOf(path, flags) },
    ];
    const { glossaryIfServed } = await import('../../medical/glossaries.ts');
    const reader = beds.some((one) => one.lang !== wanted.lang) ? glossaryIfServed : readGlossary;
    const terms = (await Promise.all(glossary.map((path) => reader(...request(path))))).map(
      (list, i) =>
        list ?? {
          entries: [],
          notices: [
            noticeOf(
              'glossary-unused',
              `${glossary[i]} has no terms for "${bed.systems[0].name}".`,
            ),
          ],
        },
    );
    const names = await Promise.all(drugs.map((path) => readDrugList(...request(path))));
    for (const list of [...terms, ...names]) notices.push(...list.notices);
    return {
      glossary: terms.flatMap(({ entries }) => entries),
      drugs: names.flatMap(({ entries }) => entries),
    };
  };
}

function gateFailures(
  { systems, coverage, notices }: CoveredResult,
  allowsPartial = false,
): string[] {
  const critical = systems.flatMap(({ name, findings }) => {
    const { length } = findings.filter(
      ({ severity, accepted }) => severity === 'critical' && !accepted,
    );
    return length > 0
      ? `${name} has ${plural(length, 'critical finding')} that nobody has accepted.`
      : [];
  });
  const { length } = coverage.unchecked;
  const gaps = [
    length > 0 && `${plural(length, 'piece')} of text went unchecked`,
    notices.some(({ code }) => code === 'no-reader') && 'a language has no reader',
  ].filter(Boolean);
  if (allowsPartial || gaps.length === 0) return critical;
  return [
    ...critical,
    `The check is partial: ${gaps.join(', and ')}. To let it pass all the same, give --allow-partial.`,
  ];
}

export function addCheckCommand(program: Command, terminal: Terminal): void {
  const command = program
    .command('check')
    .description(
      'find changed doses, negations and other dangerous errors in medical translations',
    );
  addCacheFlags(addInputFlags(command))
    .argument('[translation]', 'after an original in Word, PDF or plain text: its translation')
    .option(
      '-l, --lang <tag>',
      "the translation's locale, such as es-MX (default: from the files or the text)",
    )
    .option('--source-lang <tag>', "the source's locale (default: from the files or the text)")
    .option('--glossary <file...>', 'required terms, as CSV, TSV, XLSX or TBX')
    .option('--drugs <file...>', 'more medicines: the names of one in each row')
    .option('--accepted <file>', 'findings that a person has accepted')
    .option('--write-accepted <file>', "add this run's findings to a file of accepted ones")
    .option(
      '--fail-on-critical',
      'exit with 1 on a critical finding that is not accepted, or a partial check',
    )
    .option(
      '--allow-partial',
      'pass although some text was not checked, or a language has no reader',
    )
    .option('--no-model', 'use the rules alone, without the meaning model')
    .option('--workers <count>', 'how many worker threads to use; 0 for none', wholeNumber(0, 64));
  addReportFlags(command).action(async (path?: string, second?: string) => {
    const flags = command.opts<CheckFlags>();
    const decisions = decisionsIn(flags.accepted);
    // Read first, so that a file of another kind is never overwritten.
    const earlier =
      flags.writeAccepted && existsSync(flags.writeAccepted)
        ? decisionsIn(flags.writeAccepted)
        : {};
    const material = await readMaterial([path, second], flags, terminal);
    const { workers, model } = flags;
    const result = await checkInput(material, {
      listsFor: listReader(flags, material),
      decisions,
      workers,
      model,
      cache: cacheOf(flags),
      onProgress: terminal.onProgress,
    });
    const beds = material.beds.map(({ bed }) => bed);
    await deliver(
      (format) => checkReport(result, beds, format === 'table' || format === 'latex'),
      flags,
      terminal,
    );
    if (flags.writeAccepted) {
      const findings = result.systems.flatMap((system) => system.findings);
      const own = findings.map(({ id, accepted, decision }) => [
        id,
        decision ?? (accepted ? 'closed' : 'accepted'),
      ]);
      writeFile(flags.writeAccepted, writeDecisions({ ...Object.fromEntries(own), ...earlier }));
    }
    if (flags.failOnCritical) tellFailures(gateFailures(result, flags.allowPartial), terminal);
  });
}
