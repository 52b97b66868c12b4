import type { Command } from 'commander';

export interface CacheFlags {
  /** False for --no-cache. */
  cache?: string | false;
}

export function addCacheFlags(command: Command): Command {
  return command
    .option(
      '--cache <folder>',
      'where to keep annotations and neural scores (default: your cache folder)',
    )
    .option('--no-cache', 'neither read nor keep them');
}

/** The command keeps annotations on disk unless it is told not to. */
export function cacheOf({ cache }: CacheFlags): string | boolean {
  return cache ?? true;
}
