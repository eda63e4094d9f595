import { computed } from '@preact/signals';
import { recipeOf } from '../../algorithms/recipe.ts';
import { withDiagonals } from '../../algorithms/solving.ts';
import { applyEdits, type Edited } from '../../maze/edits.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Recorder } from '../../timeline/recorder.ts';
import type { Recording } from '../../timeline/recording.ts';
import type { MazeDocument } from '../document/document.ts';
import { DEFAULTS } from '../document/settings.ts';
import { generateJob, phaseOf, progressOf } from '../player/jobs.ts';
import { Recordings } from '../player/recordings.ts';
import { say, words } from '../text/words.ts';
import type { Action } from '../ui/buttons.tsx';

/** The maze that the document describes: the user's own, or one that is generated from its recipe, with its edits on top. */
export class CurrentMaze {
  private readonly making: Recordings;
  private readonly generated = computed(() => this.generation?.maze);
  private readonly hasDiagonals = computed(() => this.doc.settings.diagonal);
  private readonly moving = computed(
    () => this.generated.value && withDiagonals(this.generated.value, this.hasDiagonals.value),
  );
  private readonly base = computed(() => this.doc.own ?? this.moving.value);
  private readonly edits = computed(() => this.doc.settings.edits);
  private readonly withEdits = computed(
    () => this.base.value && applyEdits(this.base.value, this.edits.value),
  );

  constructor(
    private readonly doc: MazeDocument,
    recorder: Recorder,
  ) {
    this.making = new Recordings(recorder, () =>
      doc.own ? [] : [generateJob(recipeOf(doc.settings), doc.settings.picks)],
    );
  }

  /** The recording of the generator's run. A maze of the user's own has none. */
  get generation(): Recording | undefined {
    return this.making.all[0];
  }

  /** The maze is undefined while it is being generated. */
  get maze(): Maze | undefined {
    return this.edited?.maze;
  }

  get edited(): Edited | undefined {
    return this.withEdits.value;
  }

  /** A value that stays equal for the same maze, even once that has been generated anew. */
  get identity(): Maze | string {
    const { own, settings } = this.doc;
    return (own && this.maze) ?? JSON.stringify([recipeOf(settings), settings.edits, settings.picks]);
  }

  /** Why there is no finished maze, while there is none. */
  get whyNone(): string | undefined {
    const { generation } = this;
    if (generation?.failure) return say(generation.failure);
    return generation && progressOf([phaseOf('generate', generation)]);
  }

  /** After the generator has failed, this offers to drop the option at fault, or else to use the default generator. */
  get wayOut(): Action | undefined {
    const { generator, weave, difficulty } = DEFAULTS;
    const cause = this.generation?.failure?.key;
    if (cause === 'cannotWeave' || cause === 'weaveNeedsSquares')
      return { label: words.withoutWeave, run: () => this.doc.change({ weave }) };
    if (cause === 'tooLargeToGrade')
      return { label: words.withoutDifficulty, run: () => this.doc.change({ difficulty }) };
    if (!this.generation?.failure || this.doc.settings.generator === generator) return undefined;
    return {
      label: words.switchTo(words.generators[generator].name),
      run: () => this.doc.change({ generator }),
    };
  }
}
