import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { Recordings } from '../../src/app/player/recordings.ts';
import { Recording } from '../../src/timeline/recording.ts';
import { blocks } from '../support/mazes.ts';

test('a program’s run is kept while its maze is, and made anew when diagonals change', () => {
  const data = blocks('S.. ..G').toData();
  const maze = signal(data);
  const recordings = new Recordings({ record: (job) => new Recording(job) }, () => [
    { kind: 'program', name: 'mine', maze: maze.value },
  ]);
  const [first] = recordings.all;
  maze.value = { ...data };
  expect(recordings.all[0]).toBe(first);
  maze.value = { ...data, diagonal: true };
  expect(recordings.all[0].job.maze.diagonal).toBe(true);
});
