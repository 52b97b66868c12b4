import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
  }
  :host([hidden]) {
    display: none;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--cotejo-gap, 0.5em);
    margin: 0;
  }
  [aria-busy='true'] dd {
    font-style: italic;
  }
  dl > div {
    padding: 0.4em 0.8em;
    border: var(--cotejo-border, 1px solid color-mix(in srgb, currentColor 25%, transparent));
    border-radius: var(--cotejo-radius, 0.5em);
    background: var(--cotejo-background, transparent);
  }
  dt,
  p {
    font-size: 0.8em;
  }
  dd {
    margin: 0;
    color: var(--cotejo-accent, inherit);
    font-size: 1.4em;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
  p {
    margin: 0.5em 0 0;
  }
  [part='error'] {
    color: var(--cotejo-error, light-dark(#b3261e, #ffb4ab));
  }
`;
