// Observable Plot, loaded on demand and fitted to the page's security policy and colours.
import type * as PlotModule from '@observablehq/plot';

export type Plot = typeof PlotModule;

/** Colours are the theme's, such as 'var(--accent)'. */
export type ChartSpec = (plot: Plot, width: number) => PlotModule.PlotOptions;

const FILE_WIDTH = 760;

export async function drawChart(
  spec: ChartSpec,
  label: string,
  width: number,
): Promise<SVGSVGElement> {
  const plot = await import('@observablehq/plot');
  const svg = plot.plot({ width, ...spec(plot, width), figure: false }) as SVGSVGElement;
  // The policy forbids Plot's inline style sheet, and its groups carry labels that ARIA forbids.
  svg.querySelector('style')?.remove();
  for (const group of svg.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
  svg.setAttribute('role', 'img');
  svg.setAttribute('aria-label', label);
  svg.setAttribute('font-size', '12');
  return svg;
}

const NOTE_LINE = 16;

/** SVG does not wrap text. */
function addNotes(svg: SVGSVGElement, notes: readonly string[]): void {
  const lines = notes.flatMap((note) => note.match(/\S.{0,114}(?=\s|$)|\S{1,115}/gu) ?? []);
  if (lines.length === 0) return;
  const { width, height } = svg.viewBox.baseVal;
  lines.forEach((line, at) => {
    const text = svg.appendChild(document.createElementNS(svg.namespaceURI, 'text'));
    text.textContent = line;
    const place = { x: 4, y: height + NOTE_LINE * (at + 1), 'text-anchor': 'start' };
    for (const [name, value] of Object.entries(place)) text.setAttribute(name, String(value));
  });
  const whole = height + NOTE_LINE * (lines.length + 0.5);
  svg.setAttribute('height', String(whole));
  svg.setAttribute('viewBox', `0 0 ${width} ${whole}`);
}

/** A chart as an SVG file, in the light theme whichever the page is in. */
export async function chartFile(
  spec: ChartSpec,
  label: string,
  notes: readonly string[] = [],
): Promise<string> {
  const svg = await drawChart(spec, label, FILE_WIDTH);
  addNotes(svg, notes);
  const paper = Object.assign(document.createElement('div'), { className: 'paper', hidden: true });
  document.body.append(paper);
  for (const element of [svg, ...svg.querySelectorAll('*')]) {
    for (const name of ['fill', 'stroke']) {
      const colour = element.getAttribute(name);
      if (!colour?.startsWith('var(') && colour !== 'currentColor') continue;
      paper.style.color = colour === 'currentColor' ? 'var(--ink)' : colour;
      element.setAttribute(name, getComputedStyle(paper).color);
    }
  }
  paper.remove();
  // XML has no way to write most control characters.
  return new XMLSerializer().serializeToString(svg).replace(/[^\P{Cc}\t\n\r]/gu, '\ufffd');
}
