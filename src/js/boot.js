// The page's one inline script: takes up the settings before the first paint, and starts the binaries.

import { addStyle, applyLook, followLook, keyword, loadPieces, setting, stored, wantedLanguage } from './look.js';

const root = document.documentElement;
const [drawnLanguage, wanted] = [root.lang, wantedLanguage()];
root.lang = wanted;
globalThis.language = { code: wanted, wanted, catalog: '', notation: setting('notation'), names: LANGUAGES };

/** @param {string} binary @returns {Promise<string>} */
async function catalogOf(binary) {
  if (root.lang === 'en') return '';
  const response = await fetch(`${FILES.text}/${root.lang}-${binary}.txt`);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

/** Offline, a language may not have been stored. English is in the binaries. */
async function useEnglish() {
  root.lang = language.code = 'en';
  await pageIsParsed;
  document.getElementById('app')?.remove();
  return '';
}

/** @param {'light' | 'heavy' | 'framed' | 'homework'} binary */
function download(binary) {
  const catalog = catalogOf(binary).catch(binary === 'heavy' ? undefined : useEnglish);
  return Promise.all([import(FILES[binary].script), fetch(FILES[binary].wasm), catalog]);
}

/** @param {Awaited<ReturnType<typeof download>>} downloaded */
function start([glue, wasm, catalog]) {
  language.catalog = catalog;
  return glue.default({ module_or_path: wasm });
}

const pageIsParsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));

/** A tab in the background paints nothing. */
const painted = () => new Promise((resolve) => {
  requestAnimationFrame(() => setTimeout(resolve, 30));
  setTimeout(resolve, 300);
});

/** @param {'noWasm' | 'notLoaded'} cause */
async function explain(cause) {
  await pageIsParsed;
  // The calculators that the build drew stay to be read.
  document.getElementById('splash')?.removeAttribute('hidden');
  const say = (/** @type {Document} */ page) =>
    document.getElementById('splash-status')?.replaceChildren(page.getElementById('splash-status')?.dataset[cause] ?? '');
  say(document);
  if (wanted === drawnLanguage) return;
  const response = await fetch(`${wanted}.html`).catch(() => null);
  if (response?.ok) say(new DOMParser().parseFromString(await response.text(), 'text/html'));
}

/** Takes the home page out as soon as it is parsed, so that it is never shown at another address. */
function dropDrawnPage() {
  const observer = new MutationObserver(() => {
    const drawn = document.getElementById('app');
    if (!drawn) return;
    observer.disconnect();
    drawn.remove();
    document.getElementById('splash')?.removeAttribute('hidden');
    if (wanted !== drawnLanguage) document.getElementById('splash-status')?.replaceChildren();
  });
  observer.observe(root, { childList: true, subtree: true });
}

/** Notes what is done in the drawn page, for the light binary to hear once it is there. */
function recordEvents() {
  const recording = new AbortController();
  /** @type {(() => void)[]} */
  const replays = [];
  for (const type of ['input', 'change', 'focusout', 'click']) {
    const record = (/** @type {Event} */ event) => {
      const target = /** @type {Element} */ (event.target);
      const link = type === 'click' && 'stale' in root.dataset && target.closest('a');
      if (link) {
        event.preventDefault();
        // By then its address has what was typed.
        replays.push(() => setTimeout(() => link.click()));
      }
      if (type === 'click' && !target.closest('button')) return;
      // The results are no longer those of the inputs.
      if (type === 'input' && target.closest('.calculator')) root.dataset.stale = '';
      // By then the field holds all that was typed, which must not pass for a paste.
      const inputType = /** @type {InputEvent} */ (event).inputType?.replace(/^insertText$/, 'insertReplacementText');
      replays.push(() => target.dispatchEvent(new InputEvent(type, { bubbles: true, inputType })));
    };
    addEventListener(type, record, { signal: recording.signal });
  }
  const openGame = (/** @type {KeyboardEvent} */ event) => {
    const button = /** @type {Element} */ (event.target).closest('.game-box textarea')?.nextElementSibling;
    if (event.key !== 'Enter' || event.shiftKey || !(button instanceof HTMLElement)) return;
    event.preventDefault();
    button.click();
  };
  addEventListener('keydown', openGame, { signal: recording.signal });
  addEventListener('submit', (event) => event.preventDefault(), { signal: recording.signal });
  window.replayEvents = () => {
    recording.abort();
    for (const replay of replays.splice(0)) replay();
    delete root.dataset.stale;
    delete root.dataset.account;
  };
}

const query = new URLSearchParams(location.search);
const isEmbed = root.toggleAttribute('data-embed', query.get('embed') === '1');
const isHome = !isEmbed && wanted === drawnLanguage && !['tool', 'shared-text', 'shared-url'].some((name) => query.has(name));
if (!isHome) dropDrawnPage();
recordEvents();
root.toggleAttribute('data-account', stored('localStorage', 'account.v1') !== null);
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
if (isHome && visit?.type !== 'navigate' && stored('sessionStorage', 'calculators') !== null) root.dataset.stale = 'inputs';
root.toggleAttribute('data-new-visit', visit?.type === 'navigate');
followLook();
Object.assign(window, { applyLook, loadPieces });
addEventListener('popstate', () => wantedLanguage() !== wanted && location.reload());

// The offer can come before the app is there to hear it.
addEventListener('beforeinstallprompt', (offer) => {
  window.installOffer = offer;
});

/** @type {Promise<void> | undefined} */
let heavy;
// WebAssembly cannot import a module by itself.
window.loadHeavy = () => {
  heavy ??= Promise.all([download('heavy'), addStyle(FILES.heavyStyle), loadPieces()]).then(async ([downloaded]) => void (await start(downloaded)));
  return heavy;
};

window.runDecoder = (bytes) => {
  const worker = new Worker(FILES.decoder.script);
  return new Promise((resolve, reject) => {
    worker.addEventListener('message', ({ data }) => resolve(data));
    worker.addEventListener('error', (error) => {
      error.preventDefault();
      reject(error);
    });
    worker.postMessage({ wasm: new URL(FILES.decoder.wasm, location.href).href, bytes }, [bytes.buffer]);
  }).finally(() => worker.terminate());
};

if (typeof WebAssembly === 'object') {
  const isHomework = keyword('tool') === 'homework' && location.hash.length > 1;
  const alone = isHomework ? 'homework' : isEmbed && keyword('tool') === 'review' && 'framed';
  const style = alone && Promise.all([addStyle(FILES[`${alone}Style`]), loadPieces()]);
  // The drawn page has the network to itself.
  const binary = isHome ? pageIsParsed.then(painted).then(() => download('light')) : download(alone || 'light');
  Promise.all([binary, style, pageIsParsed])
    .then(([downloaded]) => start(downloaded))
    .catch(() => explain('notLoaded'));
} else {
  explain('noWasm');
}
