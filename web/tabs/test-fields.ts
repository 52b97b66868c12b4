// The settings of intervals and tests, which apply at once and are kept with the study.
import { html, nothing } from 'lit';
import {
  DEFAULT_ALPHA,
  DEFAULT_SEED,
  resamplingOf,
} from '../../src/analysis/resampling-options.ts';
import { sliceColumns } from '../../src/model/slices.ts';
import type { StudySettings } from '../../src/storage/study.ts';
import { activity } from '../state/activity.ts';
import { store } from '../state/store.ts';
import { numberField, selectField, type Choice } from '../ui/fields.ts';
import type { Content } from '../ui/view.ts';

const TESTS: Choice<StudySettings['test']>[] = [
  ['bootstrap', 'Paired bootstrap, where it holds'],
  ['randomization', 'Always randomisation'],
];

function set(change: Partial<StudySettings>): void {
  store.update({ settings: { ...store.study.settings, ...change } });
}

export function testFields(): Content {
  const systems = store.results?.measurements.systems ?? [];
  if (systems.length < 2) return nothing;
  const { test, baseline } = store.study.settings;
  const baselines: Choice<string | undefined>[] = [
    [undefined, 'None: test all pairs'],
    ...systems.map((name) => [name, name] as const),
  ];
  return html`
    ${selectField('Test', TESTS, test, (one) => set({ test: one }))}
    ${selectField('Baseline', baselines, baseline, (one) => set({ baseline: one }))}
  `;
}

/** A number that is refused is reported, and the field goes back to the one in use. */
function drawingField(
  label: string,
  name: 'seed' | 'alpha' | 'resamples',
  placeholder: string,
): Content {
  const change = (value: number | undefined): string | undefined => {
    try {
      resamplingOf({ [name]: value });
      activity.report();
      set({ [name]: value });
      return undefined;
    } catch (error) {
      activity.report(error);
      return String(store.study.settings[name] ?? '');
    }
  };
  return numberField(label, store.study.settings[name], change, { placeholder });
}

export function resamplingFields(): Content {
  const { bed, settings } = store.study;
  const { resampleBy, resamples, seed, alpha } = settings;
  const units: Choice<string | undefined>[] = [
    [undefined, 'segment'],
    ...(bed ? sliceColumns(bed) : []).map(({ name }) => [name, name] as const),
  ];
  const changes = Object.entries({ by: resampleBy, resamples, seed, alpha }).flatMap(
    ([name, value]) => (value === undefined ? [] : `${name} ${value}`),
  );
  return html`<details>
    <summary class="hint" translate="no">
      Resampling${changes.length > 0 ? `: ${changes.join(', ')}` : ''}
    </summary>
    <div class="row fields">
      ${units.length > 1 ? selectField('Resample by', units, resampleBy, (one) => set({ resampleBy: one })) : nothing}
      ${drawingField('Resamples', 'resamples', 'automatic')}
      ${drawingField('Seed', 'seed', String(DEFAULT_SEED))}
      ${drawingField('Alpha', 'alpha', String(DEFAULT_ALPHA))}
    </div>
  </details>`;
}

/** "95%" */
export function confidence(alpha = store.study.settings.alpha ?? DEFAULT_ALPHA): string {
  return `${Number((100 * (1 - alpha)).toPrecision(10))}%`;
}
