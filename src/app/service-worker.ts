// Keeps one whole build, so that the page opens without a network. The build fills in the two constants.

declare const BUILD_ID: string;
declare const BUILD_FILES: string[];

interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The part of a service worker's scope that is used here; its full types clash with those of the page. */
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
/** Other copies of the page may share the host. */
const PREFIX = `mazescope ${scope} `;
const CACHE = PREFIX + BUILD_ID;
/** A network that has not answered by then counts as none. */
const PATIENCE_MS = 3000;

async function install(): Promise<void> {
  // Files with a hash in their name never change; only the page itself could be stale.
  await (await caches.open(CACHE)).addAll([new Request(scope, { cache: 'reload' }), ...BUILD_FILES]);
  await self.skipWaiting();
}

/** Another open tab may still need parts of the build before, so that one stays while there is such a tab. */
async function activate(): Promise<void> {
  await self.clients.claim();
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const hasOtherTabs = (await self.clients.matchAll()).length > 1;
  await Promise.all(older.slice(0, hasOtherTabs ? -1 : undefined).map((name) => caches.delete(name)));
}

/** The network comes first, so that a new build shows on the very next visit. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  if (answer && answer.status < 500) return answer;
  return (await caches.match(scope, { cacheName: CACHE, ignoreVary: true })) ?? fresh;
}

const asset = async (request: Request): Promise<Response> =>
  (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = request.url.startsWith(scope)
    ? request.url.slice(scope.length).replace(/[?#].*/, '')
    : undefined;
  if (request.method !== 'GET') return;
  if (path === '' || path === 'index.html') event.respondWith(page(request));
  else if (path?.startsWith('assets/')) event.respondWith(asset(request));
});

export {};
