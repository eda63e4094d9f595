import { batch } from '@preact/signals';
import type { VNode } from 'preact';
import type { Player } from '../../player/player.ts';
import { words } from '../../text/words.ts';
import { Button } from '../../ui/buttons.tsx';
import type { Parts } from '../mode.ts';

/** What there is to do once the solver has finished. An embed, a lesson and a lecture have their own next steps. */
export function Offers({ doc, player, share }: Parts & { player: Player }): VNode | null {
  const { isAtEnd, presenter } = player.narration.value ?? {};
  const { embed, lesson, present } = doc.settings;
  if (!isAtEnd || !presenter?.recording.verdict || embed || lesson || present) return null;
  const another = (): void =>
    batch(() => {
      doc.newMaze();
      doc.setBookmark('watch', {});
    });
  return (
    <div class="offers row">
      {!doc.own && (
        <Button class="is-primary" onClick={another}>
          {words.offers.another}
        </Button>
      )}
      <Button onClick={() => doc.change({ mode: 'play' })}>{words.offers.walk}</Button>
      <Button onClick={share}>{words.offers.share}</Button>
    </div>
  );
}
