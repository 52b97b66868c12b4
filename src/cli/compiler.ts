import { findMetric } from '../metrics/registry.ts';

function isLexical(name: string): boolean {
  return (findMetric(name.split(/[:|]/)[0])?.level ?? name.toLowerCase()) === 'lexical';
}

/**
 * The linguistic metrics run much code for a short time, and V8 spends half of such a process on
 * optimising it. Inlining only small functions halves that. The library leaves its host's V8 alone.
 */
export function tuneCompilerFor(metrics: readonly string[] = []): void {
  if (metrics.every(isLexical)) return;
  process.getBuiltinModule('node:v8').setFlagsFromString('--max-inlined-bytecode-size=30');
}
