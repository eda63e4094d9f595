import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { listsOf } from '../../algorithms/common/display.ts';
import { css } from '../../views/colors/color.ts';
import type { Presenter } from '../../views/scene/presenter.ts';
import type { Narration } from '../player/narrator.ts';
import { labelsOf, textOf } from '../text/algorithm-text.ts';
import { words } from '../text/words.ts';
import { Button } from '../ui/buttons.tsx';
import { currentPalette } from '../ui/theme.ts';
import { CardList } from './card-list.tsx';
import { entriesOf } from './list-entries.ts';
import type { Pointing } from './pointing.ts';
import { RegionBars } from './region-bars.tsx';

interface Props {
  readonly narration: Narration;
  readonly presenter: Presenter;
  readonly pointing: Pointing;
}

/** The algorithm's containers, each drawn as what it is, with a tab for each. */
export function ContainerPanel({ narration, presenter: { replay, recording }, pointing }: Props): VNode {
  const names = listsOf(replay.display);
  const labels = labelsOf(recording.job).lists;
  const pressed = useSignal('');
  const chosen = names.includes(pressed.value) ? pressed.value : names[0];
  if (!chosen)
    return (
      <div class="container">
        <p class="about">{words.sentences([words.explainer.keepsNoList, textOf(recording.job).about])}</p>
      </div>
    );

  const [sets] = replay.drawnAs('tints');
  const tabs = names.map((name) => {
    // Disjoint sets count each masked cell as one more.
    const size =
      replay.container(name).size - (name === sets?.name ? replay.maze.cellCount - replay.cells : 0);
    const title = `${labels[name]} · ${words.number(size)}`;
    if (names.length === 1) return <strong>{title}</strong>;
    return (
      <Button
        aria-pressed={name === chosen}
        onClick={() => {
          pressed.value = name;
        }}
      >
        {title}
      </Button>
    );
  });
  const container = replay.container(chosen);
  const { fill = 'carved', draw } = replay.display.styles[chosen] ?? {};
  const palette = currentPalette();
  return (
    <div class="container">
      <div class="list-tabs">
        {tabs}
        {names.length === 1 && replay.containers.includes(container) && (
          <span class="order about">{words.explainer.orders[container.kind]}</span>
        )}
      </div>
      {container === sets ? (
        <RegionBars narration={narration} replay={replay} sets={sets} pointing={pointing} />
      ) : (
        <CardList
          key={`${chosen} ${container.kind}`}
          entries={entriesOf(replay, chosen)}
          label={labels[chosen]}
          kind={container.kind}
          color={css(
            draw === 'rings' ? palette.crossroad : draw === 'route' ? palette.accent : palette.marks[fill],
          )}
          current={replay.step > 0 ? replay.record.cell : undefined}
          moves={narration.isNextStep === true}
          pointing={pointing}
        />
      )}
    </div>
  );
}
