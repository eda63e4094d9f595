import '../../src/messages/wording.ts';
import fc from 'fast-check';
import { samples } from './long-form.ts';

// `SEED=7 npm test` tries other random cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20261225), numRuns: samples(60) });
