// Keeps one whole build, so that the page opens without a network. The build fills in the two constants.

declare const BUILD_ID: string;
declare const BUILD_FILES: string[];

interface WorkerEvent extends Event {
  readonly request: Request;
  /** A message holds the addresses of the script and the styles that a page began with. */
  readonly data: readonly string[];
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The part of a service worker's scope that is used here; its full types clash with those of the page. */
declare const self: {
  readonly registration: Pick<ServiceWorkerRegistration, 'scope' | 'installing' | 'waiting'>;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'install' | 'activate' | 'message' | 'fetch',
    listener: (event: WorkerEvent) => void,
  ): void;
};

const { scope } = self.registration;
/** A cache's name includes the scope, since other copies of the page may share the host. */
const PREFIX = `mazescope ${scope} `;
const CACHE = PREFIX + BUILD_ID;
const LICENSES = 'licenses.txt';
/** A network that has not answered in this time counts as offline. */
const PATIENCE_MS = 3000;

async function install(): Promise<void> {
  // Files with a hash in their name never change; only the others could be stale.
  const unhashed = [scope, LICENSES].map((url) => new Request(url, { cache: 'reload' }));
  await (await caches.open(CACHE)).addAll([...unhashed, ...BUILD_FILES]);
  await self.skipWaiting();
}

/**
 * An open tab may be running any earlier build, whose parts it loads on demand and the host no longer has. So other
 * builds stay until the only open tab has said that it runs this one.
 */
async function dropOtherBuilds(filesOfPage: readonly string[]): Promise<void> {
  const names = await caches.keys();
  const isOnlyTab = (await self.clients.matchAll()).length === 1;
  const runsThisBuild = filesOfPage
    .filter((url) => url.startsWith(`${scope}assets/`))
    .every((url) => BUILD_FILES.includes(url.slice(scope.length)));
  const isNewest = !self.registration.installing && !self.registration.waiting;
  if (!isOnlyTab || !runsThisBuild || !isNewest) return;
  await Promise.all(
    names.filter((name) => name.startsWith(PREFIX) && name !== CACHE).map((name) => caches.delete(name)),
  );
}

/** The network comes first, so that a new build shows on the very next visit. */
async function page(request: Request, keptAs: string): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  if (answer && answer.status < 500) return answer;
  return (await caches.match(keptAs, { cacheName: CACHE, ignoreVary: true })) ?? fresh;
}

const asset = async (request: Request): Promise<Response> =>
  (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(dropOtherBuilds(event.data)));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = request.url.startsWith(scope)
    ? request.url.slice(scope.length).replace(/[?#].*/, '')
    : undefined;
  if (request.method !== 'GET') return;
  if (path === '' || path === 'index.html') event.respondWith(page(request, scope));
  else if (path === LICENSES) event.respondWith(page(request, LICENSES));
  else if (path?.startsWith('assets/')) event.respondWith(asset(request));
});

export {};
