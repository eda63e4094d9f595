import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

const MANIFEST = pathToFileURL(createRequire(import.meta.url).resolve('mazescope/package.json'));

/** The address of a file in the package's `dist` folder. A module cannot go by its own, since the build moves it. */
export const built = (path: string): URL => new URL(`dist/${path}`, MANIFEST);
