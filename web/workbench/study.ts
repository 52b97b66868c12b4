import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { plural } from '../../src/base/wording.ts';
import { saveButton } from '../shell/saving.ts';
import { go, href, route } from '../state/route.ts';
import { store, type Results } from '../state/store.ts';
import { emptyState, noticeList } from '../ui/feedback.ts';
import { userName } from '../ui/text.ts';
import { View, type Content } from '../ui/view.ts';
import { TABS, type TabEntry } from '../views.ts';
import './filter-bar.ts';
import { intake } from './intake.ts';
import { MODEL_WRITTEN } from './wording.ts';

function facts({ bed, measurements }: Results): string {
  const { lang, sourceLang } = store.study.settings;
  return [
    plural(bed.systems.length, 'system'),
    plural(measurements.segments, 'segment'),
    plural(bed.references.length, 'reference'),
    ...(lang ? [sourceLang ? `${sourceLang} → ${lang}` : `into ${lang}`] : []),
  ].join(' · ');
}

function nothingPasses({ measurements: { systems } }: Results): TemplateResult {
  const { wins } = store.filter;
  const title = wins
    ? html`${userName(systems[wins.system])} beats ${userName(systems[wins.rival])} on none of these
      segments`
    : 'No segment passes the filter';
  return emptyState(
    title,
    html`<button @click=${() => store.setFilter({})}>Show all segments</button>`,
  );
}

@customElement('cj-study')
export class StudyView extends View {
  private renderTab(tab: TabEntry, results: Results): Content {
    const isEmpty = !tab.unfiltered && results.segments?.length === 0;
    return html`${tab.unfiltered ? nothing : html`<cj-filter-bar></cj-filter-bar>`}
    ${isEmpty ? nothingPasses(results) : keyed(tab, html`<cj-outlet .entry=${tab}></cj-outlet>`)}`;
  }

  override render(): Content {
    const { study, results } = store;
    if (!results) return nothing;
    const { notices } = results.measurements;
    const tab = TABS.find(({ id }) => id === route()[1]) ?? TABS[0];
    return html`<div class="stack">
      <div class="heading">
        <div>
          <h1>${userName(study.name)}</h1>
          <p class="hint row">
            ${facts(results)}
            ${
              study.modelWritten
                ? html`<span class="badge warning" title=${MODEL_WRITTEN}
                    >Model-written sample</span
                  >`
                : nothing
            }
          </p>
        </div>
        <div class="row">
          <a class="button" href=${href('workbench', 'settings')}>Metrics and settings</a>
          <button @click=${async () => (await intake.revise()) && go('workbench', 'files')}>
            Add or rename texts
          </button>
          ${saveButton()}
          <a class="button quiet" href=${href('workbench', 'open')}>Open another</a>
        </div>
      </div>
      ${
        notices.length > 0
          ? html`<details ?open=${notices.length < 3}>
              <summary class="hint">${plural(notices.length, 'warning')}</summary>
              ${noticeList(notices)}
            </details>`
          : nothing
      }
      <nav class="tabs" aria-label="Results">
        ${TABS.map(
          (one) =>
            html`<a href=${href('workbench', one.id)} aria-current=${one === tab ? 'page' : nothing}
              >${one.label}</a
            >`,
        )}
      </nav>
      ${keyed(results.measurements, this.renderTab(tab, results))}
    </div>`;
  }
}
