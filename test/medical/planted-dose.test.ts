// One changed dose, anywhere in a generated file, is never passed. The texts are model-written.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import '../support/seed.ts';
import { checked, file, paragraph, run, table, word, workbook } from './support.ts';

const DOSED = [
  ['Take # mg of warfarin every day.', 'Tome # mg de warfarina todos los días.'],
  ['Metformin # mg', 'Metformina # mg'],
  ['# mL', '# mL'],
  ['Total daily dose: # mg', 'Dosis total diaria: # mg'],
  ['Dose # mg (English)', 'Dosis # mg (Spanish)'],
  ['Give your child # mL with food and water.', 'Dele a su hijo # mL con comida y agua.'],
];
const PLAIN = [
  ['Date', 'Fecha'],
  ['Source', 'Fuente'],
  ['English', 'Inglés'],
  ['Notes', 'Notas'],
  ['Keep the wound clean and dry.', 'Mantenga la herida limpia y seca.'],
];
const HEADERS = [
  ['English', 'Spanish'],
  ['source', 'target'],
  ['Handout', 'Vendor A'],
  ['en-US', 'es-US'],
  undefined,
];
const SLIP = 9871;

const layout = fc.record({
  hasTitle: fc.boolean(),
  header: fc.constantFrom(...HEADERS),
  hasIds: fc.boolean(),
  hasNotes: fc.boolean(),
  isReversed: fc.boolean(),
  isGrouped: fc.boolean(),
  width: fc.integer({ min: 1, max: 3 }),
  rows: fc.array(fc.array(fc.constantFrom(...DOSED, ...PLAIN), { minLength: 3, maxLength: 3 }), {
    minLength: 1,
    maxLength: 5,
  }),
});

/** The rows, with the slip in one cell that is chosen by `spot`, and that cell's row and column. */
function grid({ hasTitle, header, hasIds, hasNotes, isReversed, isGrouped, width, rows }, spot?) {
  const arranged = (pairs, id, note) => {
    const own = pairs.slice(0, width).map((pair) => (isReversed ? pair.toReversed() : pair));
    const cells = isGrouped ? [0, 1].flatMap((side) => own.map((pair) => pair[side])) : own.flat();
    return [...(hasIds ? [id] : []), ...cells, ...(hasNotes ? [note] : [])];
  };
  const [row, pair, dosed] = spot
    ? [spot[0] % rows.length, spot[1] % width, DOSED[spot[2] % DOSED.length]]
    : [];
  const body = rows.map((pairs, i) =>
    arranged(
      pairs.map((both, j) =>
        i === row && j === pair
          ? [dosed[0].replace('#', '25'), dosed[1].replace('#', SLIP)]
          : both.map((text) => text.replace('#', String(5 + i + 10 * j))),
      ),
      `msg_${i}`,
      i % 2 ? 'ask the ward' : '',
    ),
  );
  const all = [
    ...(hasTitle ? [['Ward 4 handout'], []] : []),
    ...(header ? [arranged([header, header, header], 'Key', 'Comments')] : []),
    ...body,
  ];
  const at = all.findIndex((cells) => cells.some((text) => text.includes(SLIP)));
  return { all, row: at + 1, column: all[at]?.findIndex((text) => text.includes(SLIP)) };
}

const spot = fc.tuple(fc.nat(), fc.nat(), fc.nat());

async function expectNoticed(files, place, lang) {
  const { systems, unchecked } = await checked(files, { lang });
  const isFound = systems.some(({ findings }) =>
    findings.some(
      ({ severity, message }) => message.includes(SLIP) && (severity === 'critical' || !lang),
    ),
  );
  if (!isFound) expect(unchecked).toContain(place);
  return isFound;
}

test('a changed dose in any cell of a workbook, CSV file or Word table is found or listed', async () => {
  const outcomes = [];
  const kinds = fc.constantFrom('xlsx', 'csv', 'docx');
  const property = fc.asyncProperty(
    kinds,
    fc.array(layout, { minLength: 1, maxLength: 3 }),
    fc.nat(),
    spot,
    async (kind, layouts, chosen, where) => {
      const sheet = kind === 'xlsx' ? chosen % layouts.length : 0;
      const grids = layouts.map((one, i) => grid(one, i === sheet ? where : undefined));
      const { all, row, column } = grids[sheet];
      const cell = `${row}, column ${'ABCDEFGH'[column]}`;
      if (kind === 'xlsx') {
        const book = workbook(Object.fromEntries(grids.map((one, i) => [`S${i}`, one.all])));
        outcomes.push(await expectNoticed([book], `Sheet "S${sheet}", row ${cell}`, 'es-US'));
      } else if (kind === 'csv') {
        const text = all.map((cells) => cells.map((one) => `"${one}"`).join(';')).join('\r\n');
        outcomes.push(await expectNoticed([file('a.csv', text)], `Row ${cell}`, 'es-US'));
      } else {
        const place = `Table 1, row ${row}, column ${column + 1}`;
        outcomes.push(await expectNoticed([word('a.docx', table(...all))], place, 'es-US'));
      }
    },
  );
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 150) });
  expect(outcomes.filter(Boolean).length / outcomes.length).toBeGreaterThan(0.98);
});

test('a changed dose in any part of a pair of Word documents is found', async () => {
  const part = fc.record({
    shape: fc.constantFrom('p', 'table', 'box', 'header', 'footnotes', 'nested'),
    texts: fc.array(fc.constantFrom(...DOSED), { minLength: 1, maxLength: 4 }),
  });
  const property = fc.asyncProperty(
    fc.array(part, { minLength: 1, maxLength: 6 }),
    spot,
    async (parts, [chosen, at]) => {
      const files = [0, 1].map((side) => {
        const xml = { body: paragraph(run(PLAIN[4][side])), header: '', footnotes: '' };
        parts.forEach(({ shape, texts }, i) => {
          const isSlip = (j) =>
            side === 1 && i === chosen % parts.length && j === at % texts.length;
          const lines = texts.map((both, j) =>
            paragraph(run(both[side].replace('#', isSlip(j) ? SLIP : 5 + j + 10 * i))),
          );
          const rows = table(...lines.map((line) => [line, 'X']));
          const shapes = {
            table: rows,
            nested: table([rows + paragraph()]),
            box: paragraph(
              `<w:r><w:pict><w:txbxContent>${lines.join('')}</w:txbxContent></w:pict></w:r>`,
            ),
          };
          xml[shape in xml ? shape : 'body'] += shapes[shape] ?? lines.join('');
        });
        const { body, ...rest } = xml;
        return word(
          side ? 'translation.docx' : 'original.docx',
          `${body}<w:sectPr><w:headerReference r:id="header"/></w:sectPr>`,
          rest,
        );
      });
      const [{ findings }] = (await checked(files, { lang: 'es-US' })).systems;
      expect(findings.filter(({ severity }) => severity === 'critical')).toMatchObject([
        { message: expect.stringContaining(SLIP + ' m') },
      ]);
    },
  );
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 60) });
});
