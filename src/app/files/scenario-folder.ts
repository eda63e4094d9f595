import { range } from '../../algorithms/options.ts';
import { type Cancel, findCheapestCost } from '../../analysis/background.ts';
import {
  agreesWith,
  namesMap,
  type Scenario,
  scenariosFor,
  withScenario,
} from '../../formats/moving-ai/scenarios.ts';
import type { Maze } from '../../maze/maze.ts';
import { message, quote, reasonOf } from '../../messages/message.ts';
import { readLeniently } from '../document/settings.ts';
import type { Context } from '../modes/mode.ts';
import type { Panel } from '../panel/panel.ts';
import { say, words } from '../text/words.ts';
import { wallsKey } from './walls-key.ts';

/** A list of scenarios, and the one map that it belongs to. */
interface Bound {
  readonly walls: string;
  readonly list: readonly Scenario[];
  /** From 1. */
  number: number;
}

const LIST_KEY = 'mazescope.scenarios';
const NUMBER_KEY = 'mazescope.scenario';

/** Steps through a Moving AI scenario list on its map, with our length beside the published one. */
export class ScenarioFolder {
  /** A list that has yet to meet its map. */
  private waiting: readonly Scenario[] = [];
  private bound = restored();
  /** The name of the file that the last maze came from. */
  private opened: { readonly walls: string; readonly name: string | undefined } | undefined;
  private search: { readonly scenario: Scenario; result: string; cancel?: Cancel } | undefined;

  constructor(
    private readonly context: Context,
    panel: Panel,
  ) {
    const text = words.opening;
    const folder = panel.addFolderOnTop(text.scenarios, () => this.map !== undefined);
    const count = (): number => this.bound?.list.length ?? 1;
    const current = (): number => this.bound?.number ?? 1;
    const choose = (given: unknown): void =>
      this.show(
        readLeniently(range(1, 1, count(), 'whole'), text.scenario, given, current(), context.toasts.warn),
      );
    folder.slider(
      { label: text.scenario, get: current, set: choose },
      {
        toShare: (number) => (number - 1) / Math.max(1, count() - 1),
        fromShare: (share) => Math.round(1 + share * (count() - 1)),
        next: (number, direction) => Math.min(count(), Math.max(1, number + direction)),
      },
    );
    folder.note(() => this.verdict()).classList.add('is-quiet');
  }

  /** The current maze, for as long as it has the walls of the list's map. */
  private get map(): Maze | undefined {
    const { own } = this.context.source;
    return own && this.bound && wallsKey(own) === this.bound.walls ? own : undefined;
  }

  offer(list: readonly Scenario[]): void {
    this.waiting = list;
  }

  /** For a list that came without a map: it goes with the current maze, or waits for the next. */
  tryOnCurrentMaze(): void {
    const { source, toasts } = this.context;
    const { own } = source;
    const name = own && this.opened?.walls === wallsKey(own) ? this.opened.name : undefined;
    const { hasBegun, remark } = own ? this.meet(own, name) : { hasBegun: false, remark: undefined };
    toasts.tell(hasBegun && remark ? remark : words.opening.needsMap(this.waiting[0].map));
  }

  /** A maze has been opened. If the waiting list is for it, this shows it with the first scenario. */
  meet(map: Maze, name: string | undefined): { hasBegun: boolean; remark?: string } {
    const { waiting, context } = this;
    const text = words.opening;
    this.opened = { walls: wallsKey(map), name };
    if (waiting.length === 0) return { hasBegun: false };
    const list = scenariosFor(map, waiting, name);
    const first = list.findIndex((scenario) => faultOf(map, scenario) === undefined);
    if (first < 0) {
      const fault = list.length > 0 ? faultOf(map, list[0]) : undefined;
      return { hasBegun: false, remark: fault ?? text.scenariosLeft(waiting[0].map) };
    }
    this.waiting = [];
    this.bound = { walls: wallsKey(map), list, number: first + 1 };
    remember(LIST_KEY, JSON.stringify(this.bound));
    this.show(first + 1, map);
    context.store.update({ solver: 'astar', heuristic: 'auto' });
    context.stage.fit();
    const isRenamed = name !== undefined && !namesMap(list[0], name);
    const doubt = isRenamed ? [say(message('scenarioNamesOtherMap', quote(list[0].map)))] : [];
    return { hasBegun: true, remark: words.sentences([text.scenariosOpened(list.length), ...doubt]) };
  }

  /** A scenario that cannot be run is still stepped onto, so that the keys can go on past it. */
  private show(number: number, map = this.map): void {
    const { bound, context } = this;
    if (!bound || !map) return;
    bound.number = number;
    remember(NUMBER_KEY, String(number));
    const scenario = bound.list[number - 1];
    if (faultOf(map, scenario) === undefined) {
      context.keeper.show(withScenario(map, scenario), 'opened');
      context.replay();
    }
    context.refreshPanel();
  }

  private verdict(): string | undefined {
    const { bound, map } = this;
    if (!bound || !map) return undefined;
    const scenario = bound.list[bound.number - 1];
    const fault = faultOf(map, scenario);
    if (fault) return fault;
    const meant = withScenario(map, scenario);
    if (this.search?.scenario !== scenario) this.compareLengths(meant, scenario);
    const isAsMeant = map.diagonal && map.start === meant.start && map.goals.join() === meant.goals.join();
    return words.sentences([
      this.search?.result ?? '',
      ...(isAsMeant ? [] : [words.opening.notAsInScenario]),
    ]);
  }

  /** The search runs in a worker: a large map would stall the page. */
  private compareLengths(maze: Maze, scenario: Scenario): void {
    const text = words.opening;
    const published = scenario.length.toFixed(2);
    this.search?.cancel?.();
    const search: typeof this.search = { scenario, result: text.publishedLength(published) };
    const conclude = (...sentences: string[]): void => {
      search.result = words.sentences(sentences);
      this.context.refreshPanel();
    };
    search.cancel = findCheapestCost(
      maze,
      (cost) => {
        const agrees = agreesWith(scenario, cost);
        const lengths = text.lengths(Number.isFinite(cost) ? cost.toFixed(2) : '∞', published, agrees);
        conclude(lengths, ...(agrees ? [] : [say(message('scenarioRule'))]));
      },
      () => conclude(say(message('workerFailed'))),
    );
    this.search = search;
  }
}

function faultOf(map: Maze, scenario: Scenario): string | undefined {
  try {
    return void withScenario(map, scenario);
  } catch (error) {
    return say(reasonOf(error));
  }
}

/** For a reload. Where storage is full or blocked, the list lasts as long as the page. */
function remember(key: string, value: string): void {
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, value);
  } catch {}
}

function restored(): Bound | undefined {
  try {
    const { walls, list }: Bound = JSON.parse(sessionStorage.getItem(LIST_KEY) ?? '');
    const number = Number(sessionStorage.getItem(NUMBER_KEY));
    return { walls, list, number: list[number - 1] ? number : 1 };
  } catch {
    return undefined;
  }
}
