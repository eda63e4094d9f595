import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { readRoute } from '../../../programs/protocol/route-text.ts';
import type { Playlist } from '../../player/run.ts';
import { Transport } from '../../player/transport.tsx';
import { Notice } from '../../stage/notice.tsx';
import type { Picture } from '../../stage/picture.ts';
import { words } from '../../text/words.ts';
import { ActionLink } from '../../ui/buttons.tsx';
import { runKey } from '../../ui/keys.ts';
import { SentenceLine } from '../../ui/sentence-line.tsx';
import type { Mode, OwnRun, Parts } from '../mode.ts';
import { ModePlayer } from '../mode-player.tsx';
import { RouteRun, say } from './route-run.ts';

/** Replays the route in a link, such as one that `mazescope test` prints for a program that failed. */
export class RouteMode implements Mode {
  readonly player: ModePlayer;
  readonly views: Mode['views'];
  readonly ownMaze = 'fixed';
  private readonly text = computed(() => this.parts.doc.settings.route);
  private readonly run = computed(() => this.newRun());

  constructor(private readonly parts: Parts) {
    this.player = new ModePlayer(parts.doc, 'route', () => playlistOf(this.run.value));
    this.views = { overlay: <this.WhyNone />, footer: <this.Footer />, side: <this.Verdict /> };
  }

  get ownRun(): OwnRun | undefined {
    const run = this.run.value;
    return run && { maze: run.maze, stem: 'route', copy: async () => this.newRun() ?? run };
  }

  picture(): Picture {
    return this.player.picture.value;
  }

  onKey(event: KeyboardEvent): boolean {
    // The N key does nothing here, since the route belongs to this maze.
    return runKey(event, { n: () => {} }) || this.player.onKey(event, () => {});
  }

  private newRun(): RouteRun | undefined {
    const { maze } = this.parts.current;
    const points = maze && readRoute(this.text.value, maze.grid.coordinates(maze.start));
    return maze && points?.length ? new RouteRun(maze, points) : undefined;
  }

  private readonly WhyNone = (): VNode => (
    <Notice text={this.run.value ? undefined : (this.parts.current.whyNone ?? words.code.route.damaged)} />
  );

  private readonly Footer = (): VNode => {
    const { run, isPassing } = this.player.narration.value ?? {};
    return (
      <>
        <SentenceLine sentence={run?.sentence() ?? [words.modes.route]} isSilent={isPassing} />
        <Transport player={this.player} />
      </>
    );
  };

  private readonly Verdict = (): VNode | undefined => {
    const run = this.run.value;
    if (!run) return undefined;
    const { judgment, faultStep } = run;
    const [headline, ...rest] = judgment.findings.map(say);
    return (
      <section class="verdict" aria-label={words.code.verdict} data-grade={judgment.grade}>
        <p>
          <strong>{headline}</strong> {words.sentences(rest)}{' '}
          {faultStep !== undefined && (
            <ActionLink label={words.code.showStep} run={() => this.player.jumpTo(faultStep)} />
          )}
        </p>
      </section>
    );
  };
}

function playlistOf(run: RouteRun | undefined): Playlist {
  const { length = 0 } = run?.recording ?? {};
  const phase = {
    name: 'run',
    label: words.modes.route,
    length,
    expectedLength: length,
    isComplete: true,
  } as const;
  return { runs: run ? [run] : [], phases: [phase] };
}
