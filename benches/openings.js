// The opening tree of a whole account, against that of its first 400 games.

import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

import { chromium } from '@playwright/test';

import { launchOptions } from '../build/chromium.js';
import { serve } from '../build/serve.js';
import { judge } from './common/limits.js';
import { median } from './common/median.js';

const FEW = 400;
const RUNS = 9;
const STEPS = 200;
const MAX_STEP_RATIO = 1.5;
const MAX_STALL_MS = 100;

const file = process.env.PLAYER_GAMES;
if (!file) {
  console.log('Skipped: PLAYER_GAMES names no gzipped PGN file of one player.');
  process.exit(0);
}
const games = gunzipSync(readFileSync(file)).toString().split(/(?=^\[Event )/m);

/** @param {import('@playwright/test').Browser} browser @param {string} url @param {number} size */
async function openLibrary(browser, url, size) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${url}?tool=library`);
  const buffer = Buffer.from(games.slice(0, size).join(''));
  await page.locator('[name=add-pgn]').setInputFiles({ name: 'games.pgn', mimeType: 'text/plain', buffer });
  await page.locator('.import-status', { hasText: /Added [\d,]+ games.*\./ }).waitFor({ timeout: 300_000 });
  await page.getByRole('button', { name: /^I am / }).first().click();
  await page.goto(`${url}?tool=openings&side=white`);
  await page.locator('.opening-moves button').first().waitFor({ timeout: 60_000 });
  return page;
}

/**
 * Builds both colours' trees, and then steps down the commonest line and back.
 * @param {import('@playwright/test').Page} page
 */
function measure(page) {
  return page.evaluate(async (steps) => {
    /** @returns {Promise<unknown>} */
    const nextTask = () => new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener('message', resolve);
      port1.start();
      port2.postMessage(0);
    });
    const side = /** @type {HTMLSelectElement} */ (document.querySelector('[aria-label="Your colour"]'));
    let [build, stall] = [0, 0];
    for (const [index, name] of /** @type {const} */ ([[1, 'Black'], [0, 'White']])) {
      let last = performance.now();
      side.selectedIndex = index;
      side.dispatchEvent(new Event('change', { bubbles: true }));
      while (!document.querySelector('.tree-size')?.textContent?.includes(name)) {
        await nextTask();
        const gap = performance.now() - last;
        [build, stall, last] = [build + gap, Math.max(stall, gap), last + gap];
      }
    }
    const start = performance.now();
    for (let step = 0; step < steps; step++) {
      const selector = step % 8 < 4 ? '.opening-moves button' : '.explorer .actions button + button';
      /** @type {HTMLElement} */ (document.querySelector(selector)).click();
      await nextTask();
      document.body.getBoundingClientRect();
    }
    return { build, stall, step: (performance.now() - start) / steps };
  }, STEPS);
}

const [host, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);
const sizes = [FEW, games.length];
const pages = [await openLibrary(browser, host.url, FEW), await openLibrary(browser, host.url, games.length)];
/** @type {Awaited<ReturnType<typeof measure>>[][]} */
const runs = [[], []];
for (let run = 0; run < RUNS; run++) {
  for (const [nth, page] of pages.entries()) runs[nth].push(await measure(page));
}
await Promise.all([browser.close(), host.stop()]);

const [few, many] = runs.map((all) => ({
  build: median(all.map((it) => it.build)),
  step: median(all.map((it) => it.step)),
  stall: median(all.map((it) => it.stall)),
}));
for (const [nth, { build, step, stall }] of [few, many].entries()) {
  console.log(`${sizes[nth]} games: both trees ${build.toFixed(0)} ms, a step ${step.toFixed(1)} ms, the longest pause ${stall.toFixed(0)} ms`);
}
const [built, stepped, most] = [many.build / few.build, many.step / few.step, games.length / FEW];
judge(`Building takes ${built.toFixed(1)} times as long: at most ${most.toFixed(1)}`, built <= most);
judge(`A step takes ${stepped.toFixed(2)} times as long: at most ${MAX_STEP_RATIO}`, stepped <= MAX_STEP_RATIO);
judge(`The page answers within ${MAX_STALL_MS} ms while it builds`, many.stall <= MAX_STALL_MS);
