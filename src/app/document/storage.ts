/** The browser's storage, which may be full or blocked. Even asking for it can throw. */
export class SafeStorage {
  constructor(private readonly storage: () => Storage) {}

  keys(): string[] {
    return this.attempt((storage) => Object.keys(storage)) ?? [];
  }

  get(key: string): string | undefined {
    return this.attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  /** Returns undefined if the value is missing or damaged. */
  getJson(key: string): unknown {
    return this.attempt((storage) => JSON.parse(storage.getItem(key) ?? ''));
  }

  /** Returns false if the value was not stored. */
  set(key: string, value: string): boolean {
    return this.attempt((storage) => storage.setItem(key, value) ?? true) === true;
  }

  remove(key: string): void {
    this.attempt((storage) => storage.removeItem(key));
  }

  private attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}

export const browserStorage = new SafeStorage(() => localStorage);
/** The tab's storage lasts through a reload, and no longer than the tab. */
export const tabStorage = new SafeStorage(() => sessionStorage);

let hasAskedToPersist = false;

/**
 * Asks the browser not to erase this site's storage when space is short or visits are rare. Some browsers put
 * the question to the user, so call it only when there is work of theirs to keep.
 */
export function askToPersist(): void {
  if (!hasAskedToPersist) globalThis.navigator?.storage?.persist().catch(() => {});
  hasAskedToPersist = true;
}

/** The start of each key in the tab's storage that holds work which the browser's storage has refused. */
export const REFUSED_PREFIX = 'mazescope.refused.';

export const hasRefusedWork = (): boolean => tabStorage.keys().some((key) => key.startsWith(REFUSED_PREFIX));

/** Makes an id for a stored entry that no other tab will choose. */
export const freshId = (): string => `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
