import { language } from './document/language.ts';
import { openPage } from './shell/page.ts';
import { loadWords } from './text/words.ts';

/** Late enough not to compete with the first seconds of the animation. */
const OFFLINE_DELAY_MS = 2000;

/** Where service workers are missing or blocked, the page simply needs its network. */
function keepForOffline(): void {
  if (import.meta.env.PROD) navigator.serviceWorker?.register('./service-worker.js').catch(() => {});
}

async function start(): Promise<void> {
  // If a translation cannot be fetched, English is better than nothing.
  await loadWords(language).catch(() => {});
  await openPage();
  setTimeout(keepForOffline, OFFLINE_DELAY_MS);
}

void start();
