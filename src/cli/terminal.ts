import { messagesOf, type Notice } from '../base/notices.ts';
import { printable } from '../report/terminal.ts';
import type { Progress } from '../runtime/progress.ts';
import { COMMAND_WORDING } from './wording.ts';

export interface OutputStream {
  write(text: string): unknown;
  isTTY?: boolean;
}

export interface Streams {
  stdin: AsyncIterable<Uint8Array> & { isTTY?: boolean };
  stdout: OutputStream;
  stderr: OutputStream;
}

const QUIET_START_MS = 500;
const BAR_WIDTH = 30;

/** What a command talks through. Results go to standard output, and all else to standard error. */
export class Terminal {
  /** 0 done, 1 a gate failed, 2 bad input or usage. */
  status = 0;
  private nextDrawing = performance.now() + QUIET_START_MS;
  private barIsShown = false;

  constructor(readonly streams: Streams) {}

  print(text: string): void {
    this.clearBar();
    this.streams.stdout.write(text);
  }

  printJson(value: unknown): void {
    this.print(`${JSON.stringify(value, null, 2)}\n`);
  }

  tell(kind: 'note' | 'warning' | 'error' | 'failed', message: string): void {
    this.clearBar();
    this.streams.stderr.write(`cotejo: ${kind}: ${printable(message)}\n`);
  }

  warn(notices: readonly Notice[]): void {
    for (const warning of messagesOf(notices, COMMAND_WORDING)) this.tell('warning', warning);
  }

  /** A bar on a terminal, and a line now and then in a log. Short work shows nothing. */
  readonly onProgress = ({ stage, done, total }: Progress): void => {
    if (performance.now() < this.nextDrawing) return;
    const { stderr } = this.streams;
    if (!stderr.isTTY && (done === 0 || done === total)) return;
    const share = total > 0 ? done / total : 0;
    const bar = '#'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
    const line = `${stage} [${bar}] ${Math.floor(share * 100)}%`;
    stderr.write(stderr.isTTY ? `\r\x1b[K${line}` : `${line}\n`);
    this.barIsShown = stderr.isTTY === true;
    this.nextDrawing = performance.now() + (stderr.isTTY ? 100 : 5000);
  };

  private clearBar(): void {
    if (this.barIsShown) this.streams.stderr.write('\r\x1b[K');
    this.barIsShown = false;
  }
}
