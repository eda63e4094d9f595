// What is measured, bundled as the page bundles it.

export { readOptions } from '../../src/algorithms/options.ts';
export { RECIPE_OPTIONS } from '../../src/algorithms/recipe.ts';
export { rulesOf } from '../../src/algorithms/solving.ts';
export * from '../../src/index.ts';
export { asBlocks } from '../../src/maze/reshape.ts';
export { buffersOf } from '../../src/playback/chunk.ts';
export { JobQueue } from '../../src/playback/recorder/job-queue.ts';
export { record } from '../../src/playback/recorder/record.ts';
