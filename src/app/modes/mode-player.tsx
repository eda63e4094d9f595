import type { VNode } from 'preact';
import { tweaksIn } from '../../algorithms/tweaks.ts';
import { STEPS_PER_SECOND } from '../../views/playback-options.ts';
import type { MazeDocument } from '../document/document.ts';
import { isInHand } from '../document/hand.ts';
import { type ModeName, SETTINGS, type Settings } from '../document/settings.ts';
import { Melt } from '../player/melt.ts';
import { Player } from '../player/player.ts';
import type { Playlist } from '../player/run.ts';
import { onTransportKey } from '../player/transport.tsx';
import { words } from '../text/words.ts';
import { Segmented } from '../ui/buttons.tsx';
import { runKey } from '../ui/keys.ts';
import { Lazy } from '../ui/lazy.ts';

const algorithmWords = new Lazy(async () => Object.assign(words, await words.loadAlgorithms()));

/** Tells whether the words of the algorithms in use are at hand. If not, it fetches them, and an effect that asked runs again. */
const hasWordsFor = ({ generator, solver }: Settings): boolean =>
  (generator in words.generators && solver in words.solvers) || algorithmWords.value !== undefined;

/** A player that plays while its mode is the current one, with the document's settings and bookmark. */
export class ModePlayer extends Player {
  constructor(
    private readonly doc: MazeDocument,
    mode: ModeName,
    playlist: () => Playlist,
  ) {
    super({
      playlist: () => (doc.mode === mode && hasWordsFor(doc.settings) ? playlist() : undefined),
      settings: () => doc.settings,
      bookmark: () => doc.bookmarkOf(mode),
      keepBookmark: (bookmark) => doc.setBookmark(mode, bookmark),
      tweaks: () => tweaksIn(doc.settings),
      isInHand: () => isInHand.peek(),
      melt: new Melt(),
    });
  }

  /** The keys for notable steps work only with `onNoNotable`, which is called when there is no further such step. */
  onKey(event: KeyboardEvent, onNoNotable?: (direction: -1 | 1) => void): boolean {
    const [back, on] = ([-1, 1] as const).map(
      (direction) => () => this.jumpToNotable(direction) || onNoNotable?.(direction),
    );
    const keys = {
      ...(onNoNotable && { ',': back, '，': back, PageUp: back, '.': on, '。': on, PageDown: on }),
      ...(this.playlist.value?.tree && { t: () => this.showNext() }),
      ArrowUp: () => this.scaleSpeed(2),
      ArrowDown: () => this.scaleSpeed(0.5),
    };
    return runKey(event, keys) || onTransportKey(this, event);
  }

  private showNext(): void {
    const { choices } = SETTINGS.show;
    this.doc.change({ show: choices[(choices.indexOf(this.doc.settings.show) + 1) % choices.length] });
  }

  private scaleSpeed(factor: number): void {
    const speed = STEPS_PER_SECOND.nearest?.((this.stepsPerSecond * factor).toPrecision(2));
    if (speed !== undefined) this.doc.change({ speed });
  }
}

export const ShowSwitch = ({ doc }: { doc: MazeDocument }): VNode => (
  <Segmented
    label={words.explainer.showLabel}
    names={words.explainer.shows}
    chosen={doc.settings.show}
    choose={(show) => doc.change({ show })}
  />
);
