import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Measures } from '../../../analysis/measures.ts';
import { SOLVER_STATISTICS, type StatisticName } from '../../../analysis/statistics.ts';
import type { Recording } from '../../../timeline/recording.ts';
import { presenterOf } from '../../../views/scene/presenter.ts';
import { hasTurnedDials, presetMatching, racesGenerators } from '../../document/races.ts';
import { RunLegend } from '../../explainer/legend.tsx';
import { Transport } from '../../player/transport.tsx';
import { Notice } from '../../stage/notice.tsx';
import { say, words } from '../../text/words.ts';
import { Button } from '../../ui/buttons.tsx';
import { classes } from '../../ui/dom.ts';
import { SentenceLine } from '../../ui/sentence-line.tsx';
import type { Mode, Parts } from '../mode.ts';
import type { ModePlayer } from '../mode-player.tsx';
import { MeasuresCard } from './measures-card.tsx';
import { RaceTable } from './race-table.tsx';
import { isBorneOut, standingsOf } from './standings.ts';
import { SURVEY_SEEDS, showSurvey } from './survey-dialog.tsx';

const GENERATOR_COLUMNS: readonly StatisticName[] = [
  'deadEnds',
  'routeMoves',
  'turns',
  'decisions',
  'meanCorridor',
  'lookedAt',
  'largestList',
];

export interface Race extends Parts {
  readonly player: ModePlayer;
  runners(): readonly Recording[];
  /** The measures of the maze that solvers share, and of the maze that each generator has made. */
  readonly shared: ReadonlySignal<Measures | undefined>;
  readonly made: readonly ReadonlySignal<Measures | undefined>[];
}

export const raceViews = (race: Race): Mode['views'] => ({
  overlay: [<Captions {...race} />, <RaceNotice {...race} />],
  footer: [<Standings {...race} />, <Transport player={race.player} />],
  side: <Side {...race} />,
});

/** Whether the generator has refused, so that the solvers have nothing to run on. */
export const hasNoMaze = ({ current }: Parts, runners: readonly Recording[]): boolean =>
  runners.length === 0 && current.generation?.failure !== undefined;

const Captions = ({ stage }: Race): VNode => (
  <>
    {stage.views.value.map(({ covered, pane, density }, i) => (
      <span
        class={classes('caption', pane.width / density < 150 && 'is-narrow')}
        style={{
          maxWidth: `${pane.width / density}px`,
          translate: `${(covered.x + covered.width / 2) / density}px ${covered.y / density}px`,
        }}
      >
        {stage.picture.value.captions?.[i]}
      </span>
    ))}
  </>
);

function RaceNotice(race: Race): VNode {
  const { playlist, progress } = race.player;
  const { runs = [] } = playlist.value ?? {};
  if (runs.length === 0)
    return (
      <Notice
        text={hasNoMaze(race, []) || progress.value ? race.current.whyNone : undefined}
        action={race.current.wayOut}
      />
    );
  const refusals = runs.flatMap(({ name, recording: { failure } }) =>
    failure ? [words.compare.refusalOf(name, say(failure))] : [],
  );
  return <Notice text={words.sentences(refusals) || progress.value} />;
}

function Standings(race: Race): VNode {
  const { doc, player, shared, made } = race;
  const { playlist: { runs = [] } = {}, step = 0, isAtEnd, isPassing } = player.narration.value ?? {};
  const runners = runs.map(({ recording }) => recording);
  if (hasNoMaze(race, runners)) return <SentenceLine sentence={[words.cannotGenerate]} />;

  const text = words.compare;
  const areGenerators = racesGenerators(doc.settings);
  const standings = standingsOf(
    runs,
    made.map(({ value }) => value),
    step,
  );
  const winners = standings.filter(({ hasWon }) => hasWon).map(({ name }) => name);
  const isOwnRace =
    doc.own || runners.some(({ job }) => job.kind === 'program') || hasTurnedDials(doc.settings);
  const preset =
    (isOwnRace ? undefined : presetMatching(doc.settings)) ??
    (shared.value?.loops === 0 ? 'perfect' : undefined);
  const lesson = preset && (isBorneOut(preset, runners) ? text.presets[preset][1] : text.notThisTime);
  return (
    <>
      <ul class="legend race-legend">
        <RunLegend
          shown={runners
            .flatMap((runner) => presenterOf(runner) ?? [])
            .map((presenter) => ({ presenter, scene: presenter.scene() }))}
        />
      </ul>
      <RaceTable columns={areGenerators ? GENERATOR_COLUMNS : SOLVER_STATISTICS} standings={standings} />
      <SentenceLine
        sentence={
          runs.length > 0
            ? [isAtEnd ? text.over(winners) : text.clock(step), lesson ?? text.fairClock]
            : undefined
        }
        isSilent={isPassing}
      />
    </>
  );
}

function Side({ doc, runners, shared, racer }: Race): VNode {
  const hasSeeds = racesGenerators(doc.settings) || !doc.own;
  return (
    <div class="compare-side">
      <Button
        disabled={!hasSeeds || runners().every(({ failure }) => failure)}
        onClick={() => showSurvey(doc.settings, racer.value)}
      >
        {words.compare.runOnSeeds(SURVEY_SEEDS)}
      </Button>
      {!hasSeeds && <p class="small">{words.compare.ownHasNoSeeds}</p>}
      {shared.value && <MeasuresCard measures={shared.value} />}
    </div>
  );
}
