import type { Option } from '../../algorithms/common/options.ts';
import type { Size } from '../../maze/grids/grid.ts';
import { message } from '../../messages/message.ts';

export const POINTS_PER_MILLIMETER = 72 / 25.4;

const POINTS = { mm: POINTS_PER_MILLIMETER, cm: 10 * POINTS_PER_MILLIMETER, in: 72 };
const NAMED = new Map(
  Object.entries({
    a4: '210x297mm',
    letter: '8.5x11in',
    a5: '148x210mm',
    a3: '297x420mm',
    legal: '8.5x14in',
  }),
);
export const PAPER_NAMES = [...NAMED.keys()];
/** The limits of a paper's sides, in millimeters. */
const [SHORTEST, LONGEST] = [70, 2000];

/** A paper's size in points; undefined if the text is not a valid size. */
export function paperSize(paper: string): Size | undefined {
  const [, across, down, unit] = /^([\d.]+)x([\d.]+)(mm|cm|in)$/.exec(NAMED.get(paper) ?? paper) ?? [];
  const [width, height] = [across, down].map(
    (side) => Math.round(100 * Number(side) * POINTS[unit as keyof typeof POINTS]) / 100,
  );
  const isSound = (side: number): boolean =>
    side >= SHORTEST * POINTS.mm - 0.01 && side <= LONGEST * POINTS.mm;
  return isSound(width) && isSound(height) ? { width, height } : undefined;
}

/** The paper option takes a name, or a size such as 6x9in or 170 × 240 mm. */
export const PAPER: Option<string> = {
  fallback: 'a4',
  parse(given) {
    const paper = String(given)
      .toLowerCase()
      .replace(/\s/g, '')
      .replace('×', 'x')
      .replace(/(?:inch(?:es)?|")$/, 'in');
    return paperSize(paper) && paper;
  },
  complaint: (name, got) => message('notAPaper', name, got, PAPER_NAMES, SHORTEST, LONGEST),
};
