import type { StoodIn } from '../protocol/task.ts';
import type { Frames } from './frames.ts';
import type { Tracer } from './tracer.ts';

export type Members = Record<string | symbol, unknown>;

/** A size that a stand-in is asked for is made up, so that the run can go on and be watched. */
const [PIXELS, COUNT] = [400, 10];
/** A proxy is always true, so the methods that answer yes or no are told by their names. */
const QUESTION = /\.(contains|includes|matches|(has|is)[A-Z]\w*)$|^confirm$/;
/** The buttons that are pressed once the program waits, in this order. These are also in mazescope_stand_ins.py. */
const BUTTONS = [/generat|creat|build|\bstart|\brun|begin/i, /solv|find|search/i];

/** A stand-in has every member, takes every call and does nothing. It notes when the program needs a real answer. */
export class StandIns implements StoodIn {
  readonly used: string[] = [];
  asked: string | undefined;
  readonly pressed: string[] = [];
  readonly buttons: { readonly label: string; readonly press: () => unknown }[] = [];
  private readonly paths = new WeakMap<object, string>();
  private stage = 0;

  constructor(
    private readonly tracer: Tracer,
    private readonly frames: Frames,
  ) {
    tracer.onCompared = (value) => this.ask(this.paths.get(Object(value)));
  }

  use(library: string): void {
    if (!this.used.includes(library)) this.used.push(library);
  }

  /** The stand-in keeps what is assigned to it, beside the `members` that it is given. */
  make(library: string, path: string, members: Members = {}): Members {
    const answer = (): number => {
      this.ask(path);
      return /width|height/i.test(path) ? PIXELS : COUNT;
    };
    let result: Members | undefined;
    const call = (): unknown => {
      this.use(library);
      this.frames.strokes++;
      if (QUESTION.test(path)) return this.ask(path) ?? false;
      result ??= this.make(library, `${path}()`);
      return result;
    };
    const get = (_: object, key: string | symbol): unknown => {
      this.use(library);
      if (key in members) return members[key];
      if (key === Symbol.toPrimitive) return answer;
      if (key === Symbol.iterator) return () => [this.ask(path)].slice(1).values();
      // Whatever has a `then` would be taken for a promise.
      if (typeof key === 'symbol' || key === 'then') return undefined;
      members[key] = this.make(library, `${path.slice(-80)}.${key}`);
      return members[key];
    };
    const construct = (): object => this.make(library, `new ${path}()`);
    const set = (_: object, key: string | symbol, value: unknown): boolean => {
      this.frames.strokes++;
      return Reflect.set(members, key, value);
    };
    // A bound function can be called and constructed, and has no fixed members that a proxy would have to report.
    const made = new Proxy(Object.bind(undefined), { get, set, apply: call, construct });
    this.paths.set(made, path);
    this.tracer.objects.opaque.set(made, '<window>');
    return made as unknown as Members;
  }

  /** Presses the next button that begins something, and returns false if there is none. */
  pressNext(): boolean {
    while (this.stage < BUTTONS.length) {
      const pattern = BUTTONS[this.stage++];
      const button = this.buttons.find(({ label }) => pattern.test(label) && !this.pressed.includes(label));
      if (!button) continue;
      this.pressed.push(button.label);
      this.frames.wake();
      button.press();
      return true;
    }
    return false;
  }

  private ask(path: string | undefined): undefined {
    this.asked ??= path;
  }
}
