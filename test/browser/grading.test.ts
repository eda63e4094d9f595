import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useFolder } from '../support/command.ts';
import { DARK } from '../support/palettes.ts';
import {
  ANY_SURFACE,
  lengthOf,
  openFile,
  picture,
  press,
  sentence,
  settle,
  timeline,
  useBrowser,
} from './harness.ts';

const open = useBrowser({ flags: ANY_SURFACE });
const { run, start, write } = useFolder();
const verdict = (page) => page.getByRole('region', { name: 'Verdict' });

test('the link of a failed test replays the route through its wall', async () => {
  write({ 'ring.txt': '######\n#S...#\n#.#..#\n#..G.#\n######\n' });
  const { stdout } = await run(['test', 'ring.txt', '--json', '--', 'echo', 'RDDR']);
  const hash = new URL(JSON.parse(stdout).link).hash.slice(1);
  const page = await open(`${hash}&step=1`);
  await expect.poll(() => sentence(page)).toBe('Move 1: right, to (row 1, column 2).');
  const before = (await picture(page)).count(DARK.goal);
  await press(page, 'Go to the fault');
  await expect.poll(() => sentence(page)).toMatch(/^Move 2: down.*through a wall/s);
  expect((await picture(page)).count(DARK.goal)).toBeGreaterThan(before + 100);
  expect([await lengthOf(page), await verdict(page).getAttribute('data-grade')]).toEqual([4, 'wrong']);

  const damaged = await open(hash.replace('RDDR', 'RDx'));
  await damaged.getByText('no route that can be read').waitFor();
});

test('a traced run opens in the page without running there, and is saved and opened again', async () => {
  write({
    'main.py': `import walk\nprint(walk.along(["S...", "###.", "G..."]))`,
    'walk.py': `def along(maze):
    path = [(0, 0)]
    while maze[path[-1][0]][path[-1][1]] != "G":
        r, c = path[-1]
        for a, b in ((r + 1, c), (r, c + 1), (r, c - 1)):
            if a < 3 and 0 <= b < 4 and maze[a][b] != "#" and (a, b) not in path:
                path.append((a, b))
                break
    return path`,
  });
  const { says } = start(['trace', '--port', '0', 'main.py']);
  const page = await open('', { otherPage: await says(/http:\S+live=1/) });
  await verdict(page).getByText('8 moves, the shortest').waitFor();
  await timeline(page).fill('12');
  await expect.poll(() => sentence(page)).toMatch(/^Line \d of walk\.py/);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save')]);

  for (const hash of ['seed=a', 'seed=a&mode=code']) {
    const later = await open(hash);
    await openFile(later, {
      name: download.suggestedFilename(),
      mimeType: 'text/plain',
      buffer: readFileSync(await download.path()),
    });
    await verdict(later).getByText('8 moves, the shortest').waitFor();
    await settle(later);
    expect(await lengthOf(later)).toBe(await lengthOf(page));
  }
  expect(download.suggestedFilename()).toBe('main.trace');
});
