// Keeps each release in a cache of its own, for as long as an open page runs it.
//
// A page sends `tidy` to have unused caches removed, `take-over` to start an update, and `fill` to have
// missing files fetched, with a language's if it adds the code: `fill es`. The answers to `fill` are `filling`,
// if any is missing, then `ready` or `interrupted`.

import { PrecacheController } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';

const worker = /** @type {ServiceWorkerGlobalScope & typeof globalThis} */ (self);
const { scope } = worker.registration;

// Caches are shared by the whole origin, which may hold other apps and other copies of this one.
const RELEASES = `blunderscope ${scope} release `;
const CURRENT = RELEASES + RELEASE.id;
const ON_DEMAND = `blunderscope ${scope} on demand`;
const ANSWER_MS = 2000;
const CLOSING_MS = 1000;

/** @param {string} url */
const absolute = (url) => new URL(url, scope).href;

/** A name under these folders always stands for the same bytes. @param {string} url */
const isVersioned = (url) => ['assets/', 'engine/'].some((folder) => url.startsWith(absolute(folder)));

/** @type {import('workbox-core').WorkboxPlugin} */
const keepReleaseWhole = {
  // A host that is half way through a deployment must not leave a mixed release here.
  async fetchDidSucceed({ request, response, event }) {
    // A page whose cache has gone is only shown, and may well be newer.
    if (event.type !== 'install' || request.url !== absolute('index.html')) return response;
    if ((await response.clone().text()).includes(`data-release="${RELEASE.id}"`)) return response;
    throw new Error('The page belongs to another release.');
  },
  // The engine rarely changes, so an update takes it from the release before.
  async cachedResponseWillBeUsed({ request, cachedResponse }) {
    if (cachedResponse || !isVersioned(request.url)) return cachedResponse;
    const kept = await caches.match(request.url);
    if (kept) await (await caches.open(CURRENT)).put(request, kept.clone());
    return kept;
  },
};

const precache = new PrecacheController({ cacheName: CURRENT, plugins: [keepReleaseWhole] });
precache.addToCacheList(
  RELEASE.files.map(({ url, integrity }) => ({
    url,
    revision: isVersioned(absolute(url)) ? null : RELEASE.id,
    // Some hosts rewrite HTML on its way out.
    integrity: url.endsWith('.html') ? undefined : integrity,
  })),
);

/** Only the languages that are read here are stored. @param {string} code */
const filesIn = (code) => RELEASE.languages.filter(({ url }) => url.includes(`/${code}-`));

/** @param {string} code */
async function isWhole(code) {
  const cache = await caches.open(CURRENT);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  return [...precache.getURLsToCacheKeys().values(), ...filesIn(code).map(({ url }) => absolute(url))].every((key) => kept.has(key));
}

/** @param {string} code */
async function keepLanguage(code) {
  const cache = await caches.open(CURRENT);
  await cache.addAll(filesIn(code).map(({ url, integrity }) => new Request(absolute(url), { integrity })));
}

/** An update must work offline in every language that the release before it did. */
async function keepKnownLanguages() {
  const releases = (await caches.keys()).filter((name) => name.startsWith(RELEASES));
  const kept = await Promise.all(releases.map(async (name) => (await caches.open(name)).keys()));
  const codes = new Set(kept.flat().flatMap(({ url }) => url.match(/\/(\w+)-light\.txt$/)?.[1] ?? []));
  await Promise.all([...codes].map(keepLanguage));
}

/** @type {Promise<unknown> | undefined} */
let filling;

/** Another app of this origin may delete every cache. @param {ExtendableMessageEvent} event @param {string} code */
async function fill(event, code) {
  const answer = (/** @type {string} */ message) => /** @type {Client} */ (event.source).postMessage(message, []);
  try {
    if (!(await isWhole(code))) {
      answer('filling');
      // Workbox stores files only for an event of this type.
      const install = /** @type {ExtendableEvent} */ ({ type: 'install', waitUntil: (work) => event.waitUntil(work) });
      filling ??= precache.install(install).finally(() => (filling = undefined));
      await Promise.all([filling, keepLanguage(code)]);
    }
    answer((await isWhole(code)) ? 'ready' : 'interrupted');
  } catch {
    answer('interrupted');
  }
}

/** @param {Client} page @returns {Promise<string | null>} null where a frozen page does not say */
function releaseOf(page) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', ({ data }) => resolve(data));
    port1.start();
    page.postMessage('which-release', [port2]);
    setTimeout(resolve, ANSWER_MS, null);
  });
}

/** @param {string} url */
function isApp(url) {
  const [path] = url.split(/[?#]/);
  return path === scope || path === absolute('index.html') || (path.startsWith(scope) && /^\w\w(\.html)?$/.test(path.slice(scope.length)));
}

async function removeUnusedCaches() {
  const names = (await caches.keys()).filter((name) => name.startsWith(RELEASES) && name !== CURRENT);
  if (names.length === 0) return;
  // A page asks for this as it closes, and would not answer.
  await new Promise((resolve) => setTimeout(resolve, CLOSING_MS));
  const pages = (await worker.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => isApp(url));
  const inUse = await Promise.all(pages.map(releaseOf));
  // A newer release is filling one of these caches, and will tidy up in its turn.
  const isUpdating = worker.registration.installing || worker.registration.waiting;
  if (isUpdating || inUse.includes(null)) return;
  const unused = names.filter((name) => !inUse.includes(name.slice(RELEASES.length)));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

const onDemand = new Set(RELEASE.onDemand.map(absolute));

async function removeRetiredEngines() {
  if (!(await caches.has(ON_DEMAND))) return;
  const cache = await caches.open(ON_DEMAND);
  const retired = (await cache.keys()).filter(({ url }) => !onDemand.has(url.split('#')[0]));
  await Promise.all(retired.map((request) => cache.delete(request)));
}

worker.addEventListener('install', (event) => {
  precache.install(event);
  event.waitUntil(keepKnownLanguages());
});

worker.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([worker.clients.claim(), removeRetiredEngines()]));
});

worker.addEventListener('message', (event) => {
  if (event.data === 'take-over') worker.skipWaiting();
  const [message, code = 'en'] = String(event.data).split(' ');
  if (message === 'fill') event.waitUntil(fill(event, code));
  if (event.data === 'tidy') event.waitUntil(removeUnusedCaches());
});

/** @param {URL} url */
const withoutQuery = (url) => url.origin + url.pathname;

registerRoute(({ url }) => isApp(url.href), precache.createHandlerBoundToURL('index.html'));
registerRoute(({ url }) => onDemand.has(withoutQuery(url)), new CacheFirst({ cacheName: ON_DEMAND }));
registerRoute(
  ({ url }) => url.href.startsWith(scope),
  async ({ url, request }) => {
    const file = withoutQuery(url).replace(/\/$/, '/index.html');
    // The second look serves a page that still runs an older release.
    const kept = (await precache.matchPrecache(file)) ?? (isVersioned(file) && (await caches.match(file)));
    return kept || fetch(request);
  },
);
