export type { CacheOptions } from '../../runtime/cache/cache.ts';
