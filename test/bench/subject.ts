// What is measured, bundled as the page bundles it.

export { ALGORITHMS } from '../../src/algorithms/catalogue.ts';
export { readOptions } from '../../src/algorithms/common/options.ts';
export { RECIPE_OPTIONS } from '../../src/algorithms/recipe.ts';
export { rulesOf } from '../../src/algorithms/solving.ts';
export * from '../../src/index.ts';
export { asBlocks } from '../../src/maze/reshape.ts';
export { JobQueue } from '../../src/timeline/recorder/job-queue.ts';
export { record } from '../../src/timeline/recorder/record.ts';
export { buffersOf } from '../../src/timeline/trace/chunk.ts';
