import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { measure } from '../../src/metrics/engine/measure.ts';
import { totalScore } from '../../src/metrics/measurements.ts';
import { isProjectFile, readProject, writeProject } from '../../src/storage/project.ts';
import { emptyStudy, readSection, withSection } from '../../src/storage/study.ts';
import { forecast } from '../../src/study/forecast.ts';
import { FOUND_SETS } from '../../src/study/found-sets.ts';
import { HUMAN_SCORES, scoresFor } from '../../src/study/human-scores.ts';
import { bedAsJsonLines, equivalentCommand } from '../../src/study/handover.ts';
import { parseChoice, writeChoice } from '../../src/study/metric-choice.ts';
import { measureOptions } from '../../src/study/settings.ts';
import { cotejo, scratch } from '../support/cli.ts';

const FIXTURE = readFileSync(new URL('fixtures/project-v1.cotejo', import.meta.url), 'utf8');
const study = readProject(FIXTURE, 'a.cotejo');

describe('the project file', () => {
  it('opens version 1 whole, and scores it as sacreBLEU does', async () => {
    expect(study).toEqual(JSON.parse(FIXTURE).study);
    const { metrics } = await measure(study.bed, measureOptions(study.settings));
    expect(
      totalScore(
        metrics.find(({ key }) => key === 'bleu@ward'),
        0,
      ),
    ).toBeCloseTo(49.2, 2);
  });

  it('opens version 2 whole, with its sections', () => {
    const text = readFileSync(new URL('fixtures/project-v2.cotejo', import.meta.url), 'utf8');
    const opened = readProject(text, 'a.cotejo');
    expect(opened).toEqual(JSON.parse(text).study);
    expect(scoresFor(readSection(opened, HUMAN_SCORES)[0], opened.bed)[0]).toEqual([-2, -4]);
    expect(readSection(opened, FOUND_SETS)[0].heldOut).toBe(0.4);
  });

  it('is not scored without the model that it names', () => {
    const spmModel = { name: 'flores.model', size: 9 };
    expect(() => measureOptions({ ...study.settings, spmModel })).toThrow(
      /flores\.model.*Choose it again/,
    );
  });

  it('gives back any text and any section', () => {
    const text = fc.string({ unit: 'binary' });
    fc.assert(
      fc.property(text, fc.array(text, { minLength: 1 }), (name, lines) => {
        const bed = { systems: [{ name, lines }], references: [{ name, lines }] };
        const given = {
          ...emptyStudy(),
          name,
          bed,
          sections: { later: { version: 7, data: lines } },
        };
        expect(readProject(writeProject(given), 'a')).toEqual(given);
      }),
    );
  });

  it.each([
    [FIXTURE.slice(0, 300), /a\.cotejo is cut short/],
    ['{"systems": []}', /a\.cotejo is not a Cotejo project/],
    ['null', /a\.cotejo is not a Cotejo project/],
    [FIXTURE.replace('"version":1', '"version":99'), /a\.cotejo is from a newer Cotejo/],
    [
      FIXTURE.replace('"Stop all tablets today."', '5'),
      /"bed\.systems\.0\.lines" is missing or wrong/,
    ],
    [FIXTURE.replace(',"Stop all tablets today."', ''), /1 line.*2 lines/],
  ])('refuses a bad file by its cause (%#)', (text, message) => {
    expect(() => readProject(text, 'a.cotejo')).toThrow(message);
  });

  it('is recognised after renaming and reformatting, and a bed in JSON is not taken for one', () => {
    const file = (text) => ({ path: 'a.json', bytes: Buffer.from(text) });
    expect(isProjectFile(file(`\ufeff${JSON.stringify(JSON.parse(FIXTURE), null, 2)}`))).toBe(true);
    expect(isProjectFile(file('{"hypothesis": "cotejo-project"}'))).toBe(false);
  });
});

describe('sections', () => {
  const notes = { name: 'notes', version: 2, read: (data, version) => ({ data, version }) };

  it('are read with the version that wrote them, and written with their own', () => {
    expect(readSection(study, notes)).toEqual({ data: ['kept'], version: 1 });
    expect(withSection(study, notes, 'new').sections.notes).toEqual({ version: 2, data: 'new' });
    expect(readSection(emptyStudy(), notes)).toBeUndefined();
  });

  it('are refused when they are newer than their reader', () => {
    expect(() => readSection(study, { ...notes, version: 0 })).toThrow(/newer Cotejo/);
  });
});

it('hands a study to the command with the same scores and directions', async () => {
  const path = scratch({ 'bed.jsonl': bedAsJsonLines(study.bed), 'words.txt': 'tablet, pill\n' });
  const line = equivalentCommand(study.bed, study.settings, 'bed.jsonl');
  const [, ...words] = execFileSync('sh', ['-c', `printf '%s\\n' ${line}`], { encoding: 'utf8' })
    .trim()
    .split('\n');
  const located = words.map((word) => (/\.(jsonl|txt)$/.test(word) ? path(word) : word));
  const { stdout, stderr, status } = await cotejo([...located, '--format', 'json']);
  expect(status, stderr).toBe(0);
  const { metrics } = await measure(study.bed, measureOptions(study.settings));
  JSON.parse(stdout).systems.forEach(({ scores }, system) => {
    for (const metric of metrics) {
      expect(scores[metric.key]).toMatchObject({
        score: totalScore(metric, system),
        signature: metric.signature,
      });
    }
  });
});

describe('before scoring', () => {
  const outlook = (change, bed = study.bed) => forecast(bed, { ...study.settings, ...change });

  it.each([
    [{ lang: 'Spanish' }, /not a language tag/],
    [{ referenceSets: [{ name: 'a', references: [] }] }, /lists no references/],
    [
      { referenceSets: [0, 1].map(() => ({ name: 'a', references: ['nurse'] })) },
      /name of its own/,
    ],
  ])('names what would fail (%#)', (change, message) => {
    expect(outlook(change).problem).toMatch(message);
  });

  it("writes only the options that differ from the language's defaults", () => {
    const { definition, given } = parseChoice('bleu:tokenize=zh,case=keep');
    expect(writeChoice(definition, given, { language: 'zh', synonyms: [] })).toBe('bleu');
    expect(writeChoice(definition, given, { language: 'en', synonyms: [] })).toBe(
      'bleu:tokenize=zh',
    );
  });
});
