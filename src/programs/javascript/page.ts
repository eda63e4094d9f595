import type { Tag } from './html.ts';
import type { Members, StandIns } from './stand-ins.ts';
import { FRAME_MS, type Timers } from './timers.ts';

type Listener = (event: unknown) => unknown;

const DOM = 'DOM';
const NAMES = 'alert confirm Image Audio Path2D getComputedStyle $ jQuery'.split(' ');

/** The names that a web page gives its scripts. Its elements have the attributes of their `tags`, and are otherwise stand-ins. */
export function pageGlobals(standIns: StandIns, timers: Timers, tags: readonly Tag[]): Members {
  const event = standIns.make(DOM, 'event');

  function target(path: string, label: string, members: Members): Members {
    const listen = (type: string, run: Listener): void => {
      standIns.use(DOM);
      if (/^(load|DOMContentLoaded)$/.test(type)) timers.later(() => run(event));
      if (type === 'click' && label !== '') standIns.buttons.push({ label, press: () => run(event) });
    };
    for (const type of ['load', 'click'])
      Object.defineProperty(members, `on${type}`, {
        set: (run) => typeof run === 'function' && listen(type, run),
      });
    return standIns.make(DOM, path, Object.assign(members, { addEventListener: listen }));
  }

  const elements = new Map<string, Members>();
  function find(selector: string): Members {
    const tag = tags.find(({ name, attributes }) =>
      [name, `#${attributes.id}`, `.${attributes.class}`].includes(selector),
    );
    const { width, height, value } = tag?.attributes ?? {};
    const known = Object.entries({ width: width && Number(width), height: height && Number(height), value });
    const members = Object.fromEntries(known.filter(([, each]) => each !== undefined));
    elements.set(selector, elements.get(selector) ?? target(selector, tag?.text || selector, members));
    return elements.get(selector) ?? {};
  }

  const requestAnimationFrame = (run: Listener): number => {
    standIns.use(DOM);
    return timers.later(() => run(timers.now), FRAME_MS);
  };
  const globals: Members = {
    ...Object.fromEntries(NAMES.map((name) => [name, standIns.make(DOM, name)])),
    document: target('document', '', { querySelector: find, getElementById: (id: string) => find(`#${id}`) }),
    requestAnimationFrame,
    cancelAnimationFrame: timers.clear,
  };
  return { ...globals, window: target('window', '', { ...globals, ...timers.globals, Math }) };
}
