import { foldOf, mixed, type Vector } from '../../maze/grids/folding.ts';
import type { Cell, Grid } from '../../maze/grids/grid.ts';
import { type Build, buildOf } from './builds.ts';
import { vertexAt } from './mesh.ts';

/** The action may stray this far from the middle before the solid turns after it, in radians. */
const SLACK = { yaw: 0.46, pitch: 0.32 };
/** The fastest turn, and the slow spin that shows all sides while the action is everywhere, in radians a second. */
const [FASTEST, SPIN] = [3.2, 0.45];
/** An action that has stayed this long is settled, and no longer averaged with those before it. */
const SETTLED_SECONDS = 0.22;
/** After the user's own turn, play goes on for this long before the solid follows it again. */
const RESPITE_SECONDS = 3;
/** A step that comes this long after the last is followed at once, even in the respite. */
const DELIBERATE_SECONDS = 0.6;

/** How one solid is turned, and which of its floors is in front. It follows the action unless the user has turned it. */
export class Pose {
  yaw: number;
  pitch: number;
  /** The floor in front. It has a fraction while one floor gives way to another. */
  front = 0;
  /** How far the other floors are dimmed, from 0 to 1. */
  emphasis = 0;
  private readonly build: Build;
  private action: Cell | undefined;
  /** The mean of the latest actions' normals, which is short if they were scattered, and of their floors. */
  private mean = { normal: [0, 0, 0] as Vector, floor: 0 };
  private secondsAtAction = Number.POSITIVE_INFINITY;
  private respite = 0;

  constructor(grid: Grid) {
    this.build = buildOf(grid);
    [this.yaw, this.pitch] = [this.build.yaw, this.build.pitch];
  }

  turnBy(yaw: number, pitch: number): void {
    this.yaw += yaw;
    this.pitch = clamp(this.pitch + pitch, -Math.PI / 2, Math.PI / 2);
    this.respite = RESPITE_SECONDS;
  }

  /** Returns true until the pose has come to rest. With infinite `seconds` it gets there at once. */
  follow(grid: Grid, action: Cell | undefined, isAtWork: boolean, seconds: number): boolean {
    const before = [this.yaw, this.pitch, this.front, this.emphasis];
    if (action !== this.action) {
      this.respite = this.secondsAtAction > DELIBERATE_SECONDS ? 0 : this.respite - this.secondsAtAction;
      [this.action, this.secondsAtAction] = [action, 0];
    }
    this.secondsAtAction += seconds;
    const isSettled = this.secondsAtAction > SETTLED_SECONDS;
    const share = 1 - Math.exp(-6 * seconds);
    if (action !== undefined) {
      this.average(grid, action, isSettled ? 1 : share / 2);
      this.front = approach(this.front, Math.round(this.mean.floor), share);
      if (this.respite <= 0 && !this.build.staysPut) this.turn(share, seconds, isSettled);
    }
    const isOnOneFloor =
      isAtWork && action !== undefined && Math.abs(this.mean.floor - grid.sheetOf(action)) < 0.2;
    this.emphasis = approach(
      this.emphasis,
      Number(isOnOneFloor && grid.floors > 1),
      share / (isSettled ? 1 : 4),
    );
    const after = [this.yaw, this.pitch, this.front, this.emphasis];
    return this.secondsAtAction <= DELIBERATE_SECONDS || after.some((value, i) => value !== before[i]);
  }

  private average(grid: Grid, action: Cell, share: number): void {
    const [x, y] = grid.placeOf(action);
    const { position, normal } = vertexAt(
      foldOf(grid, 1, () => 0),
      grid.sheetOf(action),
      { x: x + 0.5, y: y + 0.5 },
    );
    // A Möbius strip shows its maze on both sides, so the one that faces up and outward is taken.
    const outward =
      (normal[0] * position[0] + normal[2] * position[2]) / Math.hypot(position[0], position[2]);
    const sign = grid.wrap === 'mobius' && 2 * normal[1] + outward < 0 ? -1 : 1;
    const [right, up, out] = this.mean.normal.map((each, axis) => mixed(each, sign * normal[axis], share));
    const floor = grid.floors > 1 ? mixed(this.mean.floor, grid.sheetOf(action), share) : 0;
    this.mean = { normal: [right, up, out], floor };
  }

  private turn(share: number, seconds: number, isSettled: boolean): void {
    const [right, up, out] = this.mean.normal;
    const [around, [least, most]] = [Math.hypot(right, out), this.build.tilts];
    const focus = Math.hypot(around, up);
    const limited = (angle: number): number =>
      Math.abs(angle) < 0.004 ? 0 : clamp(angle * share * focus ** 2, -FASTEST * seconds, FASTEST * seconds);
    const beyond = (angle: number, slack: number): number => angle - clamp(angle, -slack, slack);

    const toYaw = Math.atan2(right, out) - this.yaw;
    // Toward a pole, it matters less from which side the action is seen.
    this.yaw += limited(beyond(Math.atan2(Math.sin(toYaw), Math.cos(toYaw)), (SLACK.yaw * focus) / around));
    if (!isSettled) this.yaw += SPIN * (1 - focus) * seconds;

    const rise = Math.atan2(up, around);
    const near = this.pitch + beyond(rise - this.pitch, SLACK.pitch);
    const isFromBelow = Math.abs(rise) > SLACK.pitch ? rise < 0 : (least === 0 ? near : this.pitch) < 0;
    const wanted = isFromBelow ? clamp(near, -most, -least) : clamp(near, least, most);
    this.pitch += limited(wanted - this.pitch);
  }
}

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

const approach = (from: number, to: number, share: number): number =>
  Math.abs(to - from) < 0.004 ? to : mixed(from, to, share);
