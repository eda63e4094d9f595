import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { range } from '../../algorithms/common/options.ts';
import { cheapestCostIn } from '../../analysis/background.ts';
import {
  agreesWith,
  namesMap,
  type Scenario,
  scenariosFor,
  withScenario,
} from '../../formats/moving-ai/scenarios.ts';
import type { Maze } from '../../maze/maze.ts';
import { message, quote, reasonOf } from '../../messages/message.ts';
import type { Gesture, MazeDocument } from '../document/document.ts';
import { OwnMaze } from '../document/own-maze.ts';
import { readLeniently, SETTINGS } from '../document/settings.ts';
import { tabStorage } from '../document/storage.ts';
import type { Panel } from '../panel/panel.ts';
import { say, words } from '../text/words.ts';
import type { Toasts } from '../ui/toasts.tsx';
import { wallsKey } from './walls-key.ts';

/** A list of scenarios, and the one map that it belongs to. */
interface ListForMap {
  readonly walls: string;
  readonly list: readonly Scenario[];
}

const LIST_KEY = 'mazescope.scenarios';
const NUMBER_KEY = 'mazescope.scenario';

/** Steps through a Moving AI scenario list on its map, with our length beside the published one. */
export class ScenarioFolder {
  /** A scenario list waits here until its map is opened. */
  private waiting: readonly Scenario[] = [];
  private readonly bound = signal(restored());
  /** The current scenario's number, from 1. */
  private readonly number = signal(Number(tabStorage.get(NUMBER_KEY) ?? 1));
  /** The name of the file that the last maze came from. */
  private opened: { readonly walls: string; readonly name: string | undefined } | undefined;
  /** The current scenario, as long as the maze has the walls of the list's map. */
  private readonly scenario = computed(() => {
    const { own } = this.needs.doc;
    const bound = this.bound.value;
    return own && bound && wallsKey(own) === bound.walls ? bound.list[this.number.value - 1] : undefined;
  });
  private readonly lengths = signal('');

  constructor(private readonly needs: { doc: MazeDocument; panel: Panel; toasts: Toasts }) {
    const { doc, panel } = needs;
    const text = words.opening;
    const folder = panel.addFolderOnTop(text.scenarios, () => this.scenario.value !== undefined);
    const count = (): number => this.bound.value?.list.length ?? 1;
    const choose = (given: unknown, gesture?: Gesture): void =>
      this.show(
        readLeniently(range(1, 1, count(), 'whole'), text.scenario, given, this.number.value, doc.report),
        gesture,
      );
    folder.slider(
      { label: text.scenario, get: () => this.number.value, set: choose },
      {
        toShare: (number) => (number - 1) / Math.max(1, count() - 1),
        fromShare: (share) => Math.round(1 + share * (count() - 1)),
        next: (number, direction) => Math.min(count(), Math.max(1, number + direction)),
      },
    );
    folder.note(() => this.verdict()).classList.add('is-remark');
    effect(() => {
      const scenario = this.scenario.value;
      return untracked(() => scenario && this.compareLengths(scenario));
    });
  }

  offer(list: readonly Scenario[]): void {
    this.waiting = list;
  }

  /** Tries a list that came without a map on the current maze. If they do not match, the list waits for the next maze. */
  tryOnCurrentMaze(): void {
    const { doc, toasts } = this.needs;
    const { own } = doc;
    const name = own && this.opened?.walls === wallsKey(own) ? this.opened.name : undefined;
    const { hasBegun, remark } = own ? this.meet(own, name) : {};
    toasts.tell(hasBegun && remark ? remark : words.opening.needsMap(this.waiting[0].map));
  }

  /** Call when a maze has been opened. If the waiting list is for that maze, its first scenario is shown. */
  meet(map: Maze, name: string | undefined): { hasBegun: boolean; remark?: string } {
    const { waiting } = this;
    const { doc } = this.needs;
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
    const bound = { walls: wallsKey(map), list };
    tabStorage.remove(LIST_KEY);
    tabStorage.set(LIST_KEY, JSON.stringify(bound));
    batch(() => {
      this.bound.value = bound;
      this.setNumber(first + 1);
      doc.open(new OwnMaze(withScenario(map, list[first])));
      doc.change({ solver: 'astar', heuristic: 'auto', weight: 1 });
    });
    const isRenamed = name !== undefined && !namesMap(list[0], name);
    const doubt = isRenamed ? [say(message('scenarioNamesOtherMap', quote(list[0].map)))] : [];
    return { hasBegun: true, remark: words.sentences([text.scenariosOpened(list.length), ...doubt]) };
  }

  private setNumber(number: number): void {
    this.number.value = number;
    tabStorage.set(NUMBER_KEY, String(number));
  }

  /** Selects a scenario, even one that cannot be run, so that the arrow keys can go on past it. */
  private show(number: number, gesture?: Gesture): void {
    const { doc } = this.needs;
    batch(() => {
      this.setNumber(number);
      const scenario = this.scenario.value;
      if (!doc.own || !scenario || faultOf(doc.own, scenario)) return;
      doc.setOwn(new OwnMaze(withScenario(doc.own, scenario)), gesture);
      for (const mode of SETTINGS.mode.choices) doc.setBookmark(mode, {});
    });
  }

  private verdict(): string | undefined {
    const [scenario, map] = [this.scenario.value, this.needs.doc.own];
    if (!scenario || !map) return undefined;
    const fault = faultOf(map, scenario);
    if (fault) return fault;
    const meant = withScenario(map, scenario);
    const isAsMeant = map.diagonal && map.start === meant.start && map.goals.join() === meant.goals.join();
    return words.sentences([this.lengths.value, isAsMeant ? '' : words.opening.notAsInScenario]);
  }

  /** The search runs in a worker, since a large map would stall the page. Returns a function that ends it. */
  private compareLengths(scenario: Scenario): (() => void) | undefined {
    const map = this.needs.doc.own;
    if (!map || faultOf(map, scenario)) return undefined;
    const text = words.opening;
    const published = scenario.length.toFixed(2);
    const search = new AbortController();
    const describe = (cost: number): string => {
      const agrees = agreesWith(scenario, cost);
      const lengths = text.lengths(Number.isFinite(cost) ? cost.toFixed(2) : '∞', published, agrees);
      return words.sentences([lengths, agrees ? '' : say(message('scenarioRule'))]);
    };
    this.lengths.value = text.publishedLength(published);
    void cheapestCostIn(withScenario(map, scenario), search.signal)
      .then(describe, (error) => say(reasonOf(error)))
      .then((result) => {
        if (!search.signal.aborted) this.lengths.value = result;
      });
    return () => search.abort();
  }
}

function faultOf(map: Maze, scenario: Scenario): string | undefined {
  try {
    return void withScenario(map, scenario);
  } catch (error) {
    return say(reasonOf(error));
  }
}

/** Returns the list from before a reload, if the tab's storage could keep it. */
function restored(): ListForMap | undefined {
  const bound = tabStorage.getJson(LIST_KEY) as ListForMap | undefined;
  return Array.isArray(bound?.list) ? bound : undefined;
}
