// Makes every generated file that the source imports.
import { buildIpadic } from './build-ipadic.ts';
import { buildMeaning } from './build-meaning.ts';
import { buildPacket } from './build-packet.ts';
import { buildWasm } from './build-wasm.ts';
import { buildWordnet } from './build-wordnet.ts';
import { buildWorkers } from './build-workers.ts';

await buildWasm();
buildWordnet();
buildMeaning();
buildIpadic();
await buildWorkers();
await buildPacket();
