// What an embed takes from the page around it.

/** The element and those around it, also beyond a shadow root. @param {Element | undefined} element @returns {Element[]} */
function ancestors(element) {
  if (!element) return [];
  return [element, ...ancestors(element.parentElement ?? /** @type {ShadowRoot} */ (element.getRootNode()).host)];
}

/** `es` for `es-MX`. @param {Element} element */
export function languageOf(element) {
  const tag = ancestors(element).find((it) => it.hasAttribute('lang'))?.getAttribute('lang');
  return tag?.trim().toLowerCase().split(/[-_]/)[0] ?? '';
}

/** Red, green and blue up to 255, and opacity. @param {HTMLElement} probe @param {string} colour in any of CSS's forms */
function channels(probe, colour) {
  probe.style.color = colour;
  probe.style.color = `color-mix(in srgb,${colour},${colour})`;
  const { color } = getComputedStyle(probe);
  const [red, green, blue, opacity = 1] = (color.match(/-?[\d.]+(e-\d+)?/g) ?? []).map(Number);
  return [...[red, green, blue].map((it) => Math.min(Math.max(color.startsWith('color') ? 255 * it : it, 0), 255)), opacity];
}

/** @param {number[]} colour */
const brightness = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue;

/** The colour behind the element, as `rrggbb`. @param {Element & { root: ShadowRoot }} element */
export function backgroundOf(element) {
  const probe = element.root.appendChild(document.createElement('i'));
  const ink = channels(probe, 'currentcolor');
  let ground = channels(probe, 'Canvas').slice(0, 3);
  for (const layer of ancestors(element).map((it) => channels(probe, getComputedStyle(it).backgroundColor)).toReversed()) {
    ground = ground.map((below, at) => below + (layer[at] - below) * layer[3]);
  }
  probe.remove();
  // Text that could not be read on that colour stands on a picture or a gradient.
  if (Math.abs(brightness(ink) - brightness(ground)) < 50) return brightness(ink) < 128 ? 'ffffff' : '1e2228';
  return ground.map((it) => Math.round(it).toString(16).padStart(2, '0')).join('');
}

/** Calls back when the page may have changed its colours or its language. @param {() => void} changed */
export function watchPage(changed) {
  const observer = new MutationObserver(changed);
  for (const element of [document.documentElement, document.body]) if (element) observer.observe(element, { attributes: true });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', changed);
  addEventListener('load', changed);
  addEventListener('transitionend', ({ propertyName }) => propertyName === 'background-color' && changed());
}
