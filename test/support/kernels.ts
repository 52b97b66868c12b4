import { compileEmbedded } from '../../src/wasm/compile.ts';
import embedded from '../../src/wasm/generated/kernels.ts';
import { withHeap } from '../../src/wasm/heap.ts';

export async function withKernels(work) {
  return withHeap(await compileEmbedded(embedded), work);
}
