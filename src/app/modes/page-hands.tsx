import { computed, effect, signal, untracked } from '@preact/signals';
import type { VNode } from 'preact';
import { writeOverrules } from '../../algorithms/tweaks.ts';
import type { Recording } from '../../timeline/recording.ts';
import { isInHand } from '../document/hand.ts';
import { NO_TWEAKS } from '../document/outdated-tweaks.ts';
import { words } from '../text/words.ts';
import { Handles } from '../touch/handles.tsx';
import { Hands } from '../touch/hands.ts';
import { IconButton } from '../ui/icons.tsx';
import { isTouchOnly } from '../ui/media.ts';
import { currentPalette } from '../ui/theme.ts';
import type { Mode, Parts } from './mode.ts';

/** Hands on the document's maze, in every mode that lets it be touched. */
export class PageHands extends Hands {
  readonly view: VNode;
  private readonly hasBeenUsed = signal(false);

  constructor(
    private readonly parts: Parts,
    private readonly mode: () => Mode | undefined,
  ) {
    const { doc, current, stage, toasts } = parts;
    const isTouchable = computed(() => mode()?.isTouchable === true);
    super({
      edited: () => (isTouchable.value ? current.edited : undefined),
      setEdits: (edits, gesture) => doc.change({ edits }, gesture),
      palette: currentPalette,
    });
    this.view = (
      <>
        <Handles
          hands={this}
          stage={stage}
          click={(cell, view) => stage.click(view.grid.center(cell), view)}
        />
        <this.Hint />
      </>
    );
    effect(() => {
      if (doc.settings.edits !== '') this.hasBeenUsed.value = true;
    });
    // What does not fit in the middle of a drag may fit again at its end.
    const misfits = computed(() => (isInHand.value ? undefined : this.fittingTweaks()));
    effect(
      () => void (misfits.value && queueMicrotask(() => misfits.value && doc.keepFitting(misfits.value))),
    );
    effect(() => {
      const news = doc.dropped.value.map((name) => words.touch.dropped[name === 'edits' ? name : 'choices']);
      if (news.length > 0) untracked(() => toasts.tell(words.sentences([...new Set(news)])));
    });
  }

  /** Each tweak that has parts which do not fit, without those parts. Undefined if all fit. */
  private fittingTweaks(): Partial<typeof NO_TWEAKS> | undefined {
    const { doc, current } = this.parts;
    const solving = doc.mode === 'watch' ? this.mode()?.player?.playlist.value?.tree?.solving : undefined;
    const fitting = {
      edits: current.edited?.edits,
      picks: followedIn(current.generation),
      turns: followedIn(solving),
    };
    const changed = Object.entries(fitting).filter(
      ([name, text]) => text !== undefined && text.length < doc.settings[name as keyof typeof fitting].length,
    );
    return changed.length > 0 ? Object.fromEntries(changed) : undefined;
  }

  private readonly Hint = (): VNode | null => {
    const { lesson, present, embed } = this.parts.doc.settings;
    const isFlooded = this.mode()?.player?.narration.value?.stage === 'flooded';
    if (!this.maze || !isFlooded || this.hasBeenUsed.value || lesson || present || embed) return null;
    if (this.parts.stage.canFold.value && this.parts.doc.settings.fold > 0)
      return <p class="edits-line">{words.touch.hintOnSolid}</p>;
    return <p class="edits-line">{words.touch[isTouchOnly.value ? 'hintForFingers' : 'hint']}</p>;
  };

  /** The header's buttons for the way back, once there is something to go back from. */
  readonly WayBack = (): VNode | null => {
    const { doc, stage } = this.parts;
    const { edits, picks, turns, mode } = doc.settings;
    if (edits + picks + turns === '' || !(this.maze || mode === 'watch')) return null;
    const { undo } = words.touch;
    // Edits go first, since taking back a generator's choices changes the whole maze.
    const [clear, cleared] = edits
      ? [words.touch.clear, { edits: '' }]
      : [words.touch.clearChoices, NO_TWEAKS];
    return (
      <div class="way-back row">
        <IconButton
          icon="undo"
          label={undo}
          keys="Ctrl+Z"
          disabled={!doc.history.can(-1)}
          onClick={() => doc.go(-1)}
        />
        <IconButton icon="trash" label={clear} onClick={() => [stage.focus(), doc.change(cleared)]}>
          <span>{clear}</span>
        </IconButton>
      </div>
    );
  };
}

/** The overrules that a finished run could follow, as text. */
function followedIn(recording: Recording | undefined): string | undefined {
  const { job, isComplete, failure, steered = [] } = recording ?? {};
  const overrules = job?.kind === 'program' ? undefined : job?.overrules;
  if (!overrules || !isComplete || failure) return undefined;
  return writeOverrules(Object.fromEntries(steered.map((step) => [step, overrules[step]])));
}
