// Measures the chosen metrics, and makes the combinations among them from their members.
import { noticeOf, type Notice } from '../../base/notices.ts';
import { knownDirection } from '../../model/outside.ts';
import type { TestBed } from '../../model/testbed.ts';
import { combinationName, combinedStatistics, outsideScale } from '../combination.ts';
import { scoredCount, type MeasuredMetric } from '../measurements.ts';
import type { Context } from '../options.ts';
import { checkNeeds, signatureOf, singlesOf, type Selected } from '../selection.ts';
import { measureSingles, unmeasured, type Measuring } from './measure-singles.ts';

function outsideNotices(bed: TestBed, key: string, member: MeasuredMetric): Notice[] {
  const [low, high] = outsideScale(member);
  const unscored = bed.systems.filter((_, system) => scoredCount(member, system) === 0);
  const notices: Notice[] = [];
  if (knownDirection(member.key) === undefined && (low !== 0 || high !== 1)) {
    notices.push(
      noticeOf(
        'guessed-scale',
        `${key} takes ${member.key} to run from ${low} to ${high}, judging by its scores here. To fix ` +
          'its scale, give scores between 0 and 1.',
      ),
    );
  }
  if (unscored.length > 0) {
    const names = unscored.map(({ name }) => name).join(', ');
    notices.push(
      noticeOf(
        'partial-metric',
        `${key} has no score for ${names}, since ${member.key} has none there.`,
      ),
    );
  }
  return notices;
}

function combine(
  bed: TestBed,
  one: Selected,
  members: MeasuredMetric[],
  context: Context,
): MeasuredMetric {
  const present = members.filter(({ unavailable }) => !unavailable);
  const missing = members.filter(({ unavailable }) => unavailable);
  const reason = [...new Set(missing.map(({ unavailable }) => unavailable))].join(' ');
  const resources = [...new Set(present.flatMap((member) => member.resources ?? []))];
  const signature = signatureOf(one, { resources }, context, checkNeeds(bed, [one]));
  if (present.length === 0) return { ...unmeasured(bed, one, signature), unavailable: reason };
  const whole = { ...unmeasured(bed, one, signature), statistics: combinedStatistics(present) };
  if (missing.length === 0) return whole;
  // What is left of a named set is another metric, and is signed as that.
  return {
    ...whole,
    label: 'ULC (partial)',
    signature: signature.replace(/^[^|]*/, () => `${combinationName(present)}|partial`),
    partial: { missing: missing.map(({ key }) => key), reason },
  };
}

/** `outside` are the scores from other tools, which a combination may have as members. */
export async function measureSelected(
  bed: TestBed,
  selected: Selected[],
  outside: MeasuredMetric[],
  measuring: Measuring,
  notices: Notice[],
): Promise<MeasuredMetric[]> {
  if (selected.length === 0) return [];
  const neural = singlesOf(selected).filter(({ definition }) => definition.level === 'neural');
  const plain = singlesOf(selected).filter((one) => !neural.includes(one));
  const singles = [...plain, ...neural];
  const measured = await measureSingles(bed, plain, measuring);
  if (neural.length > 0) {
    const { measureNeural } = await import('./neural.ts');
    measured.push(...(await measureNeural(bed, neural, measuring)));
  }
  const resultOf = (member: Selected | string): MeasuredMetric =>
    typeof member === 'string'
      ? outside[outside.findIndex(({ key }) => key === member)]
      : measured[singles.indexOf(member)];
  return selected.map((one) => {
    if (!one.members) return resultOf(one);
    const members = one.members.map(resultOf);
    for (const member of members.filter(({ id }) => id === undefined)) {
      notices.push(...outsideNotices(bed, one.key, member));
    }
    return combine(bed, one, members, measuring.context);
  });
}
