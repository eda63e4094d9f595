import { distanceBetween, type Point } from '../../../maze/grids/grid.ts';
import { ahead, centerOf, isBlocked, isEdge, type Pose, placeOf } from '../../../mouse/course.ts';
import type { MouseStep, RecordedRun, SpotMarks } from '../../../mouse/recorded-run.ts';
import { type Color, isLight, mix } from '../../../views/colors/color.ts';
import { faintWall, type Palette, paletteOf } from '../../../views/colors/palette.ts';
import { outlineCell } from '../../../views/maze/marks.ts';
import { between, type Ink } from '../../../views/scene/ink.ts';
import type { Motion } from '../../../views/scene/scene.ts';

/** The color for each of the protocol's letters. Capitals are the dark forms. */
const COLORS: Readonly<Record<string, Color>> = {
  k: 0x14161d,
  b: 0x4f7dff,
  a: 0xb4b8c2,
  c: 0x4fdcec,
  g: 0x4fcf6b,
  o: 0xff9a3c,
  r: 0xf5544f,
  w: 0xffffff,
  y: 0xf0e04a,
  B: 0x24408f,
  A: 0x4a4d55,
  C: 0x14717c,
  G: 0x1b6b3a,
  O: 0x96521a,
  R: 0x8c2329,
  Y: 0x7c741c,
  V: 0x6d35a8,
};

const SMALLEST_MARKED_CELL_PX = 4;
const SMALLEST_TEXT_PX = 6.5;
const LONGEST_TRAIL = 4000;

/** Between corridors a wall is only a gap, so a marked one gets a line in it. */
export const wallColors = (palette: Palette) => ({
  unseen: faintWall(palette),
  sensed: mix(palette.floor, palette.wall, palette.look === 'corridors' ? 1 : 0.7),
  marked: palette.look === 'corridors' ? palette.text : palette.wall,
  false: palette.wallInPlay,
});

/** Draws the walls that a mouse knows, its marks, its trail in this run, and the mouse itself. */
export class MouseDrawing {
  private readonly marksAt: (spot: Point) => SpotMarks;
  private readonly now: MouseStep;

  constructor(
    private readonly ink: Ink,
    private readonly run: RecordedRun,
    private readonly palette: Palette,
    private readonly motion: Motion | undefined,
  ) {
    this.marksAt = run.marksReader();
    this.now = run.steps[run.replay.step];
  }

  draw(): void {
    const { ink, palette } = this;
    const { maze } = this.run;
    const cells = ink.view.cellSize < SMALLEST_MARKED_CELL_PX ? [] : [...ink.view.visibleCells()];
    const centers = cells.map((cell) => centerOf(placeOf(maze, cell)));
    const pose = this.poseInMotion();
    for (const center of centers) {
      const fill = this.fillAt(center);
      if (fill !== palette.floor) ink.square(this.onCanvas(center), ink.view.scale, fill);
    }
    this.drawWalls(centers);
    for (const goal of maze.goals) outlineCell(ink, goal, palette.goal, 0.04);
    outlineCell(ink, maze.start, palette.start, 0.04);
    this.drawTrail(pose);
    this.drawEvent();
    for (const center of centers) if (distanceBetween(center, pose) > 0.9) this.drawText(center);
    this.drawBody(pose);
  }

  private fillAt(center: Point): Color {
    const { color } = this.marksAt(center);
    const { floor } = this.palette;
    // The light theme mixes in less of the color, so that the walls stay darker than any cell.
    return color === undefined ? floor : mix(floor, COLORS[color], this.palette.isDark ? 0.75 : 0.5);
  }

  /** Faint walls are drawn again, since a cell's color covers them. */
  private drawWalls(centers: readonly Point[]): void {
    const { ink, run } = this;
    const { wallWidth, density } = ink.view;
    const colors = wallColors(this.palette);
    const edges = centers.flatMap((center) =>
      [0, 2, ...(center.y === 1 ? [4] : []), ...(center.x === 1 ? [6] : [])].map((side) =>
        ahead(center, side),
      ),
    );
    const kinds = edges.map((edge) => {
      const { isMarked, isSensed } = this.marksAt(edge);
      const isBorder = edge.x % (2 * run.maze.width) === 0 || edge.y % (2 * run.maze.height) === 0;
      if (!isBlocked(run.maze, edge)) return isMarked ? 'false' : 'none';
      return isMarked ? 'marked' : isSensed || isBorder ? 'sensed' : 'unseen';
    });
    const linesOf = (kind: string): Point[][] =>
      edges.filter((_, i) => kinds[i] === kind).map((edge) => this.lineOf(edge));
    const [marked, markWidth] = [linesOf('marked'), ink.size(0.08, 1) + 2 * Math.round(density / 2)];
    for (const line of linesOf('unseen')) ink.line(line, wallWidth, colors.unseen);
    for (const line of [...linesOf('sensed'), ...marked]) ink.line(line, wallWidth, colors.sensed);
    for (const line of marked) ink.line(line, markWidth, colors.marked);
    for (const line of linesOf('false')) ink.dotted(line, markWidth, colors.false);
  }

  private drawTrail(pose: Pose): void {
    const { steps, replay } = this.run;
    const spots: Point[] = [pose];
    const last = this.motion?.isForward ? replay.step - 1 : replay.step;
    // The way back from the goal is no part of a run.
    for (let at = last; at > 0 && at > last - LONGEST_TRAIL; at--) {
      const [before, { pose: spot, score, event }] = [steps[at - 1], steps[at]];
      if (score.runs !== this.now.score.runs || event?.kind === 'ackReset') break;
      if (score.isRunning || before.score.isRunning) spots.push(spot, before.pose);
      else spots.length = 0;
    }
    this.ink.line(
      spots.map((spot) => this.onCanvas(spot)),
      this.ink.size(0.1, 1.5),
      this.palette.accent,
    );
  }

  /** Draws where the mouse looked, or what it ran into. */
  private drawEvent(): void {
    const { ink, palette } = this;
    const { event, pose } = this.now;
    if (event?.kind === 'thought') {
      for (const { turn, halfSteps, obstacle } of event.sensings) {
        const end = this.onCanvas(obstacle ?? ahead(pose, (pose.heading + turn) & 7, halfSteps));
        ink.line([this.onCanvas(pose), end], ink.size(0.05), palette.neighbor);
        if (obstacle) ink.disc(end, ink.size(0.2, 4), palette.neighbor);
      }
    } else if (event?.kind === 'move' && event.obstacle) {
      if (isEdge(event.obstacle))
        ink.line(this.lineOf(event.obstacle), ink.size(0.18, 3), palette.wallInPlay);
      ink.ring(this.onCanvas(event.obstacle), ink.size(0.4, 8), ink.size(0.06, 2), palette.wallInPlay);
    }
  }

  /** A long text takes two rows of five, as it does in mms. */
  private drawText(center: Point): void {
    const { scale, density } = this.ink.view;
    const { text } = this.marksAt(center);
    const rows = text.length > 5 ? [text.slice(0, 5), text.slice(5)] : [text];
    const share = Math.min(rows.length > 1 ? 0.36 : 0.42, 1.3 / rows[0].length);
    const size = Math.round(Math.min(scale * share, 16 * density));
    if (text === '' || size < SMALLEST_TEXT_PX * density) return;
    const halo = this.fillAt(center);
    const { x, y } = this.onCanvas(center);
    for (const [i, row] of rows.entries())
      this.ink.label({
        x,
        y: y + (i - (rows.length - 1) / 2) * size,
        text: row,
        size,
        halo,
        color: paletteOf(!isLight(halo)).text,
      });
  }

  private drawBody(pose: Pose): void {
    const { ink, palette } = this;
    const [center, size] = [this.onCanvas(pose), ink.size(0.62, 11)];
    const angle = (pose.heading * Math.PI) / 4;
    const toward = (share: number): Point => ({
      x: center.x + share * size * Math.sin(angle),
      y: center.y - share * size * Math.cos(angle),
    });
    ink.disc(center, size + 2 * Math.round(ink.view.density), palette.background);
    ink.disc(center, size, palette.walker);
    const width = Math.max(1.5 * ink.view.density, 0.12 * size);
    ink.line([toward(-0.26), toward(0.28)], width, palette.background);
    ink.arrowhead(center, toward(0.28), 0.22 * size, width, palette.background);
  }

  private poseInMotion(): Pose {
    const { motion, run } = this;
    const { pose } = this.now;
    const from = motion && run.steps[run.replay.step + (motion.isForward ? -1 : 1)]?.pose;
    if (!motion || !from) return pose;
    const turn = ((pose.heading - from.heading + 4) & 7) - 4;
    return { ...between(from, pose, motion.progress), heading: from.heading + turn * motion.progress };
  }

  private lineOf({ x, y }: Point): Point[] {
    return [-1, 1].map((end) => this.onCanvas(x & 1 ? { x: x + end, y } : { x, y: y + end }));
  }

  private onCanvas({ x, y }: Point): Point {
    return this.ink.view.toCanvas({ x: x / 2, y: this.run.maze.height - y / 2 });
  }
}
