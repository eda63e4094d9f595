import { readEnd } from '../../maze/ends.ts';
import { Maze } from '../../maze/maze.ts';
import { quote, refuse } from '../../messages/message.ts';

/** One problem from a Moving AI .scen file. */
export interface Scenario {
  readonly map: string;
  readonly width: number;
  readonly height: number;
  readonly start: readonly [x: number, y: number];
  readonly goal: readonly [x: number, y: number];
  /** The published length of the shortest route, with diagonal moves. */
  readonly length: number;
}

/** Published lengths are rounded. */
const LENGTH_TOLERANCE = 0.01;
const MOST_SCENARIOS = 200_000;
/** Bucket, map, width, height, start, goal, length. A map's name may hold spaces. */
const LINE = /^\d+\s+(\S.{0,300}?)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+(?:\.\d*)?)$/;

export const isScenarioList = (text: string): boolean =>
  /^\s{0,99}version[ \t]+[\d.]+\s+\d+[ \t]+\S*[a-z]/i.test(text);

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
    return [{ map: fields[1], width, height, start: [startX, startY], goal: [goalX, goalY], length }];
  });
}

/** The map with a scenario's ends and diagonal moves. It shares the map's cells. */
export function withScenario(map: Maze, scenario: Scenario): Maze {
  const { width, height } = scenario;
  if (map.kind !== 'blocks' || map.shape !== 'square' || map.width !== width || map.height !== height)
    refuse('scenarioForOtherMap', quote(scenario.map.split('/').at(-1)), width, height);
  const [start, goal] = [readEnd(map, 'start', scenario.start), readEnd(map, 'goal', scenario.goal)];
  return Maze.from({ ...map.toData(), start, goals: [goal], openings: [], diagonal: true });
}
