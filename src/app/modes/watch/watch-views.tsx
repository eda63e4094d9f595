import type { ReadonlySignal, Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { MazeDocument } from '../../document/document.ts';
import { DEFAULTS } from '../../document/settings.ts';
import { Explainer } from '../../explainer/explainer.tsx';
import { DetailLegend, RunLegend } from '../../explainer/legend.tsx';
import type { Pointing } from '../../explainer/pointing.ts';
import type { GoToRun } from '../../explainer/pseudocode.tsx';
import { storySentence } from '../../player/algorithm-runs.ts';
import { treeRefusal } from '../../player/arranger.ts';
import type { Player } from '../../player/player.ts';
import { Transport } from '../../player/transport.tsx';
import { Notice } from '../../stage/notice.tsx';
import { say, words } from '../../text/words.ts';
import type { Action } from '../../ui/buttons.tsx';
import { isSmallScreen } from '../../ui/media.ts';
import { SentenceLine } from '../../ui/sentence-line.tsx';
import { Invitation } from '../invitation.tsx';
import type { Mode, Parts } from '../mode.ts';
import { ShowSwitch } from '../mode-player.tsx';
import { CellSteps, type ListedCell } from './cell-steps.tsx';
import { CellTip } from './cell-tip.tsx';
import { Offers } from './offers.tsx';
import type { WatchPointer } from './pointer.ts';
import type { Predictor } from './predict/predictor.tsx';
import type { Steerer } from './steer/steerer.tsx';

interface Watch extends Parts {
  readonly player: Player;
  readonly tool: WatchPointer;
  readonly listed: Signal<ListedCell | undefined>;
  readonly predictor: ReadonlySignal<Predictor | undefined>;
  readonly steerer: ReadonlySignal<Steerer | undefined>;
  readonly pointing: Pointing;
  readonly goToRun: GoToRun;
}

export const watchViews = (watch: Watch): Mode['views'] => ({
  top: <TopBar {...watch} />,
  overlay: [<WatchNotice {...watch} />, <CellTip {...watch} />, <CellSteps {...watch} />],
  footer: <Footer {...watch} />,
  side: <Side {...watch} />,
});

const Switches = ({ doc }: Pick<Watch, 'doc'>): VNode => (
  <div class="switches row">
    <ShowSwitch doc={doc} />
    <label class="switch row" title={words.aboutPredict}>
      <input
        type="checkbox"
        role="switch"
        aria-checked={doc.settings.predict}
        checked={doc.settings.predict}
        onChange={({ currentTarget }) => doc.change({ predict: currentTarget.checked })}
      />
      {words.predictSwitch}
    </label>
  </div>
);

function TopBar({ doc, player, predictor, steerer }: Watch): VNode {
  const { run, pictured } = player.narration.value ?? {};
  const scene = pictured?.scene();
  const shown = pictured &&
    scene && { presenter: pictured, scene: (predictor.value ?? steerer.value)?.over(scene) ?? scene };
  return (
    <div class="top-bar row">
      {isSmallScreen.value ? <h2 class="algorithm-name">{run?.name}</h2> : <Switches doc={doc} />}
      <Invitation doc={doc} />
      <ul class="legend">{shown && [<RunLegend shown={[shown]} />, <DetailLegend {...shown} />]}</ul>
    </div>
  );
}

const Side = (watch: Watch): VNode => (
  <>
    {isSmallScreen.value && <Switches doc={watch.doc} />}
    <Explainer {...watch} />
  </>
);

function Footer(watch: Watch): VNode {
  const { player, predictor } = watch;
  return (
    <>
      <div class="telling">
        <SentenceLine
          sentence={predictor.value?.prompt ?? storySentence(player)}
          isSilent={player.narration.value?.isPassing}
        />
        <Offers {...watch} />
        {watch.steerer.value?.view}
      </div>
      {predictor.value?.strip}
      <Transport player={player} />
    </>
  );
}

function WatchNotice({ doc, current, player }: Watch): VNode {
  const recordings = player.playlist.value?.runs.map(({ recording }) => recording) ?? [];
  const failed = recordings.find(({ failure }) => failure);
  if (!failed?.failure)
    return (
      <Notice
        text={player.progress.value ?? treeRefusal(doc.settings.show, recordings[0]?.replay?.cells ?? 0)}
      />
    );
  return (
    <Notice
      text={say(failed.failure)}
      action={failed.job.kind === 'solve' ? solverWayOut(doc, failed.failure.key) : current.wayOut}
    />
  );
}

/** Offers the default heuristic if that is why the solver failed, and otherwise the default solver. */
function solverWayOut(doc: MazeDocument, cause: string): Action | undefined {
  const { solver, heuristic } = DEFAULTS;
  if (cause === 'heuristicNeedsSquares' || cause === 'manhattanOverestimates')
    return { label: words.useBestHeuristic, run: () => doc.change({ heuristic }) };
  if (doc.settings.solver === solver) return undefined;
  return { label: words.switchTo(words.solvers[solver].name), run: () => doc.change({ solver }) };
}
