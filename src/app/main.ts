import { language } from './document/language.ts';
import { openPage } from './shell/open-page.tsx';
import { english } from './text/en/index.ts';
import { loadWords, words } from './text/words.ts';

/** The service worker waits this long, so as not to compete with the first seconds of the animation. */
const OFFLINE_DELAY_MS = 2000;

/** The addresses of the first script and style sheet, which tell one build from another. */
const FIRST_FILES = [
  import.meta.url,
  ...Array.from(document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]'), ({ href }) => href),
];

/** Where service workers are missing or blocked, the page simply needs its network. */
function keepForOffline(): void {
  const workers = navigator.serviceWorker;
  if (!import.meta.env.PROD || !workers) return;
  // The worker keeps earlier builds until it hears that this page does not run one of them.
  const reportBuild = (): void => workers.controller?.postMessage(FIRST_FILES);
  workers.addEventListener('controllerchange', reportBuild);
  reportBuild();
  workers.register('./service-worker.js').catch(() => {});
}

async function start(): Promise<void> {
  Object.assign(words, english);
  await loadWords(language);
  await openPage();
  setTimeout(keepForOffline, OFFLINE_DELAY_MS);
}

void start();
