// The page's one inline script: sets the theme before the first paint, and starts the binaries.

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

/** @param {string} name of a parameter whose value may be in any case */
const keyword = (name) => new URLSearchParams(location.search).getAll(name).at(-1)?.trim().toLowerCase();

function applyTheme() {
  const chosen = keyword('theme');
  const isDark = chosen === 'dark' || (chosen !== 'light' && systemIsDark.matches);
  const root = document.documentElement;
  root.dataset.theme = isDark ? 'dark' : 'light';
  const surface = getComputedStyle(root).getPropertyValue('--surface');
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', surface);
}

/** @param {Binary} binary */
function download({ script, wasm }) {
  return Promise.all([import(script), fetch(wasm)]);
}

/** @param {Awaited<ReturnType<typeof download>>} downloaded */
function start([glue, wasm]) {
  return glue.default({ module_or_path: wasm });
}

/** @param {string} href */
function addStyle(href) {
  return new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
    link.addEventListener('load', resolve);
    link.addEventListener('error', reject);
    document.head.append(link);
  });
}

const pageIsParsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));

/** A tab in the background paints nothing. */
const painted = () => new Promise((resolve) => {
  requestAnimationFrame(() => setTimeout(resolve, 30));
  setTimeout(resolve, 300);
});

/** @param {string} message */
async function explain(message) {
  await pageIsParsed;
  // The calculators that the build drew stay to be read.
  document.getElementById('splash')?.removeAttribute('hidden');
  document.getElementById('splash-status')?.replaceChildren(message);
}

/** Storage may be forbidden. @param {'localStorage' | 'sessionStorage'} storage @param {string} name */
function isStored(storage, name) {
  try {
    return window[storage].getItem(`blunderscope.${name}`) !== null;
  } catch {
    return false;
  }
}

/** Takes the home page out as soon as it is parsed, so that it is never shown at another address. */
function dropDrawnPage() {
  const observer = new MutationObserver(() => {
    const drawn = document.getElementById('app');
    if (!drawn) return;
    observer.disconnect();
    drawn.remove();
    document.getElementById('splash')?.removeAttribute('hidden');
  });
  observer.observe(document.documentElement, { childList: true, subtree: true });
}

/** Notes what is done in the drawn page, for the light binary to hear once it is there. */
function recordEvents() {
  const [root, recording] = [document.documentElement, new AbortController()];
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
const isEmbed = document.documentElement.toggleAttribute('data-embed', query.get('embed') === '1');
const isHome = !isEmbed && !['tool', 'shared-text', 'shared-url'].some((name) => query.has(name));
if (!isHome) dropDrawnPage();
recordEvents();
document.documentElement.toggleAttribute('data-account', isStored('localStorage', 'account.v1'));
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
if (isHome && visit?.type !== 'navigate' && isStored('sessionStorage', 'calculators')) document.documentElement.dataset.stale = 'inputs';
document.documentElement.toggleAttribute('data-new-visit', visit?.type === 'navigate');
applyTheme();
systemIsDark.addEventListener('change', applyTheme);
addEventListener('popstate', applyTheme);

// The offer can come before the app is there to hear it.
addEventListener('beforeinstallprompt', (offer) => {
  window.installOffer = offer;
});

/** @type {Promise<void> | undefined} */
let heavy;
// WebAssembly cannot import a module by itself.
window.loadHeavy = () => {
  heavy ??= Promise.all([download(FILES.heavy), addStyle(FILES.heavyStyle)]).then(async ([downloaded]) => void (await start(downloaded)));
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
  const style = alone && addStyle(FILES[`${alone}Style`]);
  // The drawn page has the network to itself.
  const binary = isHome ? pageIsParsed.then(painted).then(() => download(FILES.light)) : download(FILES[alone || 'light']);
  Promise.all([binary, style, pageIsParsed])
    .then(([downloaded]) => start(downloaded))
    .catch(() =>
      explain(
        'Blunderscope could not be loaded. Check your connection and reload. If that does not help, the browser may be too old.',
      ),
    );
} else {
  explain('Blunderscope needs WebAssembly, which this browser lacks or has turned off. Turn it on, or try another browser.');
}
