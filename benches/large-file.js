// Opens 1,000 and 10,000 real games on the review page, and watches how long the page goes unanswering.

import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { launchChromium } from '../build/chromium.js';
import { serve } from '../build/serve.js';
import { judge } from './common/limits.js';

const RUNS = 3;
/** Ten times the games may take about ten times as long. */
const MAX_GROWTH = 12;

if (!process.env.LICHESS_GAMES) {
  console.log('Skipped: LICHESS_GAMES is not set.');
  process.exit(0);
}
const lines = (await readFile(process.env.LICHESS_GAMES, 'utf8')).trim().split('\n');
/** @type {string[]} */
const games = lines.map((line) => JSON.parse(line).pgn.trim());

/** In the page: frame gaps and progress values, from the next `trigger` event until `stop` is called. @param {string} trigger */
function startWatch(trigger) {
  const values = new Set();
  let [started, last, longest, isOver] = [0, 0, 0, false];
  function onFrame() {
    const now = performance.now();
    [longest, last] = [Math.max(longest, now - last), now];
    const bar = document.querySelector('.reading progress, .share progress');
    if (bar) values.add(bar.getAttribute('value'));
    if (!isOver) requestAnimationFrame(onFrame);
  }
  function begin() {
    started = last = performance.now();
    requestAnimationFrame(onFrame);
  }
  addEventListener(trigger, begin, { capture: true, once: true });
  return {
    async stop() {
      await new Promise(requestAnimationFrame);
      isOver = true;
      return { ms: last - started, longest, updates: values.size };
    },
  };
}

/** @param {import('@playwright/test').Page} page @param {string} trigger @param {() => Promise<unknown>} act */
async function watched(page, trigger, act) {
  const watch = await page.evaluateHandle(startWatch, trigger);
  await act();
  return watch.evaluate((running) => running.stop());
}

const [host, browser, folder] = await Promise.all([serve(), launchChromium(), mkdtemp(join(tmpdir(), 'games-'))]);
// The engine's search of the first game is not what is measured.
host.intercept = (/** @type {string} */ file) => file.startsWith('engine/');

/** @param {string} file */
async function measure(file) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${host.url}?tool=review`);
  await page.locator('[data-review=idle]').waitFor();
  const open = await watched(page, 'change', async () => {
    await page.locator('input[name=pgn]').setInputFiles(file);
    await page.waitForFunction(() => document.querySelector('.stage'));
  });
  await page.locator('.game-list summary').click();
  await page.locator('.game-search input').waitFor();
  const search = await watched(page, 'input', () => page.locator('.game-search input').fill('player 7'));
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  const json = await watched(page, 'click', () =>
    Promise.all([page.waitForEvent('download', { timeout: 200_000 }), page.getByText('Download JSON').click()]),
  );
  await page.close();
  return { open, search, json };
}

/** @param {number[]} values */
const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);

/** @param {number} count */
async function report(count) {
  const file = join(folder, `${count}.pgn`);
  const named = (/** @type {number} */ index) =>
    games[index % games.length].replace(/\[White ".*"\]/, `[White "Player ${index}"]`);
  const text = Array.from({ length: count }, (_, index) => named(index)).join('\n\n');
  await writeFile(file, text);
  /** @type {Awaited<ReturnType<typeof measure>>[]} */
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure(file));

  console.log(`${count} games, ${(text.length / 1e6).toFixed(1)} MB (median of ${RUNS} runs)`);
  for (const step of /** @type {const} */ (['open', 'search', 'json'])) {
    const of = (/** @type {'ms' | 'longest' | 'updates'} */ figure) => median(runs.map((run) => run[step][figure]));
    console.log(`  ${step}: ${of('ms')} ms, longest frame ${of('longest')} ms, ${of('updates')} progress updates`);
  }
  return median(runs.map((run) => run.open.ms));
}

const [small, large] = [await report(1000), await report(10_000)];
judge(`Ten times the games take ${(large / small).toFixed(1)} times as long to open (at most ${MAX_GROWTH})`, large <= MAX_GROWTH * small);
await Promise.all([browser.close(), host.stop(), rm(folder, { recursive: true })]);
