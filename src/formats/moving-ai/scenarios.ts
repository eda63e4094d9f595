import { type Cell, NONE } from '../../maze/grids/grid.ts';
import { Maze } from '../../maze/maze.ts';
import { quote, refuse } from '../../messages/message.ts';

/** A problem from a Moving AI .scen file. */
export interface Scenario {
  /** The name of the map's file, without any folder. */
  readonly map: string;
  /** The map's size, which the oldest files do not give. */
  readonly size?: readonly [width: number, height: number];
  readonly start: readonly [x: number, y: number];
  readonly goal: readonly [x: number, y: number];
  /** The published length of the shortest route, with diagonal moves. */
  readonly length: number;
}

/** Published lengths are rounded. */
const LENGTH_TOLERANCE = 0.01;
const MOST_SCENARIOS = 200_000;
/** Bucket, map, width and height if any, start, goal, length. A map's name may hold spaces. */
const LINE =
  /^\d+\s+(\S.{0,300}?)(?:\s+(\d+)\s+(\d+))?\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+(?:\.\d*)?(?:e[+-]?\d+)?)$/;

export function isScenarioList(text: string): boolean {
  const opening = text.slice(0, 500).trimStart();
  const [first] = opening.split(/[\r\n]/);
  return (
    /^version[ \t]+[\d.]+\s+\d+[ \t]+\S*[a-z]/i.test(opening) ||
    /\.map$/i.test(LINE.exec(first.trim())?.[1] ?? '')
  );
}

export const agreesWith = (scenario: Scenario, cost: number): boolean =>
  Math.abs(cost - scenario.length) <= LENGTH_TOLERANCE;

export function readScenarios(text: string): Scenario[] {
  if (!isScenarioList(text)) refuse('notScenarios');
  const lines = text.split('\n', MOST_SCENARIOS + 1);
  if (lines.length > MOST_SCENARIOS) refuse('tooManyScenarios', MOST_SCENARIOS);
  return lines.flatMap((untrimmed, i): Scenario[] => {
    const line = untrimmed.trim();
    if (line === '' || /^version/i.test(line)) return [];
    const fields = (line.length < 500 && LINE.exec(line)) || refuse('notAScenario', i + 1, quote(line));
    const [width, height, startX, startY, goalX, goalY, length] = fields.slice(2).map(Number);
    const size = fields[2] === undefined ? undefined : ([width, height] as const);
    return [
      { map: fields[1].replace(/.*[/\\]/, ''), size, start: [startX, startY], goal: [goalX, goalY], length },
    ];
  });
}

const endsOn = ({ grid }: Maze, { start, goal }: Scenario): Cell[] =>
  [start, goal].map(([x, y]) => grid.cellAt(x, y));

function hasSizeFor(map: Maze, scenario: Scenario): boolean {
  const [width, height] = scenario.size ?? [map.width, map.height];
  const isGrid = map.kind === 'blocks' && map.grid.descriptor.isSquareLattice;
  return isGrid && map.width === width && map.height === height && !endsOn(map, scenario).includes(NONE);
}

/** A copy such as "arena (1).map" still has its name. */
export const namesMap = ({ map }: Scenario, fileName: string): boolean =>
  fileName.toLowerCase().replace(/.*[/\\]|(?: ?\(\d+\))?\.\w+$/g, '') ===
  map.toLowerCase().replace(/\.\w+$/, '');

/**
 * The scenarios that are for this map: by its file's name or, since files get renamed, because every end is
 * on its floor.
 */
export function scenariosFor(map: Maze, list: readonly Scenario[], fileName = ''): readonly Scenario[] {
  const named = list.filter((scenario) => namesMap(scenario, fileName) && hasSizeFor(map, scenario));
  const fits = (scenario: Scenario): boolean =>
    hasSizeFor(map, scenario) && endsOn(map, scenario).every((cell) => map.isFloor(cell));
  return named.length > 0 || !list.every(fits) ? named : list;
}

/** The map with a scenario's ends and diagonal moves. The two mazes share their arrays. */
export function withScenario(map: Maze, scenario: Scenario): Maze {
  if (!hasSizeFor(map, scenario))
    refuse('scenarioForOtherMap', quote(scenario.map), scenario.size?.join(' × '));
  const [start, goal] = endsOn(map, scenario);
  const blocked = [start, goal].find((cell) => !map.isFloor(cell));
  if (blocked !== undefined) refuse('scenarioEndBlocked', map.grid.column(blocked), map.grid.row(blocked));
  return Maze.from({ ...map.toData(), start, goals: [goal], openings: [], diagonal: true });
}
