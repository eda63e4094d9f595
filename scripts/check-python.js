// Lints the Python with Ruff, and checks its layout. With --write, it mends the layout.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';

const FOLDERS = ['src/programs/python', 'src/cli/trace/python', 'examples', 'examples/mouse'];
const ruff = new Workspace(
  { 'line-length': 110, 'target-version': 'py310', lint: { select: ['E', 'F', 'W', 'B', 'UP'] } },
  PositionEncoding.Utf16,
);

const paths = FOLDERS.flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`));
for (const path of paths.filter((each) => each.endsWith('.py'))) {
  const source = readFileSync(path, 'utf8');
  const tidy = ruff.format(source);
  const writes = process.argv.includes('--write');
  if (writes && tidy !== source) writeFileSync(path, tidy);
  const faults = ruff
    .check(tidy)
    .map(({ code, message, start_location }) => `${path}:${start_location.row} ${code} ${message}`);
  if (!writes && tidy !== source) faults.push(`${path} is not formatted. Run npm run format.`);
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = 1;
}
