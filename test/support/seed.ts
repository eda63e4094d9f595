import '../../src/messages/wording.ts';
import fc from 'fast-check';

// `SEED=7 npm test` tries other random cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20261225), numRuns: 60 });
