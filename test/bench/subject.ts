// What is measured, bundled as the page bundles it.
export { rulesOf } from '../../src/algorithms/solving.ts';
export * from '../../src/index.ts';
export { asBlocks } from '../../src/maze/reshape.ts';
export { record } from '../../src/playback/recorder/record.ts';
