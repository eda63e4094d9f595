import { choice, type Option, range, text, toggle, type ValuesOf } from '../../algorithms/common/options.ts';
import { LONGEST_TITLE } from '../../maze/maze.ts';
import { message } from '../../messages/message.ts';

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
  paper: choice(['a4', 'letter']),
  perPage: range(1, 1, 12, 'whole'),
  answers: toggle(false),
  title: { ...title, parse: (given: unknown) => (given === '' ? given : title.parse(given)) },
  /** In a block array: 2 for the start and 3 for a goal. */
  marks: toggle(false),
};

export type ExportOptions = ValuesOf<typeof EXPORT_OPTIONS>;
export type ExportOptionName = keyof ExportOptions;

export const BOOKLET_COUNT = range(1, 1, 500, 'whole');
