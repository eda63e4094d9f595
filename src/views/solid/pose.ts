import { foldOf, mixed } from '../../maze/grids/folding.ts';
import type { Cell, Grid } from '../../maze/grids/grid.ts';
import { attentionOn, type Build, buildOf } from './builds.ts';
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
  /** How far each floor has come to the front. The shares add up to 1, and are equal while no floor has the action to itself. */
  attention: readonly number[];
  private readonly build: Build;
  private action: Cell | undefined;
  /** The mean of the latest actions' normals, which is short if they were scattered, and their shares by floor. */
  private normal: readonly number[] = [0, 0, 0];
  private byFloor: readonly number[];
  private secondsAtAction = Number.POSITIVE_INFINITY;
  private respite = 0;

  constructor(grid: Grid) {
    this.build = buildOf(grid);
    [this.yaw, this.pitch] = [this.build.yaw, this.build.pitch];
    this.attention = this.byFloor = evenly(grid);
  }

  turnBy(yaw: number, pitch: number): void {
    this.yaw += yaw;
    this.pitch = clamp(this.pitch + pitch, -Math.PI / 2, Math.PI / 2);
    this.respite = RESPITE_SECONDS;
  }

  /** Returns true until the pose has come to rest. With infinite `seconds` it gets there at once. */
  follow(grid: Grid, action: Cell | undefined, isAtWork: boolean, seconds: number): boolean {
    const before = [this.yaw, this.pitch, ...this.attention];
    if (action !== this.action) {
      this.respite = this.secondsAtAction > DELIBERATE_SECONDS ? 0 : this.respite - this.secondsAtAction;
      [this.action, this.secondsAtAction] = [action, 0];
    }
    this.secondsAtAction += seconds;
    const isSettled = this.secondsAtAction > SETTLED_SECONDS;
    const share = 1 - Math.exp(-6 * seconds);
    const weight = isSettled ? 1 : share / 2;
    if (action !== undefined) {
      this.normal = blended(this.normal, normalAt(grid, action), weight);
      if (this.respite <= 0 && !this.build.staysPut) this.turn(share, seconds, isSettled);
    }
    const hasFloor = isAtWork && action !== undefined && grid.floors > 1;
    this.byFloor = blended(
      this.byFloor,
      hasFloor ? attentionOn(grid.sheetOf(action), grid) : evenly(grid),
      weight,
    );
    const isThere = this.byFloor.every((each, floor) => Math.abs(each - this.attention[floor]) < 0.004);
    this.attention = isThere ? this.byFloor : blended(this.attention, this.byFloor, share);
    const after = [this.yaw, this.pitch, ...this.attention];
    return this.secondsAtAction <= DELIBERATE_SECONDS || after.some((value, i) => value !== before[i]);
  }

  private turn(share: number, seconds: number, isSettled: boolean): void {
    const [right, up, out] = this.normal;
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

const blended = (from: readonly number[], to: readonly number[], share: number): readonly number[] =>
  share === 1 ? to : from.map((each, i) => mixed(each, to[i], share));

const evenly = ({ floors }: Grid): number[] => new Array<number>(floors).fill(1 / floors);

function normalAt(grid: Grid, cell: Cell): readonly number[] {
  const [x, y] = grid.placeOf(cell);
  const { position, normal } = vertexAt(foldOf(grid, 1), grid.sheetOf(cell), { x: x + 0.5, y: y + 0.5 });
  // A Möbius strip shows its maze on both sides, so the one that faces up and outward is taken.
  const outward = (normal[0] * position[0] + normal[2] * position[2]) / Math.hypot(position[0], position[2]);
  return grid.wrap === 'mobius' && 2 * normal[1] + outward < 0 ? normal.map((each) => -each) : normal;
}
