import { findMetric } from '../metrics/registry.ts';

function isLexical(name: string): boolean {
  return (findMetric(name.split(/[:|]/)[0])?.level ?? name.toLowerCase()) === 'lexical';
}

/** The linguistic metrics run much code, which is cheaper to optimise with less inlining. */
const LESS_INLINING = '--max-inlined-bytecode-size=30';

// These were measured on Node 20. Later versions lack some, and would print a complaint.
const NODE_20_FLAGS = {
  /** A short process would spend much of its time on optimising code that has nearly finished. */
  lexical: ['--interrupt-budget=700000'],
  other: [
    '--max-inlined-bytecode-size-cumulative=200',
    '--no-turbo-loop-peeling',
    '--semi-space-growth-factor=16',
    '--no-parallel-scavenge',
  ],
};

/**
 * Call this late: once a flag is set, Node must compile each of its own modules that it loads.
 * The library leaves its host's V8 alone.
 */
export function tuneCompilerFor(metrics: readonly string[] = []): void {
  const kind = metrics.every(isLexical) ? 'lexical' : 'other';
  const flags = [
    ...(kind === 'other' ? [LESS_INLINING] : []),
    ...(process.versions.node.startsWith('20.') ? NODE_20_FLAGS[kind] : []),
  ];
  for (const flag of flags) process.getBuiltinModule('node:v8').setFlagsFromString(flag);
}
