// A developer's own algorithm comes as a list of the library's events. Carrying them out on ordinary containers makes
// a run like any other, which can be recorded, drawn and played backwards.
import type { Steps } from '../algorithms/common/algorithm.ts';
import type { Display, Moment, Views } from '../algorithms/common/display.ts';
import { cellsLookedAt, type MazeEvent } from '../algorithms/common/events.ts';
import type { Containers } from '../containers/containers.ts';
import { FLOOR, Maze, SOLID } from '../maze/maze.ts';
import { quote, reasonOf, refuse } from '../messages/message.ts';
import { type Reports, recordSteps } from '../timeline/recorder/record.ts';
import { EventActor } from './event-actor.ts';
import type { FigureEvent } from './types.ts';

/** An endless generator function must not take the host page down. */
const MOST_EVENTS = 2_000_000;
const BUILDING: readonly string[] = ['wall-removal', 'wall-addition', 'tree', 'terrain'];
const WALKING: readonly string[] = ['move', 'wander', 'backtrack'];

let lists = 0;

const isKnown = (event: FigureEvent | undefined): boolean =>
  typeof cellsLookedAt(event?.type as MazeEvent['type']) === 'number';

/** The events of one algorithm, and what can be told of it from all of them together. */
export class OwnEvents {
  /** Tells these events from any others, since recordings are told apart by the names in their jobs. */
  readonly name = `events ${++lists}`;
  readonly all: FigureEvent[] = [];
  /** Events that change walls build a maze from a blank grid. Others solve the figure's maze. */
  readonly builds: boolean;
  readonly display: Display;
  private readonly types: ReadonlySet<string>;

  /** Throws an InputError if `events` is no list of events, and passes on whatever their iterator throws. */
  constructor(events: Iterable<FigureEvent>) {
    if (typeof events !== 'object' || !(Symbol.iterator in events)) refuse('notEvents', quote(events));
    for (const event of events)
      if (this.all.push({ ...event }) > MOST_EVENTS) refuse('tooManyEvents', MOST_EVENTS);
    // Types that a later release adds are passed over, but a list of nothing else is a mistake.
    if (this.all.length > 0 && !this.all.some(isKnown)) refuse('notAStepType', quote(this.all[0].type));
    this.types = new Set(this.all.map(({ type }) => type));
    this.builds = BUILDING.some((type) => this.types.has(type));
    this.display = this.displayOf();
  }

  /** Records the events on a maze. If they build one, they begin with only its grid, its outline and its ends. */
  *record(given: Maze): Reports {
    const maze = this.builds ? this.blankOf(given) : given;
    try {
      yield* recordSteps(maze, this.display, (make) => this.steps(maze, make));
      yield { kind: 'generated', maze: maze.toData() };
    } catch (error) {
      yield { kind: 'failed', reason: reasonOf(error) };
    }
  }

  private blankOf(given: Maze): Maze {
    const kind = this.types.has('terrain') ? 'blocks' : 'walls';
    const ground = given.ground.map((each) => (each === SOLID ? FLOOR : each));
    const maze = Maze.from({ ...given.toData(), kind, ground, open: new Uint8Array(given.cellCount) });
    const firstChange = this.all.find(({ type }) => BUILDING.includes(type))?.type;
    if (kind === 'blocks' || firstChange === 'wall-addition') maze.removeAllWalls();
    return maze;
  }

  private displayOf(): Display {
    const { types } = this;
    const hasWalker = WALKING.some((type) => types.has(type));
    return {
      styles: {
        rock: { draw: 'rock' },
        ...(types.has('region-pick') ? { regions: { draw: 'tints' } } : { carved: { fill: 'carved' } }),
        glanced: { fill: 'glanced' },
        visited: { fill: 'visited' },
        ...(!this.builds && { walked: { fill: 'abandoned' } }),
        filled: { fill: 'filled' },
        frontier: { fill: 'frontier' },
        parents: { draw: 'branches' },
        crossroads: { draw: 'rings' },
        route: { fill: 'trail', draw: 'route' },
      },
      statistics: {},
      counters: [],
      legend: {},
      notable: [''],
      values: types.has('flood')
        ? { distance: (now, cell) => (now as Moment & Views<'distances'>).distances.numberAt(cell) }
        : undefined,
      hasWalker,
    };
  }

  private *steps(maze: Maze, make: Containers): Steps {
    const actor = new EventActor(maze, make, this.types.has('backtrack'));
    let idle: MazeEvent = { type: 'survey', cell: maze.start, line: 0 };
    for (const [i, given] of this.all.entries()) {
      const event: MazeEvent = isKnown(given) ? { ...given, line: 0 } : idle;
      actor.carryOut(event, i + 1);
      idle = { type: 'survey', cell: 'cell' in event ? event.cell : event.to, line: 0 };
      yield event;
    }
    // A generator's last walk is no part of its maze, unless a solver has come after it.
    const last = this.all.findLast(({ type }) => [...BUILDING, 'move', 'route'].includes(type));
    if (last && BUILDING.includes(last.type)) actor.endWalk();
  }
}
