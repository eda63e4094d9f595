import type { VNode } from 'preact';
import type { Player } from '../player/player.ts';
import { labelsOf, textOf } from '../text/algorithm-text.ts';
import { words } from '../text/words.ts';
import { ContainerPanel } from './container-panel.tsx';
import type { Pointing } from './pointing.ts';
import { type GoToRun, Pseudocode } from './pseudocode.tsx';

interface Props {
  readonly player: Player;
  readonly pointing: Pointing;
  readonly goToRun: GoToRun;
}

export function Explainer({ player, pointing, goToRun }: Props): VNode | null {
  const narration = player.narration.value;
  if (!narration?.presenter) return null;
  const { presenter, isBlur } = narration;
  const { recording, replay } = presenter;
  const { name, rule, about } = textOf(recording.job);
  const { counters } = labelsOf(recording.job);
  return (
    <section class="explainer">
      <hgroup>
        <h2 title={about}>{name}</h2> <p class="about">{rule}</p>
      </hgroup>
      <Pseudocode presenter={presenter} isBlur={isBlur} goToRun={goToRun} />
      <ul class="counters">
        {replay.display.counters.map((counter) => {
          const value = replay.statistic(counter);
          return (
            <li>
              <strong>{words.number(value)}</strong> <span class="about">{counters[counter](value)}</span>
            </li>
          );
        })}
      </ul>
      <ContainerPanel key={replay.display} narration={narration} presenter={presenter} pointing={pointing} />
    </section>
  );
}
