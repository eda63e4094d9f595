import { isCourse } from '../../../mouse/course.ts';
import { type Breach, breachesOf, describeBreach } from '../../../mouse/rules.ts';
import type { Palette } from '../../../views/colors/palette.ts';
import { outlineCells } from '../../../views/maze/marks.ts';
import type { Ink } from '../../../views/scene/ink.ts';
import type { Sketch } from '../../drawing/sketch.ts';
import { say, words } from '../../text/words.ts';
import { el, setHidden } from '../../ui/dom.ts';

/** Twice the side of the largest contest. */
const LONGEST_SIDE = 64;
const MOST_CELLS_NAMED = 4;

/** For a micromouse maze, a line with the contest rules that it breaks. Pointing at one shows its cells. */
export class ContestRules {
  readonly element = el('p', {
    className: 'contest-rules',
    role: 'region',
    ariaLabel: words.edit.contestRules,
    hidden: true,
  });
  private checked: { sketch: Sketch; revision: number } | undefined;
  private pointed: Breach | undefined;

  constructor(private readonly redraw: () => void) {}

  update(sketch: Sketch): void {
    const { maze, revision } = sketch;
    if (this.checked?.sketch === sketch && this.checked.revision === revision) return;
    [this.checked, this.pointed] = [{ sketch, revision }, undefined];
    const applies = isCourse(maze) && maze.width === maze.height && maze.width <= LONGEST_SIDE;
    setHidden(this.element, !applies);
    if (!applies) return;
    const items = breachesOf(maze).map((breach) => {
      const [point, leave] = [breach, undefined].map((pointed) => () => {
        this.pointed = pointed;
        this.redraw();
      });
      const events = { onpointerenter: point, onfocus: point, onpointerleave: leave, onblur: leave };
      return el(
        'span',
        { tabIndex: 0, ...events },
        `${say(describeBreach(maze, breach, MOST_CELLS_NAMED))} `,
      );
    });
    this.element.replaceChildren(
      el('strong', {}, items.length > 0 ? words.edit.breaksRules : words.edit.keepsRules),
      ' ',
      ...items,
    );
  }

  draw(ink: Ink, palette: Palette): void {
    if (this.pointed) outlineCells(ink, this.pointed.cells, palette.wallInPlay);
  }
}
