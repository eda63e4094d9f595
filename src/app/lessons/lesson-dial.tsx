import type { VNode } from 'preact';
import { DIALS, type DialName } from '../../algorithms/catalogue.ts';
import type { Dial } from '../../algorithms/common/dials.ts';
import type { MazeDocument } from '../document/document.ts';
import { takeInHand } from '../document/hand.ts';
import { Figures, solverFigures } from '../panel/figures.tsx';
import type { Player } from '../player/player.ts';
import { words } from '../text/words.ts';

interface Props {
  readonly doc: MazeDocument;
  readonly player: Player | undefined;
  readonly name: string;
}

/** A lesson hides the panel, so a dial that it asks the learner to turn has a slider in the card. */
export function LessonDial({ doc, player, name }: Props): VNode | null {
  const dial: Dial | undefined = DIALS[name as DialName];
  if (!dial || !('step' in dial)) return null;
  const [value, { label }] = [doc.settings[name as DialName], words.panel.dials[name as DialName]];
  const verdict = player?.playlist.value?.runs.at(-1)?.recording.verdict;
  return (
    <div class="lesson-dial">
      <label class="row">
        {label}
        <input
          type="range"
          aria-label={label}
          min={dial.min}
          max={dial.max}
          step={dial.step}
          value={value}
          onPointerDown={takeInHand}
          onInput={({ currentTarget }) => doc.change({ [name]: currentTarget.valueAsNumber })}
        />
        <b>{value}</b>
      </label>
      {verdict && <Figures figures={solverFigures(verdict)} />}
    </div>
  );
}
