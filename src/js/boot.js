// The page's one inline script: sets the theme before the first paint, and starts the binaries.

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

/** @param {string} name of a parameter whose value may be in any case */
const keyword = (name) => new URLSearchParams(location.search).get(name)?.trim().toLowerCase();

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

/** @param {string} message */
async function explain(message) {
  await pageIsParsed;
  document.getElementById('splash-status')?.replaceChildren(message);
}

const query = new URLSearchParams(location.search);
const isEmbed = document.documentElement.toggleAttribute('data-embed', query.get('embed') === '1');
applyTheme();
systemIsDark.addEventListener('change', applyTheme);
addEventListener('popstate', applyTheme);

// The offer can come before the app is there to hear it.
addEventListener('beforeinstallprompt', (offer) => {
  window.installOffer = offer;
});

// WebAssembly cannot import a module by itself.
window.loadHeavy = async () => {
  const [downloaded] = await Promise.all([download(FILES.heavy), addStyle(FILES.heavyStyle)]);
  await start(downloaded);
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
  const isFramedReview = isEmbed && keyword('tool') === 'review';
  const style = isFramedReview && addStyle(FILES.framedStyle);
  Promise.all([download(isFramedReview ? FILES.framed : FILES.light), style, pageIsParsed])
    .then(([downloaded]) => start(downloaded))
    .catch(() =>
      explain(
        'Blunderscope could not be loaded. Check your connection and reload. If that does not help, the browser may be too old.',
      ),
    );
} else {
  explain('Blunderscope needs WebAssembly, which this browser lacks or has turned off. Turn it on, or try another browser.');
}
