import { LitElement, nothing, type TemplateResult } from 'lit';
import { onChange } from '../state/changes.ts';
import { store, type Results } from '../state/store.ts';

export type Content = TemplateResult | string | typeof nothing | readonly Content[];

/** Renders into the page itself, so that the shared styles apply and labels find their fields. */
export class Component extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected emit<T>(name: string, detail: T): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}

/** A component that renders again whenever shared state or the address changes. */
export class View extends Component {
  private stopListening?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.stopListening = onChange(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopListening?.();
  }
}

/** A tab of a scored study. It is made anew when the study is scored again. */
export class Tab extends View {
  private readonly scored = store.results?.measurements;

  protected get results(): Results {
    return store.results as Results;
  }

  protected override shouldUpdate(): boolean {
    return this.scored !== undefined && store.results?.measurements === this.scored;
  }
}
