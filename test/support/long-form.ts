/** `npm run test:long` tries more cases, and draws every page with WebGL and in motion. */
export const IS_LONG = process.env.MODE === 'long';

/** How many cases to try, given the number for `npm test`. `SAMPLES=20` multiplies them by that much. */
export const samples = (usual) => Math.ceil(usual * Number(process.env.SAMPLES ?? (IS_LONG ? 2.5 : 1)));
