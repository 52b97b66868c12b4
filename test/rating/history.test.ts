// Random histories of a study, held to a model that knows only what was done.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editOf, withDecision } from '../../src/rating/decide.ts';
import { withAnswer, withChoices } from '../../src/rating/entries.ts';
import { conflictsOf } from '../../src/rating/judged.ts';
import { openRound, withRound } from '../../src/rating/open.ts';
import { casesOf, isInQueue } from '../../src/rating/queue.ts';
import { recordOf } from '../../src/rating/record.ts';
import { withPlan, withRatersJoined } from '../../src/rating/replan.ts';
import { LOG_PARTS } from '../../src/rating/round.ts';
import { changesSince, withSignOff } from '../../src/rating/signing.ts';
import { readProject, writeProject } from '../../src/storage/project.ts';
import { emptyStudy } from '../../src/storage/study.ts';
import { draftOf } from '../../web/rating/setup-draft.ts';
import { BED, fileOf, merged, returnedBy, roundOf } from './support.ts';

const NO_FINDINGS = {
  systems: [{ findings: [] }, { findings: [] }],
  notChecked: [],
  coverage: { unchecked: [] },
  notices: [],
};
const pick = (all, at) => all[at % all.length];

class World {
  study = withRound({ ...emptyStudy(), bed: BED }, roundOf().round);
  clock = 0;
  /** Files that raters have made, and whether each was imported. */
  files = [];
  /** Each rater's present name, under every name that they have had. */
  names = new Map(['rater-1', 'rater-2', 'rater-3'].map((name) => [name, name]));
  dangers = [];
  edits = [];
  signed = [];

  get open() {
    return openRound(this.study)!;
  }

  get record() {
    return recordOf(this.open, NO_FINDINGS);
  }

  get queue() {
    return casesOf(this.open.round, this.open.items, new Map()).filter(isInQueue);
  }

  set round(round) {
    this.study = withRound(this.study, round);
  }

  chosen({ a, b }) {
    const { round, items } = this.open;
    return { rater: pick(round.plan.raters, a).name, item: pick([...items.byId.values()], b) };
  }

  call(former, name) {
    for (const [old, present] of this.names) if (present === former) this.names.set(old, name);
    this.names.set(name, name);
  }
}

const ruling = (world, correction = 'Otra cosa.') => ({
  reviewer: 'reviewer-1',
  note: `note ${world.clock}`,
  correction,
});
const TEXTS = ['Uno.', 'Dos.', 'Descanse hoy.', 'Tome 20 tabletas.'];

const STEPS = {
  rate(world, step) {
    const { rater, item } = world.chosen(step);
    world.round = withAnswer(world.open.round, rater, { item: item.id, value: step.value });
    if (step.value === 'DANG') world.dangers.push({ rater, item, isShown: true });
  },
  async returnFile(world, step) {
    const { rater, item } = world.chosen(step);
    const { value, a, b } = step;
    const row = [item.id, rater, item.source, item.translation, value ?? '', 'A remark.'];
    const file =
      (a + b) % 2 === 0
        ? returnedBy(
            world.open,
            rater,
            (task) => (task.item === item.id ? { value } : undefined),
            world.clock,
          )
        : {
            ...fileOf('a.csv', `item,rater,source,translation,rating,comment\n${row}`),
            savedAt: world.clock,
          };
    world.files.push({ file, rater, item, value });
    // Some stay in the post while the study changes.
    if (a % 3 > 0) await STEPS.importFile(world, { a: world.files.length - 1 });
  },
  async importFile(world, { a }) {
    const made = pick(world.files, a);
    if (!made) return;
    const before = world.open;
    const after = await merged(before, made.file).catch((error) => {
      // A sheet of which no text is left cannot be told from another study's.
      expect([error.message, before.items.has(made.item.id)]).toEqual([
        expect.stringMatching(/another study/),
        false,
      ]);
    });
    if (!after) return;
    if (made.isImported) expect(after.round).toBe(before.round);
    world.round = after.round;
    made.isImported = true;
    if (made.value === 'DANG')
      world.dangers.push({ ...made, isShown: before.items.has(made.item.id) });
  },
  settle(world, { a, b }) {
    const { round, items } = world.open;
    const conflict = pick(conflictsOf(round, items), a);
    if (conflict)
      world.round = withChoices(round, [pick([conflict.current, ...conflict.rivals], b)]);
  },
  decide(world, { a, b }) {
    const [queued, verdict] = [
      pick(world.queue, a),
      pick(['accepted', 'rejected', 'corrected', null], b),
    ];
    if (queued) world.round = withDecision(world.open.round, queued, verdict, ruling(world));
  },
  edit(world, { a, b }) {
    const [queued, after] = [
      pick(
        world.queue.filter(({ outcome }) => outcome === 'open'),
        a,
      ),
      pick(TEXTS, b),
    ];
    if (!queued || queued.text.translation === after) return;
    const { bed, log } = editOf(world.open.items, queued, ruling(world, after));
    world.study = { ...world.study, bed };
    world.round = log(world.open.round);
    world.edits.push({
      before: queued.text.translation,
      after,
      by: { note: ruling(world).note, editor: 'reviewer-1' },
    });
  },
  replaceFiles(world, { a, b }) {
    const bed = structuredClone(world.study.bed);
    pick(bed.systems, a).lines[b % 3] = pick(TEXTS, a + b);
    world.study = { ...world.study, bed };
  },
  leaveOut(world, { a }) {
    const { round } = world.open;
    world.round = withPlan(round, {
      ...round.plan,
      leftOut: pick([[], [], ['aurora'], ['zephyr']], a),
    });
  },
  rename(world, { a }) {
    const { plan } = draftOf(world.open.round.plan);
    const [rater, name] = [pick(plan.raters, a), `name ${world.clock}`];
    const raters = plan.raters.map((one) => (one === rater ? { ...one, name } : one));
    world.round = withPlan(world.open.round, { ...plan, raters });
    world.call(rater.name, name);
  },
  join(world, { a, b }) {
    const { round } = world.open;
    const [kept, other] = [a, b].map((at) => pick(round.plan.raters, at));
    if (kept === other) return;
    world.round = withRatersJoined(round, kept, other);
    world.call(other.name, kept.name);
  },
  sign(world) {
    while (world.record.conflicts.open > 0) STEPS.settle(world, { a: 0, b: world.clock });
    for (const queued of world.queue.filter(({ outcome }) => outcome === 'open')) {
      expect(() => withSignOff(world.open.round, world.record, 'reviewer-1')).toThrow(/Decide/);
      world.round = withDecision(world.open.round, queued, 'accepted', ruling(world));
    }
    world.signed.push(JSON.stringify(world.record));
    world.round = withSignOff(world.open.round, world.record, 'reviewer-1');
  },
  reopenProject(world) {
    const before = JSON.stringify(world.record);
    world.study = readProject(writeProject(world.study), 'study.cotejo');
    expect(JSON.stringify(world.record)).toBe(before);
  },
};

function expectSound(world, earlier) {
  const { record, open } = world;
  for (const part of LOG_PARTS) {
    // A rating that is given a third time running shares its entry, as a remark's drafts do.
    const kept = earlier[part].slice(0, part === 'entries' ? -1 : undefined);
    expect(open.round[part].slice(0, kept.length)).toEqual(kept);
  }
  for (const { rater: given, item, isShown } of world.dangers) {
    const rater = world.names.get(given);
    const { text, outcome, ratings, withdrawals, decisions } = record.cases.find(
      (one) => one.item === item.id,
    );
    const isOwn = (one) => one.rater === rater && one.value === 'DANG';
    expect(ratings.some(isOwn)).toBe(!withdrawals.some(isOwn));
    if (isShown) expect(text.translation).toBe(item.translation);
    if (!open.items.has(item.id)) expect(['edited', 'removed']).toContain(outcome);
    else if (ratings.some(isOwn)) expect(['open', decisions.at(-1)?.verdict]).toContain(outcome);
  }
  const changes = record.cases.flatMap((one) => one.changes);
  for (const { by, ...texts } of world.edits)
    expect(changes).toContainEqual({ ...texts, by: expect.objectContaining(by) });
  for (const { item, changes, outcome, ratings, decisions } of record.cases) {
    const isUnseen = decisions.length === 0 && ratings.every(({ value }) => value === null);
    if (changes.length > 0 && open.items.has(item) && isUnseen) expect(outcome).toBe('open');
  }
  const { signOffs } = open.round;
  expect(signOffs.map((one) => JSON.stringify(one.record))).toEqual(world.signed);
  if (signOffs.length > 0) {
    expect(changesSince(signOffs.at(-1), record).length === 0).toBe(
      JSON.stringify(record) === world.signed.at(-1),
    );
  }
}

test('no danger is erased, no signed record changes, and a file that is imported again changes nothing', () => {
  const common = ['rate', 'rate', 'returnFile', 'returnFile', 'returnFile', 'importFile', 'edit'];
  const step = fc.record({
    name: fc.constantFrom(...Object.keys(STEPS), ...common),
    value: fc.constantFrom('DANG', 'DANG', 'CCOR', 'MEAN', null),
    a: fc.nat(11),
    b: fc.nat(11),
  });
  return fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 60, size: 'max' }), async (steps) => {
      const world = new World();
      for (const one of steps) {
        const earlier = world.open.round;
        world.clock++;
        await STEPS[one.name](world, one);
        expectSound(world, earlier);
      }
    }),
    { numRuns: 60 },
  );
});
