import { effect } from '@preact/signals';
import { render } from 'preact';
import { Recorder } from '../../timeline/recorder.ts';
import { Autosave } from '../document/autosave.ts';
import { language, languageFor } from '../document/language.ts';
import { Persistence } from '../document/persistence.ts';
import { DEFAULTS } from '../document/settings.ts';
import { hasRefusedWork } from '../document/storage.ts';
import { words } from '../text/words.ts';
import { whileBusy } from '../ui/busy.ts';
import { acceptDropsAndPastes } from '../ui/incoming.ts';
import { listenForKeys } from '../ui/keys.ts';
import { sizeForScreen } from '../ui/screen.ts';
import { followTheme } from '../ui/theme.ts';
import { Toasts } from '../ui/toasts.tsx';
import { followLayout } from './layout.ts';
import { tellOfChanges } from './news.ts';
import { Page } from './page.ts';
import { PageView } from './page-view.tsx';

/** Other modes are fetched soon after the first frame, so that their tabs answer at once. */
const PRELOAD_DELAY_MS = 1000;

export async function openPage(): Promise<void> {
  const toasts = new Toasts();
  // The worker starts first, so that its script is on the way while the address is read.
  const recorder = new Recorder();
  const saveAsFile = { label: words.files.saveAsFile, run: () => page.files.use((files) => files.save()) };
  const autosave = new Autosave(() => toasts.warn(words.files.storageFailed, saveAsFile));
  const unfinished = location.hash.length <= 1 ? autosave.takeUnfinished() : undefined;
  const persistence = await Persistence.open({
    autosave,
    report: toasts.warn,
    freshSize: () => sizeForScreen(DEFAULTS),
  });
  const { doc } = persistence;
  const page = new Page(doc, autosave, recorder, toasts);
  if (unfinished)
    toasts.tell(words.files.unfinishedKept, {
      label: words.files.goOn,
      run: () => page.files.use((files) => files.reopen(unfinished)),
    });

  document.documentElement.lang = words.locale;
  followTheme(() => doc.settings);
  followLayout(doc);
  render(<PageView page={page} />, document.body);
  tellOfChanges(persistence, autosave, toasts);
  followBrowser(persistence, autosave, toasts);
  listenForKeys((event) => page.onKey(event));
  acceptDropsAndPastes((contents) => page.receive(contents));
  await whileBusy(page.start());
  setTimeout(() => page.preload(), PRELOAD_DELAY_MS);
}

function followBrowser(persistence: Persistence, autosave: Autosave, toasts: Toasts): void {
  addEventListener('hashchange', () => {
    toasts.clear();
    void whileBusy(persistence.follow());
  });
  document.addEventListener('visibilitychange', () => document.hidden && persistence.leave());
  addEventListener('beforeunload', (event) => {
    persistence.leave();
    if (autosave.recent.hasUnsaved || hasRefusedWork()) event.preventDefault();
  });
  effect(() => {
    if (languageFor(persistence.doc.settings.lang) === language) return;
    // The reload waits for the document's other effects, so that the address has the new language.
    queueMicrotask(() => {
      persistence.leave();
      location.reload();
    });
  });
  // After a new build, or without a network, a part that loads on demand may be gone.
  addEventListener('vite:preloadError', () => toasts.warn(words.notLoaded));
}
