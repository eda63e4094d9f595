import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  oklab,
} from 'culori';
import { describe, expect, test } from 'vitest';
import { css } from '../../src/views/colors/color.ts';
import { paletteOf } from '../../src/views/colors/palette.ts';
import { SCHEME_NAMES } from '../../src/views/colors/schemes.ts';

const EYES = {
  'full color vision': (color) => color,
  protanopia: filterDeficiencyProt(1),
  deuteranopia: filterDeficiencyDeuter(1),
  tritanopia: filterDeficiencyTrit(1),
};
/** In CIEDE2000, about 2 can just be seen side by side, and 10 is plain at a glance. */
const PLAINLY_DIFFERENT = 10;

/** The colors that lie on or beside each other, and that only their color tells apart. */
const pairsOf = (palette) => {
  const { marks, floor, background, accent, beside, unbuilt, thread, candidate } = palette;
  return {
    'floor and wall': [floor, background],
    'route and floor': [accent, floor],
    'route and its trail': [accent, marks.trail],
    'route and visited': [accent, marks.visited],
    'route and thread': [accent, thread],
    'abandoned and floor': [marks.abandoned, floor],
    'thread and abandoned': [thread, marks.abandoned],
    'visited and floor': [marks.visited, floor],
    'frontier and floor': [marks.frontier, floor],
    'frontier and visited': [marks.frontier, marks.visited],
    'the frontier from the goal and its visited': [marks.backFrontier, marks.backVisited],
    'carved and unbuilt': [marks.carved, unbuilt],
    'candidate and floor': [candidate, floor],
    'picked region and its neighbor': [accent, beside],
    ...Object.fromEntries(
      palette.regions.flatMap((region, i) => [
        [`region ${i} and unbuilt`, [region, unbuilt]],
        [`region ${i} and the picked one's neighbor`, [region, beside]],
      ]),
    ),
    'nearest flood and wall': [palette.heat[0], background],
    'farthest flood and wall': [palette.heat.at(-1), background],
  };
};

describe.each(SCHEME_NAMES.flatMap((name) => ['dark', 'light'].map((theme) => [name, theme])))(
  '%s in the %s theme',
  (name, theme) => {
    const palette = paletteOf(theme === 'dark', 'corridors', name);

    test.each(Object.entries(EYES))('what must be told apart can be, with %s', (_, see) => {
      const alike = Object.entries(pairsOf(palette)).flatMap(([pair, colors]) => {
        const difference = differenceCiede2000()(...colors.map((color) => see(css(color))));
        return difference < PLAINLY_DIFFERENT ? `${pair}: ${difference.toFixed(1)}` : [];
      });
      expect(alike).toEqual([]);
    });

    test.each(Object.entries(EYES))('the flood gets darker all the way, with %s', (_, see) => {
      const stride = palette.heat.length / 8;
      const stops = [0, 1, 2, 3, 4, 5, 6, 7].map(
        (i) => oklab(see(css(palette.heat[Math.floor(i * stride)]))).l,
      );
      expect(stops).toEqual(stops.toSorted((a, b) => b - a));
      expect(stops[0] - stops[7]).toBeGreaterThan(0.2);
    });
  },
);
