// Times the repair of a game against its Quick review, on one page.

import { launchChromium } from '../../build/chromium.js';
import { serve } from '../../build/serve.js';
import { judge } from '../common/limits.js';
import { written } from './slips.js';

/**
 * In the page: the milliseconds from pasting `text` until `selector` is there.
 * @param {{ text: string, selector: string }} task
 */
async function timePaste({ text, selector }) {
  const field = /** @type {HTMLTextAreaElement} */ (document.querySelector('textarea[name=pgn-text]'));
  const started = performance.now();
  field.value = text;
  field.dispatchEvent(new Event('input', { bubbles: true }));
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => document.querySelector(selector) && resolve(observer.disconnect()));
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  return performance.now() - started;
}

/** @param {{ moves: string[], slipped: string[] }[]} games */
export async function timeInBrowser(games) {
  const [host, browser] = await Promise.all([serve(), launchChromium()]);
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${host.url}?tool=review&effort=quick`);
  /** @param {string[]} moves @param {string} selector */
  async function time(moves, selector) {
    await page.locator('[data-review=idle]').waitFor();
    const ms = await page.evaluate(timePaste, { text: written(moves), selector });
    await page.locator('[data-review=done]').waitFor();
    await page.getByRole('button', { name: 'Close game' }).click();
    return ms;
  }
  // The engine is started first, so that its download does not count for the review.
  await time(['d4', 'd5', 'c4'], '[data-review=done]');
  const times = [];
  for (const { moves, slipped } of games) {
    const review = await time(moves, '[data-review=done]');
    times.push({ review, repair: await time(slipped, '.repair button') });
  }
  const median = (/** @type {number[]} */ values) => values.toSorted((a, b) => a - b)[values.length >> 1];
  const [repair, review] = [median(times.map((it) => it.repair)), median(times.map((it) => it.review))];
  console.log(`Medians of ${times.length} games: ${repair.toFixed(0)} ms to the offers, ${review.toFixed(0)} ms for a Quick review`);
  const ratios = times.map((it) => it.repair / it.review);
  const worst = Math.max(...ratios);
  judge(`The offers take ${median(ratios).toFixed(2)} of the review's time, and at worst ${worst.toFixed(2)} (under 1)`, worst < 1);
  await Promise.all([browser.close(), host.stop()]);
}
