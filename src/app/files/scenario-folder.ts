import { range } from '../../engine/options.ts';
import { agreesWith, type Scenario, withScenario } from '../../formats/moving-ai/scenarios.ts';
import type { Maze } from '../../maze/maze.ts';
import { message, reasonOf } from '../../messages/message.ts';
import { type Cancel, findCheapestCost } from '../../playback/analysis/analyst.ts';
import type { Context } from '../mode.ts';
import type { Panel } from '../panel/panel.ts';
import { readLeniently } from '../settings.ts';
import { say, words } from '../text/words.ts';

/** Steps through a Moving AI scenario list on its map, with our length beside the published one. */
export class ScenarioFolder {
  private list: readonly Scenario[] = [];
  /** The folder shows for as long as this maze does. */
  private shown: { readonly maze: Maze; readonly number: number; result: string } | undefined;
  private cancelSearch: Cancel | undefined;

  constructor(
    private readonly context: Context,
    panel: Panel,
  ) {
    const text = words.opening;
    const folder = panel.addFolderOnTop(text.scenarios, () => this.isShowing);
    const last = (): number => Math.max(2, this.list.length);
    folder.slider(
      {
        label: text.scenario,
        get: () => this.shown?.number ?? 1,
        set: (given) => {
          const option = range(1, 1, this.list.length, 'whole');
          const number = readLeniently(
            option,
            text.scenario,
            given,
            this.shown?.number ?? 1,
            context.toasts.warn,
          );
          if (this.shown) this.show(this.shown.maze, number, context.toasts.warn);
        },
      },
      {
        toShare: (number) => (number - 1) / (last() - 1),
        fromShare: (share) => Math.min(this.list.length, Math.round(1 + share * (last() - 1))),
      },
    );
    folder.note(() => this.shown?.result).classList.add('is-quiet');
  }

  private get isShowing(): boolean {
    return this.shown !== undefined && this.shown.maze === this.context.source.own;
  }

  use(list: readonly Scenario[]): void {
    this.list = list;
  }

  /** False if no scenarios are waiting for this map. */
  begin(map: Maze, onFault: (fault: string) => void = () => {}): boolean {
    if (this.list.length === 0 || !this.show(map, 1, onFault)) return false;
    this.context.store.update({ solver: 'astar', heuristic: 'auto' });
    this.context.stage.fit();
    this.context.toasts.tell(words.opening.scenariosOpened(this.list.length, map.width, map.height));
    return true;
  }

  /** For a list that came without its map: it goes with the current maze, or waits for the next. */
  announce(): void {
    const { source, toasts } = this.context;
    const waits = (fault = ''): void => toasts.tell(words.sentences([fault, words.opening.needsMap]));
    if (source.own) this.begin(source.own, waits);
    else waits();
  }

  /** The search runs in a worker: a large map would stall the page. */
  private compareLengths(maze: Maze, number: number, scenario: Scenario): void {
    const published = scenario.length.toFixed(2);
    const shown = { maze, number, result: words.opening.publishedLength(published) };
    const conclude = (result: string): void => {
      shown.result = result;
      this.context.refreshPanel();
    };
    this.shown = shown;
    this.cancelSearch?.();
    this.cancelSearch = findCheapestCost(
      maze,
      (cost) => {
        const ours = Number.isFinite(cost) ? cost.toFixed(2) : '∞';
        conclude(words.opening.lengths(ours, published, agreesWith(scenario, cost)));
      },
      () => conclude(say(message('workerFailed'))),
    );
  }

  private show(map: Maze, number: number, onFault: (fault: string) => void): boolean {
    const scenario = this.list[number - 1];
    try {
      const maze = withScenario(map, scenario);
      this.compareLengths(maze, number, scenario);
      this.context.keeper.show(maze, 'opened');
      this.context.replay();
      return true;
    } catch (error) {
      onFault(say(reasonOf(error)));
      return false;
    }
  }
}
