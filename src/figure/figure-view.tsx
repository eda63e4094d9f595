import type { ReadonlySignal, Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { storySentence } from '../app/player/algorithm-runs.ts';
import { onTransportKey, PlayButton, Transport } from '../app/player/transport.tsx';
import { extentOf } from '../app/stage/picture.ts';
import type { Stage } from '../app/stage/stage.ts';
import { say, words } from '../app/text/words.ts';
import type { Hands } from '../app/touch/hands.ts';
import { holding } from '../app/ui/dom.ts';
import { belongsToTarget } from '../app/ui/keys.ts';
import { SentenceLine } from '../app/ui/sentence-line.tsx';
import { gridOf } from '../maze/grids/create-grid.ts';
import { css, isLight, mix } from '../views/colors/color.ts';
import type { Palette } from '../views/colors/palette.ts';
import { HostColors } from './host-colors.tsx';
import type { Story } from './story.ts';

interface Props {
  readonly host: HTMLElement;
  readonly story: Story;
  readonly stage: Stage;
  readonly palette: Signal<Palette>;
  readonly isInSight: Signal<boolean>;
  /** Only an editable figure has hands. */
  readonly hands: ReadonlySignal<Hands | undefined>;
}

/** The inside of a figure: the picture and its controls, or in their place the reason why there is none. */
export function FigureView({ host, story, stage, palette, isInSight, hands }: Props): VNode {
  const { player, fault } = story;
  const { controls, edits, fold } = story.input.attributes;
  const { background, text, accent, isDark } = palette.value;
  const tokens = {
    colorScheme: isDark ? 'dark' : 'light',
    '--page': css(background),
    '--text': css(text),
    '--accent': css(accent),
    '--on-accent': isLight(accent) ? '#1a1406' : '#ffffff',
    '--raised': css(mix(background, text, 0.08)),
    '--raised-hover': css(mix(background, text, 0.16)),
  };
  // The figure takes its shape before anything is computed, so that the page does not jump.
  const grid = story.input.maze?.grid ?? gridOf(story.input.attributes);
  const isSolid = grid.descriptor.isSpace && fold > 0;
  const extent = extentOf(grid, fold);
  const names = (player.playlist.value?.runs ?? []).map(({ name }) => name);
  const Editor = (hands.value || isSolid) && story.editing.value?.Editor;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!event.altKey && !belongsToTarget(event) && onTransportKey(player, event)) event.preventDefault();
  };
  return (
    <>
      <HostColors
        host={host}
        attributes={story.input.attributes}
        isInSight={isInSight.value}
        onPalette={(found) => (palette.value = found)}
      />
      <div
        class={player.direction.value === 0 ? 'figure' : 'figure is-playing'}
        role="group"
        aria-label={story.input.attributeTexts.value['aria-label'] ?? words.figure.name(names)}
        tabIndex={0}
        style={tokens}
        onKeyDown={onKeyDown}
        // A click on a bare picture must not take the keys that scroll the page.
        onMouseDown={(event) => controls === 'none' && event.preventDefault()}
      >
        {fault && (
          <p class="fault" role="alert">
            {say(fault)}
          </p>
        )}
        <div
          class="stage"
          hidden={fault !== undefined}
          style={{ aspectRatio: `${extent.width} / ${extent.height}` }}
        >
          <div ref={holding(stage.element)} />
          {Editor && (
            <Editor
              hands={hands.value}
              stage={stage}
              clear={edits ? () => host.removeAttribute('edits') : undefined}
            />
          )}
          {controls === 'play' && <PlayButton player={player} />}
        </div>
        {controls === 'full' &&
          !fault && [<SpokenSentence host={host} story={story} />, <Transport player={player} />]}
      </div>
    </>
  );
}

/** A screen reader speaks only the figure that has the focus. */
const SpokenSentence = ({ host, story: { player, isWorded } }: Pick<Props, 'host' | 'story'>): VNode => (
  <SentenceLine
    sentence={isWorded.value ? storySentence(player) : undefined}
    isSilent={player.narration.value?.isPassing || !host.matches(':focus-within')}
  />
);
