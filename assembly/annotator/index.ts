// The annotators' kernels. They allocate nothing: the caller lays out memory and passes addresses.
export { multiply, packWeights, quantizeRows, scratchSize } from '../matrix/product';
export { lstmCells } from './lstm';
export { addInt8Row, dot, highest, scorePairs, sumAndRectify } from './rows';
