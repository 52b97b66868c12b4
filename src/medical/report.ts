// What a review hands on: its findings, its corrections and both texts, as tables.
import { noticeOf, type Notice } from '../base/notices.ts';
import { plural } from '../base/wording.ts';
import { CANNOT_FIND, KINDS, NO_FINDINGS } from '../model/finding-kinds.ts';
import type { TextSpan } from '../model/finding.ts';
import { uncheckedTable, withCoverage, withUncheckedRows } from '../report/check-tables.ts';
import type { Report } from '../report/report.ts';
import type { Table } from '../report/table.ts';
import { bySlot, tallyOf, type Checked } from './findings.ts';
import { nameOfLanguage } from './languages.ts';
import { datesNotice, isCorrected, sideText, whereOf, type Pair } from './pairs.ts';
import { glossaryFor, languagesOf, type MedicalReview } from './review.ts';

export const STATUS = {
  open: 'Open',
  accepted: 'Accepted as intended',
  dismissed: 'Dismissed as a false alarm',
  closed: 'Accepted or dismissed earlier',
} as const;

export const SEVERITY = { critical: 'Critical', warning: 'Warning' } as const;

export function noticesOf(
  { warnings, pairs, settings }: MedicalReview,
  { notices }: Checked,
): Notice[] {
  const [glossary] = settings.glossaries ?? [];
  const unserved = glossary
    ? languagesOf(settings).filter((one) => !glossaryFor(settings, one))
    : [];
  return [
    ...notices,
    ...unserved.map(({ sourceLang, lang }) =>
      noticeOf(
        'glossary-unused',
        `${glossary.name} is not used for ${nameOfLanguage(sourceLang)} and ${nameOfLanguage(lang)}. If it has them, add it again.`,
      ),
    ),
    ...datesNotice(pairs),
    ...warnings.map((message) => noticeOf('reading', message)),
  ];
}

/** With its language, where a review has several. */
export function titleOf(pair: Pair, { settings }: MedicalReview): string {
  const { id } = pair.target[0] ?? pair.source[0];
  const where = whereOf(pair);
  const own = id?.replace(` (${where})`, '');
  const named = own && !where.includes(`nit ${own}`) ? `${where} (${own})` : where;
  return settings.others
    ? `${named} · ${nameOfLanguage(languagesOf(settings)[pair.slot ?? 0].lang)}`
    : named;
}

export function languagesLine({ settings }: MedicalReview): string {
  const all = languagesOf(settings);
  const names = (side: 'sourceLang' | 'lang'): string =>
    [...new Set(all.map((one) => nameOfLanguage(one[side])))].join(', ');
  return `${names('sourceLang')} → ${names('lang')}`;
}

export function summaryOf(review: MedicalReview, checked: Checked): string {
  return withCoverage(countsOf(review, checked), review.unchecked);
}

function countsOf(review: MedicalReview, { rows }: Checked): string {
  const { critical, warning, closed } = tallyOf(rows.flat(), review);
  if (critical + warning + closed === 0) return NO_FINDINGS;
  if (critical + warning === 0) return `No findings are open. ${closed} accepted or dismissed.`;
  const counts = [
    critical && plural(critical, 'critical finding'),
    warning && plural(warning, 'warning'),
  ];
  return `${counts.filter(Boolean).join(' and ')} to look at.`;
}

/** The labels of what these languages and lists leave unchecked. */
export function uncheckedLabels({ notChecked, waiting }: Checked): string[] {
  return notChecked
    .filter((kind) => kind !== 'glossary' && !(kind === 'meaning' && waiting > 0))
    .map((kind) => KINDS[kind].label);
}

export function uncheckedTitle({ notices }: Checked): string {
  return notices.some(({ code }) => code === 'no-reader')
    ? 'Not checked for these languages'
    : 'Not checked in full';
}

function unfinishedNotice({ waiting }: Checked): Notice[] {
  const message = `The meaning model had yet to read ${plural(waiting, 'row')}. Only the rules checked those.`;
  return waiting > 0 ? [noticeOf('model-unfinished', message)] : [];
}

function quoted(text: string, spans: readonly TextSpan[]): string {
  return spans.map(({ start, end }) => text.slice(start, end)).join(' … ');
}

function notesOf(review: MedicalReview, checked: Checked): string[] {
  const { glossaries: [glossary] = [], drugs } = review.settings;
  const unchecked = uncheckedLabels(checked);
  return [
    summaryOf(review, checked),
    `${plural(review.pairs.length, 'row')} checked: ${languagesLine(review)}.`,
    `Glossary: ${glossary?.name ?? 'none'}. Drug list: ${drugs?.name ?? 'the built-in one only'}.`,
    ...(unchecked.length > 0 ? [`${uncheckedTitle(checked)}: ${unchecked.join('; ')}.`] : []),
    CANNOT_FIND,
  ];
}

export function findingsReport(review: MedicalReview, checked: Checked): Report {
  const findings = review.pairs
    .flatMap((pair, row) =>
      checked.rows[row].map(({ id, kind, severity, message, sourceSpans, translationSpans }) => {
        const [source, translation] = [sideText(pair.source), sideText(pair.target)];
        const status = (review.decisions[id] ?? 'open') as keyof typeof STATUS;
        const place = {
          where: titleOf(pair, review),
          source,
          translation,
          sourceSpans,
          translationSpans,
        };
        return { id, kind, severity, status, message, risk: checked.risks[row] ?? 1, ...place };
      }),
    )
    .sort(
      (a, b) =>
        Number(b.status === 'open') - Number(a.status === 'open') ||
        Number(b.severity === 'critical') - Number(a.severity === 'critical') ||
        b.risk - a.risk,
    );
  const corrections = review.pairs.filter(isCorrected).map((pair) => [
    titleOf(pair, review),
    sideText(pair.source),
    pair.target
      .map(({ text }) => text)
      .join(' ')
      .trim(),
    sideText(pair.target),
  ]);
  const tables: Table[] = [
    {
      title: 'Findings',
      header: [
        'Where',
        'Severity',
        'Status',
        'Kind',
        'Finding',
        'Original',
        'Translation',
        'Marked in the original',
        'Marked in the translation',
      ],
      rows: findings.map((one) => [
        one.where,
        SEVERITY[one.severity],
        STATUS[one.status],
        KINDS[one.kind].label,
        one.message,
        one.source,
        one.translation,
        quoted(one.source, one.sourceSpans),
        quoted(one.translation, one.translationSpans),
      ]),
      notes: notesOf(review, checked),
    },
  ];
  if (corrections.length > 0)
    tables.push({
      title: 'Corrections',
      header: ['Where', 'Original', 'Translation before', 'Translation now'],
      rows: corrections,
    });
  const { unchecked } = review;
  return {
    title: `Translation review: ${review.name}`,
    tables: [...tables, ...uncheckedTable(unchecked)],
    records: withUncheckedRows(tables[0], unchecked, ({ place, reason }) => ({
      Where: place,
      Status: 'Not checked',
      Finding: reason,
    })),
    data: findings,
    notices: [...unfinishedNotice(checked), ...noticesOf(review, checked)],
  };
}

/** Both texts side by side, with the corrections. It opens again as a bilingual file. */
export function textsReport({ name, pairs, settings, unchecked }: MedicalReview): Report {
  const tables = bySlot(pairs).map(([slot, own]) => ({
    title: settings.others
      ? `${slot + 1} ${nameOfLanguage(languagesOf(settings)[slot].lang)}`
      : 'Texts',
    header: ['Original', 'Translation'],
    rows: own.map(({ source, target }) => [sideText(source), sideText(target)]),
  }));
  return { title: name, tables: [...tables, ...uncheckedTable(unchecked)], data: tables[0].rows };
}
