import { findMetric } from '../metrics/registry.ts';

function isLexical(name: string): boolean {
  return (findMetric(name.split(/[:|]/)[0])?.level ?? name.toLowerCase()) === 'lexical';
}

/** V8 would spend much of a short process on optimising code that has nearly finished. */
const LEXICAL_FLAGS = ['--interrupt-budget=700000'];
/** The linguistic metrics run much code, and make many objects that last for one batch. */
const OTHER_FLAGS = [
  '--max-inlined-bytecode-size=30',
  '--semi-space-growth-factor=16',
  '--no-parallel-scavenge',
];

/**
 * Call this late: once a flag is set, Node must compile each of its own modules that it loads.
 * The library leaves its host's V8 alone.
 */
export function tuneCompilerFor(metrics: readonly string[] = []): void {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  for (const flag of metrics.every(isLexical) ? LEXICAL_FLAGS : OTHER_FLAGS)
    setFlagsFromString(flag);
}
