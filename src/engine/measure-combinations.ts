// Measures the chosen metrics, and makes the combinations among them from their members.
import { scoredCount, type MeasuredMetric } from '../analysis/measurements.ts';
import { combinationName, combinedStatistics, outsideScale } from '../metrics/combination.ts';
import type { Context } from '../metrics/metric.ts';
import { signatureOf, singlesOf, type Selected } from '../metrics/selection.ts';
import { referenceCount } from '../testbed/references.ts';
import type { TestBed } from '../testbed/testbed.ts';
import { measureSingles, unmeasured, type Measuring } from './measure-singles.ts';

function outsideWarnings(bed: TestBed, key: string, member: MeasuredMetric): string[] {
  const [low, high] = outsideScale(member);
  const unscored = bed.systems.filter((_, system) => scoredCount(member, system) === 0);
  const warnings: string[] = [];
  if (low !== 0 || high !== 1) {
    warnings.push(
      `${key} takes ${member.key} to run from ${low} to ${high}, judging by its scores here. To fix ` +
        'its scale, give scores between 0 and 1.',
    );
  }
  if (unscored.length > 0) {
    const names = unscored.map(({ name }) => name).join(', ');
    warnings.push(`${key} is partial for ${names}: ${member.key} has no scores there.`);
  }
  return warnings;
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
  const signature = signatureOf(one, { resources }, context, referenceCount(bed));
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
  warnings: string[],
): Promise<MeasuredMetric[]> {
  if (selected.length === 0) return [];
  const singles = singlesOf(selected);
  const measured = await measureSingles(bed, singles, measuring);
  const resultOf = (member: Selected | string): MeasuredMetric =>
    typeof member === 'string'
      ? outside[outside.findIndex(({ key }) => key === member)]
      : measured[singles.indexOf(member)];
  return selected.map((one) => {
    if (!one.members) return resultOf(one);
    const members = one.members.map(resultOf);
    for (const member of members.filter(({ id }) => id === undefined)) {
      warnings.push(...outsideWarnings(bed, one.key, member));
    }
    return combine(bed, one, members, measuring.context);
  });
}
