// The transformer's kernels. They allocate nothing: the caller lays out memory and passes addresses.
export {
  multiply,
  packFloatWeights,
  packWeights,
  quantizeRows,
  scratchSize,
} from '../matrix/product';
export { attend } from './attention';
export { crossRows } from './float-product';
export { addAndNormalize, gelu } from './rows';
