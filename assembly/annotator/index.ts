// The annotators' kernels. They allocate nothing: the caller lays out memory and passes addresses.
export { multiply, packWeights, quantizeRows, scratchSize } from '../matrix/product';
export { bestBrackets } from './brackets';
export { lstmCells } from './lstm';
export { addInt8Row, dot, highest, scorePairs, sumAndRectify } from './rows';
export { bestTree } from './spanning-tree';
export { bestTags } from './tags';
