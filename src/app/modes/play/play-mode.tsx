import { effect, untracked } from '@preact/signals';
import type { VNode } from 'preact';
import { shortestWay } from '../../../maze/distances.ts';
import { type Cell, distanceBetween, NONE, type Point } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import { cellsAlong } from '../../../maze/sweep.ts';
import type { Ink } from '../../../views/scene/ink.ts';
import type { View } from '../../../views/scene/view.ts';
import type { Tool } from '../../stage/gestures.ts';
import type { Picture } from '../../stage/picture.ts';
import { KEY_DIRECTIONS, STAIRS, steer, swipeTo } from '../../stage/steering.ts';
import { spokenPlace } from '../../text/spoken-place.ts';
import { coordinates, words } from '../../text/words.ts';
import { Button } from '../../ui/buttons.tsx';
import { runKey } from '../../ui/keys.ts';
import { isTouchOnly } from '../../ui/media.ts';
import { Revision } from '../../ui/revision.ts';
import { SentenceLine } from '../../ui/sentence-line.tsx';
import { currentPalette } from '../../ui/theme.ts';
import type { Mode, Parts } from '../mode.ts';
import { NoMazeNotice } from '../no-maze-notice.tsx';
import { congratulate } from './congratulation.tsx';
import { Stopwatch } from './stopwatch.ts';
import { Walk } from './walk.ts';

const HINT_CELLS = 8;
/** A swipe moves the walker one cell for each stretch of this length. */
const SWIPE_STEP_PX = 22;

/** Walking the maze yourself, with the pointer, a finger or the keys. */
export class PlayMode implements Mode, Tool {
  readonly tool = this;
  readonly views: Mode['views'];
  private readonly stopwatch = new Stopwatch();
  private readonly changes = new Revision();
  private walk: Walk | undefined;
  private identity: Maze | string | undefined;
  /** How many moves the shortest route has, or -1 if there is none. */
  private shortest = -1;
  private hinted: Cell[] = [];
  private hintsUsed = 0;
  private pointer: Point | undefined;
  /** After a move by key, a pointer that only crosses the trail must not take the walker along. */
  private isSteered = false;
  /** Where a drag that began away from the colored cells last made a move. The point is on the canvas, since the camera moves the maze. */
  private swipe: Point | undefined;

  constructor(private readonly parts: Parts) {
    const { doc, current } = parts;
    this.views = {
      overlay: <NoMazeNotice current={current} />,
      footer: <this.Footer />,
      side: <this.Rules />,
    };
    effect(() => {
      if (doc.mode !== 'play') return this.pause();
      const { maze, identity } = current;
      if (!this.walk || identity !== this.identity) untracked(() => this.begin(maze));
      this.identity = identity;
    });
  }

  onKey(event: KeyboardEvent): boolean {
    const direction = event.ctrlKey || event.metaKey ? undefined : KEY_DIRECTIONS.get(event.code);
    if (!direction) return runKey(event, { h: () => this.hint() });
    this.isSteered = true;
    this.step(steer, direction);
    return true;
  }

  picture(): Picture {
    const walk = this.changes.follow(this.walk);
    if (!walk) return { scenes: [] };
    const { maze, board, head } = walk;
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

  /** A drag that begins away from the colored cells steers from afar, unless it is needed to pan, turn or scroll. */
  press(point: Point, view: View, isTouch: boolean, onCanvas: Point): boolean {
    const { walk } = this;
    if (!walk) return false;
    this.pointer = undefined;
    this.isSteered = false;
    this.hover(point);
    const cell = walk.maze.grid.locate(point.x, point.y);
    const isAtTrail =
      cell !== NONE && [cell, ...walk.maze.neighbors(cell)].some((each) => walk.isColored(each));
    this.swipe = isAtTrail ? undefined : onCanvas;
    if (isAtTrail) return true;
    const { camera, sharesScrolling } = this.parts.stage;
    if (view.solid && cell === NONE) return false;
    // Two fingers pan, so one is free to steer. A reader who is not playing an embed scrolls past it.
    return isTouch ? !sharesScrolling || (walk.walked > 0 && !walk.hasWon) : camera.isFitted && !view.solid;
  }

  drag(point: Point, view: View, here: Point): void {
    const { swipe } = this;
    if (!swipe) this.hover(point);
    else if (distanceBetween(swipe, here) >= SWIPE_STEP_PX * view.density) {
      this.swipe = here;
      this.step(swipeTo, { x: here.x - swipe.x, y: here.y - swipe.y });
    }
  }

  private readonly Rules = (): VNode => (
    <section class="rules">
      <h2>{words.walk.heading}</h2>
      {words.walk[isTouchOnly.value ? 'touchRules' : 'rules'].map((rule) => (
        <p>{rule}</p>
      ))}
      {this.parts.stage.canFold.value && <p>{words.walk.onSolid}</p>}
    </section>
  );

  private step(choose: typeof steer, direction: Point): void {
    const next = this.wayToward(choose, direction);
    if (next !== undefined) this.visit([next]);
  }

  private wayToward(choose: typeof steer, direction: Point): Cell | undefined {
    const { walk } = this;
    const [view] = this.parts.stage.views.peek();
    return walk && choose(walk.maze.grid, walk.head, walk.maze.passages(walk.head), direction, view);
  }

  private pause(): void {
    this.stopwatch.stop();
    this.pointer = undefined;
  }

  private begin(maze: Maze | undefined): void {
    this.isSteered = false;
    this.walk = maze && new Walk(maze);
    this.shortest = maze ? shortestWay(maze, maze.start).length - 1 : -1;
    this.hinted = [];
    this.hintsUsed = 0;
    this.pointer = undefined;
    this.stopwatch.reset();
    this.changes.advance();
  }

  private visit(cells: readonly Cell[]): void {
    const { walk } = this;
    if (!walk || cells.filter((cell) => !walk.isUnder(cell) && walk.reach(cell)).length === 0) return;
    this.hinted = this.hinted.slice(this.hinted.indexOf(walk.head) + 1);
    this.stopwatch.run();
    this.changes.advance();
    if (walk.hasWon) this.finish(walk);
  }

  private hint(): void {
    const { walk } = this;
    if (!walk || walk.hasWon) return;
    const way = shortestWay(walk.maze, walk.head);
    // Cells that are colored already tell nothing new, so they do not count.
    this.hinted = way.slice(1, way.findLastIndex((cell) => walk.isColored(cell)) + HINT_CELLS + 1);
    if (this.hinted.length > 0) this.hintsUsed++;
    else this.parts.toasts.tell(words.walk.status(0, false, false)[0]);
    this.changes.advance();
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

  private finish({ walked }: Walk): void {
    this.stopwatch.stop();
    const { shortest, hintsUsed } = this;
    congratulate({ walked, shortest, hintsUsed, time: this.stopwatch.reading.value }, this.parts.doc, () =>
      this.begin(this.walk?.maze),
    );
  }

  private readonly Footer = (): VNode => {
    const { doc } = this.parts;
    const text = words.walk;
    const walk = this.changes.follow(this.walk);
    const status =
      walk &&
      (walk.hasWon
        ? ([text.won, text.score(walk.walked, this.shortest)] as const)
        : text.status(walk.walked, this.shortest >= 0, !isTouchOnly.value));
    const hint = walk
      ? this.hinted.slice(0, HINT_CELLS).map((cell) => coordinates(walk.maze.grid, cell))
      : [];
    return (
      <>
        <SentenceLine
          sentence={status}
          unseen={walk && words.sentences([hint.join(' '), spokenPlace(walk.maze, walk.head)])}
        />
        <div class="toolbar row">
          <span class="stopwatch" role="timer">
            {this.stopwatch.reading}
          </span>
          <Button title={`${text.hint} (H)`} onClick={() => this.hint()}>
            {text.hint}
          </Button>
          {walk &&
            walk.maze.floors > 1 &&
            (['up', 'down'] as const).map((way) => (
              <Button
                title={`${text.stairs[way]} (${way === 'up' ? 'Page Up' : 'Page Down'})`}
                aria-disabled={this.wayToward(steer, STAIRS[way]) === undefined}
                onClick={() => this.step(steer, STAIRS[way])}
              >
                {text.stairs[way]}
              </Button>
            ))}
          <Button onClick={() => this.begin(walk?.maze)}>{text.restart}</Button>
          <Button class="on-small-screens" onClick={() => doc.newMaze()}>
            {words.panel.newMaze}
          </Button>
          <Button class="is-last" onClick={() => doc.watchSolver()}>
            {words.watchSolver}
          </Button>
        </div>
      </>
    );
  };
}
