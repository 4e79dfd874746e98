// Steps through a game with 10,000 moves in variations, and through its main line alone.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

import { launchChromium } from '../build/chromium.js';
import { serve } from '../build/serve.js';
import { judge } from './common/limits.js';
import { median } from './common/median.js';

const RUNS = 5;
const MAX_RATIO = 2;

if (!process.env.ANNOTATED_GAMES) {
  console.log('Skipped: ANNOTATED_GAMES is not set.');
  process.exit(0);
}
const large = await readFile(join(process.env.ANNOTATED_GAMES, 'repertoire-10000-moves.pgn'), 'utf8');
let bare = large.replaceAll(/\{[^}]*\}|\$\d+/g, '');
while (/\([^()"]*\)/.test(bare)) bare = bare.replaceAll(/\([^()"]*\)/g, '');

/**
 * In the page: the milliseconds of each key, until the frame that shows it is drawn. The key is
 * pressed as a frame starts, so that no time is spent waiting for one.
 * @param {string[]} keys
 */
async function timeKeys(keys) {
  const times = [];
  for (const key of keys) {
    const before = document.querySelector('.move-list [aria-current]');
    await new Promise(requestAnimationFrame);
    const started = performance.now();
    dispatchEvent(new KeyboardEvent('keydown', { key }));
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener('message', resolve);
      port1.start();
      port2.postMessage(0);
    });
    times.push(performance.now() - started);
    if (document.querySelector('.move-list [aria-current]') === before) throw new Error(`${key} did not step`);
  }
  return times;
}

const [host, browser] = await Promise.all([serve(), launchChromium()]);

/** @param {string} pgn */
async function open(pgn) {
  const page = await browser.newPage({ serviceWorkers: 'block', viewport: { width: 1366, height: 768 } });
  await page.goto(`${host.url}?tool=review&effort=quick`);
  await page.locator('input[name=pgn]').setInputFiles({ name: 'game.pgn', mimeType: 'text/plain', buffer: Buffer.from(pgn) });
  await page.locator('[data-review=done]').waitFor({ timeout: 200_000 });
  return page;
}

/** @param {import('@playwright/test').Page} page @param {string} first The move to start from. */
async function stepFrom(page, first) {
  await page.locator(`[id="move-${first}"]`).click();
  await page.mouse.move(0, 0);
  // The engine would take a core from the page.
  const lines = page.getByRole('button', { name: 'Engine lines', pressed: true });
  if (await lines.count()) await lines.click();
  const keys = ['ArrowRight', 'ArrowLeft'].flatMap((key) => Array(30).fill(key));
  return median(await page.evaluate(timeKeys, keys));
}

const [barePage, largePage] = [await open(bare), await open(large)];
const count = (/** @type {import('@playwright/test').Page} */ page) => page.locator('.move-list .move').count();
console.log(`${await count(largePage)} moves, and ${await count(barePage)} in the bare game`);
/** @type {number[][]} */
const runs = [];
for (let run = 0; run < RUNS; run++) {
  runs.push([await stepFrom(barePage, '3'), await stepFrom(largePage, '3'), await stepFrom(largePage, '2.1.0')]);
}
const [plain, main, variation] = [0, 1, 2].map((at) => median(runs.map((run) => run[at])));
console.log(`A step in the bare game: ${plain.toFixed(1)} ms`);
for (const [name, ms] of Object.entries({ 'along its main line': main, 'in a variation': variation })) {
  const ratio = ms / plain;
  judge(`A step ${name}: ${ms.toFixed(1)} ms, ${ratio.toFixed(2)} times that (at most ${MAX_RATIO})`, ratio <= MAX_RATIO);
}
await Promise.all([browser.close(), host.stop()]);
