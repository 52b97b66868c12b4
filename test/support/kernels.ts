import { compileEmbedded } from '../../src/runtime/kernels/compile.ts';
import embedded from '../../src/runtime/kernels/generated/kernels.ts';
import { withHeap } from '../../src/runtime/kernels/heap.ts';

export async function withKernels(work) {
  return withHeap(await compileEmbedded(embedded), work);
}
