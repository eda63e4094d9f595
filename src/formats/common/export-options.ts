import { type Option, range, text, toggle, type ValuesOf } from '../../algorithms/common/options.ts';
import { LONGEST_TITLE } from '../../maze/maze.ts';
import { message } from '../../messages/message.ts';
import { PAPER } from './paper.ts';

function color(fallback: string): Option<string> {
  return {
    fallback,
    parse: (given) =>
      /^#?(?:[\da-f]{3}){1,2}$/i.test(String(given))
        ? `#${String(given)
            .replace('#', '')
            .replace(/^(.)(.)(.)$/, '$1$1$2$2$3$3')
            .toLowerCase()}`
        : undefined,
    complaint: (name, got) => message('notAColor', name, got),
  };
}

const title = text('', LONGEST_TITLE);

/** How a maze is written. Each format reads the few that apply to it. */
export const EXPORT_OPTIONS = {
  route: toggle(false),
  /** Wall thickness, as a share of a cell. */
  walls: range(0.1, 0.03, 0.5),
  /** Pixels along the longer side; 0 chooses a size that suits the maze. */
  size: range(0, 0, 16_384, 'whole'),
  ink: color('#000000'),
  background: color('#ffffff'),
  paper: PAPER,
  /** The extra margin on the side that is bound, in millimeters. */
  gutter: range(0, 0, 40),
  perPage: range(1, 1, 12, 'whole'),
  answers: toggle(false),
  /** How many answers share a page; 0 means as many as puzzles do. */
  answersPerPage: range(0, 0, 12, 'whole'),
  title: { ...title, parse: (given: unknown) => (given === '' ? given : title.parse(given)) },
  /** Makes a block array show 2 for the start and 3 for a goal. */
  marks: toggle(false),
  /** Makes a block array show the marks, and also 4 for a room, 5 for a door, and a cost as the tens. */
  details: toggle(false),
  /** The width of a corridor, in blocks. */
  corridor: range(1, 1, 16, 'whole'),
};

export type ExportOptions = ValuesOf<typeof EXPORT_OPTIONS>;
export type ExportOptionName = keyof ExportOptions;
