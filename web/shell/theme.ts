import type { TemplateResult } from 'lit';
import { selectField } from '../ui/fields.ts';

const KEY = 'cotejo-theme';
const THEMES = [
  ['', 'Automatic'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;

const { dataset } = document.documentElement;

try {
  dataset.theme = localStorage.getItem(KEY) ?? '';
} catch {
  // Storage may be blocked; the system's theme applies.
}

function choose(theme: string): void {
  dataset.theme = theme;
  try {
    localStorage.setItem(KEY, theme);
  } catch {
    // The choice then lasts for this visit.
  }
}

export function themeField(): TemplateResult {
  return selectField<string>('Theme', THEMES, dataset.theme ?? '', choose);
}
