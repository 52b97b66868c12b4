#!/usr/bin/env node
import { run } from './program.ts';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe before everything is written.
  if (error.code === 'EPIPE') return;
  process.stderr.write(`cotejo: error: The output could not be written (${error.message}).\n`);
  process.exit(2);
});

process.exitCode = await run(process.argv.slice(2), process);
