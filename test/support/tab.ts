// Just enough of a browser for the document, its address and its storage.
import { vi } from 'vitest';
import { Autosave } from '../../src/app/document/autosave.ts';
import { Persistence } from '../../src/app/document/persistence.ts';

export function memoryStorage(entries = {}) {
  const methods = {
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  };
  return Object.assign(Object.create(methods), entries);
}

export class Tab {
  sessionStorage = memoryStorage();
  problems = [];
  writes = 0;
  index = 0;

  constructor(hash, localStorage = memoryStorage()) {
    this.entries = [hash];
    this.localStorage = localStorage;
  }

  static open = (hash, localStorage) => new Tab(hash, localStorage).load();

  get hash() {
    return this.entries[this.index];
  }

  /** Makes the globals this tab's. */
  focus() {
    const tab = this;
    vi.stubGlobal('localStorage', this.localStorage);
    vi.stubGlobal('sessionStorage', this.sessionStorage);
    vi.stubGlobal('location', {
      get hash() {
        return tab.hash;
      },
    });
    const write = (offset) => (_state, _title, hash) => {
      this.writes++;
      this.index += offset;
      this.entries.splice(this.index, offset ? Infinity : 1, hash);
    };
    vi.stubGlobal('history', { pushState: write(1), replaceState: write(0) });
    return this;
  }

  async load() {
    this.focus();
    this.autosave = new Autosave(() => this.problems.push('storage'));
    this.persistence = await Persistence.open({
      autosave: this.autosave,
      report: ({ key }) => this.problems.push(key),
      freshSize: () => ({ width: 40, height: 25 }),
    });
    this.doc = this.persistence.doc;
    return this;
  }

  reload() {
    this.persistence.leave();
    vi.clearAllTimers();
    return this.load();
  }

  follow(hash) {
    this.entries.splice(++this.index, Infinity, hash);
    return this.persistence.follow();
  }

  /** -1 is Back and 1 is Forward. */
  go(direction) {
    if (this.entries[this.index + direction] === undefined) return undefined;
    this.index += direction;
    return this.persistence.follow();
  }
}
