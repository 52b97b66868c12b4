import { findMetric } from '../metrics/registry.ts';

function isLexical(name: string): boolean {
  return (findMetric(name.split(/[:|]/)[0])?.level ?? name.toLowerCase()) === 'lexical';
}

/**
 * V8 would spend much of a short process on optimising code that has nearly finished, so it is told
 * to wait longer. The linguistic metrics run much code, which is cheaper to optimise with less
 * inlining. Call this late: once a flag is set, Node must compile each of its own modules that it
 * loads. The library leaves its host's V8 alone.
 */
export function tuneCompilerFor(metrics: readonly string[] = []): void {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--interrupt-budget=700000');
  if (!metrics.every(isLexical)) setFlagsFromString('--max-inlined-bytecode-size=30');
}
