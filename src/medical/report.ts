// What a review hands on: its findings, its corrections and both texts, as tables.
import { noticeOf, type Notice } from '../base/notices.ts';
import { plural } from '../base/wording.ts';
import { CANNOT_FIND, KINDS, NO_FINDINGS } from '../model/finding-kinds.ts';
import type { TextSpan } from '../model/finding.ts';
import type { Report } from '../report/report.ts';
import type { Table } from '../report/table.ts';
import { tallyOf, type Checked } from './findings.ts';
import { nameOfLanguage } from './languages.ts';
import { isCorrected, sideText } from './pairs.ts';
import { whereOf, type MedicalReview } from './review.ts';

export const STATUS = {
  open: 'Open',
  accepted: 'Accepted as intended',
  dismissed: 'Dismissed as a false alarm',
} as const;

export const SEVERITY = { critical: 'Critical', warning: 'Warning' } as const;

export function noticesOf({ warnings }: MedicalReview, { notices }: Checked): Notice[] {
  return [...notices, ...warnings.map((message) => noticeOf('reading', message))];
}

export function summaryOf(review: MedicalReview, { rows }: Checked): string {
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
export function uncheckedLabels({ notChecked }: Checked): string[] {
  return notChecked.filter((kind) => kind !== 'glossary').map((kind) => KINDS[kind].label);
}

function quoted(text: string, spans: readonly TextSpan[]): string {
  return spans.map(({ start, end }) => text.slice(start, end)).join(' … ');
}

function notesOf(review: MedicalReview, checked: Checked): string[] {
  const { sourceLang, lang, glossary, drugs } = review.settings;
  const unchecked = uncheckedLabels(checked);
  return [
    summaryOf(review, checked),
    `${plural(review.pairs.length, 'row')} checked. Original: ${nameOfLanguage(sourceLang)}. Translation: ${nameOfLanguage(lang)}.`,
    `Glossary: ${glossary?.name ?? 'none'}. Drug list: ${drugs?.name ?? 'the built-in one only'}.`,
    ...(unchecked.length > 0 ? [`Not checked for these languages: ${unchecked.join('; ')}.`] : []),
    CANNOT_FIND,
  ];
}

export function findingsReport(review: MedicalReview, checked: Checked): Report {
  const findings = review.pairs
    .flatMap((pair, row) =>
      checked.rows[row].map(({ id, kind, severity, message, sourceSpans, translationSpans }) => {
        const [source, translation] = [sideText(pair.source), sideText(pair.target)];
        const status = (review.decisions[id] ?? 'open') as keyof typeof STATUS;
        const place = { where: whereOf(pair), source, translation, sourceSpans, translationSpans };
        return { id, kind, severity, status, message, ...place };
      }),
    )
    .sort(
      (a, b) =>
        Number(b.status === 'open') - Number(a.status === 'open') ||
        Number(b.severity === 'critical') - Number(a.severity === 'critical'),
    );
  const corrections = review.pairs.filter(isCorrected).map((pair) => [
    whereOf(pair),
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
  const notices = noticesOf(review, checked);
  return { title: `Translation review: ${review.name}`, tables, data: findings, notices };
}

/** Both texts side by side, with the corrections. It opens again as a bilingual file. */
export function textsReport({ name, pairs }: MedicalReview): Report {
  const rows = pairs.map(({ source, target }) => [sideText(source), sideText(target)]);
  return {
    title: name,
    tables: [{ title: 'Texts', header: ['Original', 'Translation'], rows }],
    data: rows,
  };
}
