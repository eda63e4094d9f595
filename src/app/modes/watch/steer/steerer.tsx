import { batch, computed } from '@preact/signals';
import type { Candidate } from '../../../../algorithms/common/display.ts';
import { readOverrules, writeOverrules } from '../../../../algorithms/tweaks.ts';
import { candidateAt, forkAhead } from '../../../../analysis/steering.ts';
import { type Cell, NONE, type Point } from '../../../../maze/grids/grid.ts';
import type { Scene } from '../../../../views/scene/scene.ts';
import type { View } from '../../../../views/scene/view.ts';
import { nearestWall } from '../../../drawing/wall-geometry.ts';
import type { Player } from '../../../player/player.ts';
import type { Parts } from '../../mode.ts';
import { ChooseNext, type Steered } from './choose-next.tsx';
import { whyForbidden } from './naming.ts';

/** Lets the user make a paused algorithm's next choice. It needs to know nothing of the algorithm but its candidates. */
export class Steerer {
  readonly view = <ChooseNext steerer={this} />;
  readonly now = computed((): Steered | undefined => {
    const { pictured, isPassing } = this.player.narration.value ?? {};
    const [{ settings }, task] = [this.parts.doc, this.parts.task.value];
    // A lesson offers a choice only in a beat that asks for one.
    const isUnasked =
      settings.lesson !== '' && !(task?.kind === 'change' && ['picks', 'turns'].includes(task.key));
    if (!pictured || isPassing || settings.predict || isUnasked) return undefined;
    const { replay, recording } = pictured;
    const fork = forkAhead(replay);
    const ownStep = [replay.step - (replay.choice?.pickedAgo ?? 0), fork?.step].find(
      (step) => step !== undefined && recording.steered.includes(step),
    );
    return { replay, key: recording.job.kind === 'generate' ? 'picks' : 'turns', fork, ownStep };
  });

  constructor(
    private readonly player: Player,
    private readonly parts: Parts,
    /** Marks cells in the picture. */
    readonly point: (cells: readonly Cell[]) => void,
  ) {}

  get stage(): Parts['stage'] {
    return this.parts.stage;
  }

  /** Outlines all that the rule allows, which can be more than the algorithm would do by itself. */
  over(scene: Scene): Scene {
    const { fork } = this.now.value ?? {};
    if (!fork || !scene.ahead) return scene;
    const candidates = fork.allowed.map((each) => ({ ...each, chance: 1 }));
    return { ...scene, ahead: { choice: { ...fork.choice, candidates } } };
  }

  /** The candidate under a point of the drawing, whether or not the rule allows it. */
  candidateAt(point: Point, view: View): Candidate | undefined {
    const { replay, fork } = this.now.value ?? {};
    const cell = view.cellAt(point);
    if (!replay || !fork || cell === NONE || !replay.maze.has(cell)) return undefined;
    const wall = view.layout === view.grid ? nearestWall(replay.maze, point) : undefined;
    return candidateAt(replay, fork, cell, wall ? replay.maze.neighbor(cell, wall.side) : NONE);
  }

  isAllowed(candidate: Candidate | undefined): boolean {
    return this.now.value?.fork?.allowed.some((each) => each === candidate) === true;
  }

  /** Takes a candidate, or says why the rule forbids it. Returns true if it was taken. */
  take(candidate: Candidate | undefined): boolean {
    const { replay, fork } = this.now.value ?? {};
    if (!replay || !fork || !candidate) return false;
    if (!this.isAllowed(candidate)) {
      this.parts.toasts.tell(whyForbidden(replay, fork.choice, candidate));
      return false;
    }
    // The candidate that the seed would take is the user's choice too, unless the rule leaves no other.
    if (fork.allowed.length > 1) this.overrule(fork.step, candidate.answers);
    batch(() => {
      // The new run is first shown at the old step, so that the user's step is seen to happen.
      this.player.advance(0);
      this.player.stepBy(1);
    });
    return true;
  }

  takeBack(): void {
    const { ownStep } = this.now.value ?? {};
    if (ownStep !== undefined) this.overrule(ownStep, undefined);
  }

  private overrule(step: number, answers: Candidate['answers']): void {
    const [{ doc }, key] = [this.parts, this.now.value?.key];
    if (!key) return;
    const { [step]: _, ...others } = readOverrules(doc.settings[key]) ?? {};
    doc.change({ [key]: writeOverrules(answers ? { ...others, [step]: answers } : others) });
  }
}
