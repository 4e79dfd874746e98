// Driving the review page.

import { readFile } from 'node:fs/promises';

/**
 * @typedef {{ browser: import('@playwright/test').Browser, url: string }} Site
 * @typedef {import('@playwright/test').Page} Page
 * @typedef {{ uci: string, san: string, eval: number | string | null, label: string | null }} Move
 * @typedef {{ moves: Move[], accuracy: { white: number | null, black: number | null } }} Reviewed
 * @typedef {{ ms: number, provisionalMs: number, longestTaskMs: number }} Timing
 */

/** After an engine's first search, the browser goes on optimising it in the background. */
export const SETTLE_MS = 700;

/** In the page: counts the workers that have finished their first search. */
function countWarmWorkers() {
  const { dataset } = /** @type {HTMLElement} */ (document.documentElement);
  globalThis.Worker = class extends Worker {
    /** @param {string | URL} address */
    constructor(address) {
      super(address);
      const listen = (/** @type {MessageEvent} */ { data }) => {
        if (!data.includes('bestmove')) return;
        this.removeEventListener('message', listen);
        dataset.warm = String(Number(dataset.warm ?? 0) + 1);
      };
      this.addEventListener('message', listen);
    }
  };
}

/**
 * A new profile, so that nothing is remembered, with its engines started.
 * @param {Site} site @param {string} query @param {() => void} [firstScript]
 */
export async function openReviewPage({ browser, url }, query, firstScript) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, serviceWorkers: 'block' });
  if (firstScript) await page.addInitScript(firstScript);
  await page.goto(url);
  await page.locator('#splash').waitFor({ state: 'detached' });
  await page.evaluate(countWarmWorkers);
  await page.evaluate((address) => {
    history.pushState(null, '', address);
    dispatchEvent(new Event('popstate'));
  }, `?tool=review&${query}`);
  await page.locator(`html[data-warm="${new URLSearchParams(query).get('workers')}"]`).waitFor();
  await page.waitForTimeout(SETTLE_MS);
  return page;
}

/** In the page. @param {HTMLTextAreaElement} field @param {string} pgn @returns {Promise<Timing>} */
function timeReview(field, pgn) {
  const root = /** @type {HTMLElement} */ (document.querySelector('[data-review]'));
  const timing = { ms: 0, provisionalMs: 0, longestTaskMs: 0 };
  const tasks = new PerformanceObserver((list) => {
    timing.longestTaskMs = Math.max(timing.longestTaskMs, ...list.getEntries().map(({ duration }) => duration));
  });
  tasks.observe({ type: 'longtask' });
  return new Promise((resolve, reject) => {
    const start = performance.now();
    const statuses = new MutationObserver(() => {
      const status = root.dataset.review;
      timing.ms = performance.now() - start;
      if (status === 'running') return;
      timing.provisionalMs ||= timing.ms;
      if (status === 'provisional') return;
      statuses.disconnect();
      tasks.disconnect();
      if (status === 'done') resolve(timing);
      else reject(new Error(`The review is ${status}.`));
    });
    statuses.observe(root, { attributeFilter: ['data-review'] });
    field.value = pgn;
    field.dispatchEvent(new Event('input', { bubbles: true }));
  });
}

/** @param {Page} page @param {string} pgn */
export const review = (page, pgn) => page.locator('textarea[name=pgn-text]').evaluate(timeReview, pgn, { timeout: 0 });

/** @param {Page} page @returns {Promise<Reviewed[]>} */
export async function reviewedGames(page) {
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  const button = page.getByRole('button', { name: 'Download JSON' });
  const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return JSON.parse(await readFile(await file.path(), 'utf8')).games;
}

/** @param {Site} site @param {string} query @param {string} pgn */
export async function reviewAlone(site, query, pgn) {
  const page = await openReviewPage(site, query);
  const timing = await review(page, pgn);
  const [reviewed] = await reviewedGames(page);
  await page.close();
  return { ...timing, reviewed };
}
