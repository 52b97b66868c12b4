// Scores part of a bed with one worker, and prints the process's memory before and at its peak.
import { bedRecords } from '../beds.ts';
import { builtLibrary } from '../harness.ts';

const { score } = await builtLibrary();
const records = bedRecords('wmt24-en-zh-esa').slice(1, 13);
const before = process.memoryUsage().rss / 2 ** 20;
await score(records, { metrics: ['meaning', 'bertscore'], workers: 1, cache: false });
console.log(JSON.stringify({ before, peak: process.resourceUsage().maxRSS / 1024 }));
