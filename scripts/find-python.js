import { spawnSync } from 'node:child_process';

/** A Python that has NumPy and tkinter. Debian's packages are for its own, which need not be the first on PATH. */
export const findPython = () =>
  ['python3', '/usr/bin/python3'].find(
    (name) => spawnSync(name, ['-c', 'import numpy, tkinter']).status === 0,
  );
