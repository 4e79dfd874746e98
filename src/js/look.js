// The settings, for boot.js. An address's parameter outranks the user's choice, and an embed has only those.

const root = document.documentElement;
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

/** Of the page around an embed, where that has changed since the frame was made. @type {string | undefined} */
let hostsBackground;
let needsPieces = false;
/** @type {Record<string, Promise<unknown>>} */
const pieceStyles = {};

/** @param {string} name of a parameter whose value may be in any case */
export const keyword = (name) => new URLSearchParams(location.search).getAll(name).at(-1)?.trim().toLowerCase();

const isEmbed = () => keyword('embed') === '1';

/** Storage may be forbidden. @param {'localStorage' | 'sessionStorage'} storage @param {string} name */
export function stored(storage, name) {
  try {
    return isEmbed() ? null : window[storage].getItem(`blunderscope.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name */
const chosen = (name) => new URLSearchParams(stored('localStorage', 'preferences.v1') ?? '').get(name);

/** @param {string} name */
export const setting = (name) => keyword(name) ?? chosen(name) ?? '';

export function wantedLanguage() {
  const codes = LANGUAGES.split(',').map((it) => it.split(':')[0]);
  // Some hosts take the ending off.
  const ofPage = location.pathname.match(/\/(\w\w)(\.html)?$/)?.[1];
  const asked = [keyword('lang'), ofPage, chosen('lang'), ...(isEmbed() ? [] : navigator.languages)];
  return asked.map((it) => it?.split(/[-_]/)[0] ?? '').find((it) => codes.includes(it)) ?? 'en';
}

/** @param {string} href */
export function addStyle(href) {
  return new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
    link.addEventListener('load', resolve);
    link.addEventListener('error', reject);
    document.head.append(link);
  });
}

export function loadPieces() {
  needsPieces = true;
  const name = PIECE_SETS.find((it) => it === setting('pieces')) ?? PIECE_SETS[0];
  root.dataset.pieces = name;
  return (pieceStyles[name] ??= addStyle(`${FILES.pieces}/${name}.css`));
}

/** @param {string} text @returns {string} `rrggbb`, or nothing */
function colour(text) {
  const digits = text.match(/^#?((?:[\da-f]{3}){1,2})$/)?.[1] ?? '';
  return digits.length === 3 ? digits.replace(/./g, '$&$&') : digits;
}

/** @param {string} background */
function isDark(background) {
  if (!background) return systemIsDark.matches;
  const [red, green, blue] = [0, 2, 4].map((at) => parseInt(background.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue < 128;
}

/** Notes the settings on the root, for the style sheets and the binaries. */
export function applyLook() {
  const [background, accent] = [hostsBackground ?? setting('background'), setting('accent')].map(colour);
  const theme = ['light', 'dark'].find((it) => it === setting('theme')) ?? (isDark(background) ? 'dark' : 'light');
  Object.assign(root.dataset, { theme, background, accent });
  for (const name of ['board', 'coordinates', 'animation', 'sounds']) root.dataset[name] = setting(name);
  // Until a binary works out the other colours.
  root.style.setProperty('--surface', background && `#${background}`);
  if (needsPieces) loadPieces();
  dispatchEvent(new Event('lookchange'));
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', getComputedStyle(root).getPropertyValue('--surface'));
}

export function followLook() {
  applyLook();
  systemIsDark.addEventListener('change', applyLook);
  for (const type of ['popstate', 'storage']) addEventListener(type, applyLook);
  addEventListener('message', ({ source, data }) => {
    if (source !== parent || data?.type !== 'blunderscope:background') return;
    hostsBackground = String(data.background);
    applyLook();
  });
}
