import { shortestWay } from '../../../maze/distances.ts';
import { type Cell, distanceBetween, NONE, type Point } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import { cellsAlong } from '../../../maze/sweep.ts';
import type { Ink } from '../../../views/scene/ink.ts';
import type { View } from '../../../views/scene/view.ts';
import type { MazeDocument } from '../../document/document.ts';
import type { Tool } from '../../stage/gestures.ts';
import { Notice } from '../../stage/notice.tsx';
import type { Frame, Stage } from '../../stage/stage.ts';
import { KEY_DIRECTIONS, steer, swipeTo } from '../../stage/steering.ts';
import { spokenPlace } from '../../text/spoken-place.ts';
import { coordinates, words } from '../../text/words.ts';
import { announce } from '../../ui/announcer.ts';
import { openDialog } from '../../ui/dialog.tsx';
import { button, el } from '../../ui/dom.ts';
import { runKey } from '../../ui/keys.ts';
import { SentenceLine } from '../../ui/sentence-line.tsx';
import { currentPalette } from '../../ui/theme.ts';
import type { Toasts } from '../../ui/toasts.tsx';
import type { CurrentMaze } from '../current-maze.ts';
import type { Mode } from '../mode.ts';
import { clock, Stopwatch } from './stopwatch.ts';
import { Walk } from './walk.ts';

const HINT_CELLS = 8;
/** A swipe moves one cell for so many CSS pixels. */
const SWIPE_STEP = 22;

/** Walking the maze yourself, with the pointer, a finger or the keys. */
export class PlayMode implements Mode, Tool {
  private readonly sentence = new SentenceLine();
  private readonly notice = new Notice();
  private readonly stopwatch = new Stopwatch();
  readonly tool = this;
  readonly overlay = el('div', 'overlay', this.notice.element);
  readonly side = el(
    'section',
    'rules',
    el('h2', {}, words.walk.heading),
    ...words.walk.rules.map((rule) => el('p', {}, rule)),
  );
  readonly footer: HTMLElement;
  private walk: Walk | undefined;
  private identity: Maze | string | undefined;
  /** Cells on the shortest route, or 0 if there is none. */
  private shortest = 0;
  private hinted: Cell[] = [];
  private hintsUsed = 0;
  private pointer: Point | undefined;
  /** The last move was by key, so a pointer that only crosses the trail must not take the walker along. */
  private isSteered = false;
  /** Where a drag that began away from the colored cells last made a move. It is on the canvas, since the camera moves the maze. */
  private swipe: Point | undefined;

  constructor(
    private readonly needs: { doc: MazeDocument; current: CurrentMaze; stage: Stage; toasts: Toasts },
  ) {
    const text = words.walk;
    const toolbar = el(
      'div',
      'toolbar',
      this.stopwatch.element,
      Object.assign(
        button(text.hint, () => this.hint()),
        { title: `${text.hint} (H)` },
      ),
      button(text.restart, () => this.restart()),
      button(words.panel.newMaze, () => needs.doc.newMaze(), 'on-small-screens'),
      button(words.watchSolver, () => needs.doc.watchSolver(), 'is-last'),
    );
    this.footer = el('div', {}, this.sentence.element, toolbar);
  }

  sync(): void {
    const { maze, identity, whyNone, wayOut } = this.needs.current;
    if (!this.walk || identity !== this.identity) this.begin(maze);
    this.identity = identity;
    this.notice.show(whyNone, wayOut);
  }

  leave(): void {
    this.stopwatch.stop();
    this.pointer = undefined;
  }

  onKey(event: KeyboardEvent): boolean {
    const direction = event.ctrlKey || event.metaKey ? undefined : KEY_DIRECTIONS.get(event.code);
    if (!direction) return runKey(event, { h: () => this.hint() });
    this.isSteered = true;
    this.step(steer, direction);
    return true;
  }

  frame(): Frame {
    const { walk } = this;
    if (!walk) {
      this.sentence.show(['']);
      return { scenes: [] };
    }
    const { maze, board, head, walked } = walk;
    const text = words.walk;
    this.sentence.show(
      walk.hasWon ? [text.won, text.score(walked, this.shortest)] : text.status(walked, this.shortest > 0),
      false,
      spokenPlace(maze, head),
    );
    return {
      scenes: [{ maze, board, showsEnds: true, walker: head, decorate: (ink) => this.drawHint(ink) }],
      action: head,
      mustFollow: true,
      cursor: 'crosshair',
    };
  }

  hover(point: Point | undefined): void {
    const from = this.pointer ?? point;
    this.pointer = point;
    const { walk } = this;
    if (!walk || !from || !point) return;
    const { head, maze } = walk;
    const cells = cellsAlong(maze.grid, from, point);
    if ([head, ...maze.passages(head)].some((cell) => cells.includes(cell))) this.isSteered = false;
    this.visit(this.isSteered ? [...cells, head] : cells);
  }

  /** A drag that begins away from the colored cells steers from afar, unless it is needed to pan or scroll. */
  press(point: Point, view: View, isTouch: boolean): boolean {
    const { walk } = this;
    if (!walk) return false;
    this.pointer = undefined;
    this.isSteered = false;
    this.hover(point);
    const cell = walk.maze.grid.locate(point.x, point.y);
    const isAtTrail =
      cell !== NONE && [cell, ...walk.maze.neighbors(cell)].some((each) => walk.isColored(each));
    this.swipe = isAtTrail ? undefined : view.toCanvas(point);
    if (isAtTrail) return true;
    const { camera, sharesScrolling } = this.needs.stage;
    // Two fingers pan, so one is free to steer. A reader who is not playing an embed scrolls past it.
    return isTouch ? !sharesScrolling || (walk.walked > 1 && !walk.hasWon) : camera.isFitted;
  }

  drag(point: Point, view: View): void {
    const { swipe } = this;
    const here = view.toCanvas(point);
    if (!swipe) this.hover(point);
    else if (distanceBetween(swipe, here) >= SWIPE_STEP * view.density) {
      this.swipe = here;
      this.step(swipeTo, { x: here.x - swipe.x, y: here.y - swipe.y });
    }
  }

  private step(choose: typeof steer, direction: Point): void {
    const { walk } = this;
    const next = walk && choose(walk.maze.grid, walk.head, walk.maze.passages(walk.head), direction);
    if (next !== undefined) this.visit([next]);
  }

  private restart(): void {
    this.begin(this.walk?.maze);
  }

  private begin(maze: Maze | undefined): void {
    this.isSteered = false;
    this.walk = maze && new Walk(maze);
    this.shortest = maze ? shortestWay(maze, maze.start).length : 0;
    this.hinted = [];
    this.hintsUsed = 0;
    this.pointer = undefined;
    this.stopwatch.reset();
    this.needs.stage.redraw();
  }

  private visit(cells: readonly Cell[]): void {
    const { walk } = this;
    if (!walk || cells.filter((cell) => !walk.isUnder(cell) && walk.reach(cell)).length === 0) return;
    this.hinted = this.hinted.slice(this.hinted.indexOf(walk.head) + 1);
    this.stopwatch.run();
    this.needs.stage.redraw();
    if (walk.hasWon) this.congratulate(walk);
  }

  private hint(): void {
    const { walk } = this;
    if (!walk || walk.hasWon) return;
    const way = shortestWay(walk.maze, walk.head);
    // Cells that are colored already tell nothing new, so they do not count.
    this.hinted = way.slice(1, way.findLastIndex((cell) => walk.isColored(cell)) + HINT_CELLS + 1);
    const { grid } = walk.maze;
    if (this.hinted.length > 0) {
      this.hintsUsed++;
      announce(
        this.hinted
          .slice(0, HINT_CELLS)
          .map((cell) => coordinates(grid, cell))
          .join(' '),
      );
    } else this.needs.toasts.tell(words.walk.status(0, false)[0]);
    this.needs.stage.redraw();
  }

  private drawHint(ink: Ink): void {
    this.hinted.forEach((cell, i) => {
      ink.disc(
        ink.view.centerOf(cell),
        ink.size(0.34, 3),
        currentPalette().start,
        1 - (0.6 * i) / this.hinted.length,
      );
    });
  }

  private congratulate({ walked }: Walk): void {
    this.stopwatch.stop();
    const text = words.walk;
    const statistic = (value: string, label: string): HTMLElement =>
      el('li', {}, el('strong', {}, value), ' ', label);
    const then = (label: string, action: () => void, className?: string): HTMLElement => {
      const act = (): void => {
        dialog.close();
        action();
      };
      return button(label, act, className);
    };
    const dialog = openDialog(
      text.congratulations,
      el('p', {}, text.praise(walked === this.shortest, this.hintsUsed)),
      el(
        'ul',
        'statistics',
        statistic(clock(this.stopwatch.seconds), text.time),
        statistic(words.number(walked), text.cellsWalked),
        statistic(words.number(this.shortest), text.shortestRoute),
      ),
      el(
        'div',
        'button-row',
        then(text.playAgain, () => this.restart()),
        then(words.panel.newMaze, () => this.needs.doc.newMaze(), 'is-primary'),
        then(words.watchSolver, () => this.needs.doc.watchSolver()),
      ),
    );
  }
}
