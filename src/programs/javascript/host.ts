import type { Kind, Program, StoodIn } from '../protocol/task.ts';
import { Linker } from './linker.ts';
import { pageGlobals } from './page.ts';
import type { Project } from './project.ts';
import { SKETCH_FUNCTIONS, Sketch, type SketchFunctions } from './sketch.ts';
import { StandIns } from './stand-ins.ts';
import { Surroundings } from './surroundings.ts';
import { namesUsedIn } from './syntax.ts';
import { Timers } from './timers.ts';
import type { Tracer } from './tracer.ts';

type Main = (maze: object) => unknown;

/** What one run of a program takes place in: Node, or a page, perhaps with p5.js. */
export class Host {
  readonly surroundings: Surroundings;
  readonly linker: Linker;
  private readonly timers = new Timers();
  private readonly standIns: StandIns;
  private readonly sketch: Sketch | undefined;

  constructor(
    program: Program,
    private readonly project: Project,
    private readonly tracer: Tracer,
  ) {
    const { timers } = this;
    this.surroundings = new Surroundings(program, tracer, timers);
    this.standIns = new StandIns(tracer, tracer.frames);
    const globals = {
      ...this.surroundings.globals,
      ...(project.isInPage && pageGlobals(this.standIns, timers, project.tags)),
    };
    if (project.isSketch) {
      const names = namesUsedIn(project.main.map(({ tree }) => tree)).read.filter(
        (name) => !(name in globals),
      );
      this.sketch = new Sketch(this.standIns, timers, names);
    }
    this.linker = new Linker(project, this.surroundings, tracer, globals, this.sketch?.globals);
  }

  get stoodIn(): StoodIn {
    const { used, asked, pressed } = this.standIns;
    return { used, asked, pressed };
  }

  /** Runs the program's top level, and returns its function of this kind. A page's own handlers are then set going. */
  async start(kind: Kind): Promise<Main | undefined> {
    if (kind !== 'script') return (await this.linker.runMain(kind)) as Main;
    // Only code within the program's scope can reach its functions, so the handlers are compiled there.
    const evaluate = (await this.linker.runMain(this.project.isInPage ? '($code)=>eval($code)' : '')) as (
      code: string,
    ) => unknown;
    for (const { text, attributes } of this.project.tags) {
      const { onload, onclick, value = '' } = attributes;
      if (onload) this.timers.later(() => evaluate(onload));
      if (onclick) this.standIns.buttons.push({ label: text || value, press: () => evaluate(onclick) });
    }
    const functions = SKETCH_FUNCTIONS.map((name) => `${name}:typeof ${name}==="function"?${name}:undefined`);
    this.sketch?.start(evaluate(`({${functions}})`) as SketchFunctions);
    return undefined;
  }

  /** Runs the next timer or, once nothing changes any more, presses a button. Returns false if nothing is left to do. */
  runNext(): boolean {
    const isIdle = this.standIns.used.length > 0 && this.tracer.frames.isIdle();
    return (!isIdle && this.timers.runNext()) || this.standIns.pressNext();
  }
}
