// The annotators' kernels. They allocate nothing: the caller lays out memory and passes addresses.
export { multiply, packWeights, quantizeRows } from './product';
export { lstmCells } from './lstm';
export { addInt8Row, dot, sumAndRectify } from './rows';
