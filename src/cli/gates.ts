// The flags that make a command fail on a result.
import { InvalidArgumentError, type Command } from 'commander';
import type { Limit } from '../analysis/gates.ts';
import type { Terminal } from './terminal.ts';

export interface LimitFlags {
  min?: Limit[];
  max?: Limit[];
}

const GATE_FAILED = 1;

function limitParser(kind: Limit['kind']): (text: string, earlier?: Limit[]) => Limit[] {
  return (text, earlier = []) => {
    // A metric's options have equals signs too.
    const [, metric, value] = /^(?:(.+)=)?(-?(?:\d+\.?\d*|\.\d+))$/.exec(text) ?? [];
    if (!value) throw new InvalidArgumentError('Write a limit as chrf=55.5.');
    return [...earlier, { metric, kind, value: Number(value) }];
  };
}

export function addLimitFlags(command: Command): Command {
  return command
    .option('--min <metric=score...>', 'exit with 1 if a system scores less', limitParser('min'))
    .option('--max <metric=score...>', 'the same for error rates: if more', limitParser('max'));
}

export function limitsOf({ min = [], max = [] }: LimitFlags): Limit[] {
  return [...min, ...max];
}

export function tellFailures(failures: readonly string[], terminal: Terminal): void {
  for (const failure of failures) terminal.tell('failed', failure);
  if (failures.length > 0) terminal.status = GATE_FAILED;
}
