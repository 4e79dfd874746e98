// The main thread's time for a step through a review on a slow phone, against Lichess's pgn-viewer on the same game.

import { readFile } from 'node:fs/promises';

import { launchChromium } from '../build/chromium.js';
import { serve } from '../build/serve.js';
import { judge } from './common/limits.js';
import { median } from './common/median.js';

const GAME = 'src/chess/classics/immortal-depth18.pgn';
const VIEWER = 'node_modules/@lichess-org/pgn-viewer/dist/lichess-pgn-viewer';
const PHONE = { viewport: { width: 360, height: 720 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const SLOWDOWN = 4;
const [RUNS, STEPS] = [3, 30];
/** Longer than either's slide, so that all its frames count. */
const PAUSE_MS = 350;
const MAX_RATIO = 1.2;

/** @typedef {{ page: import('@playwright/test').Page, next: string, previous: string, current: string }} Viewer */

const pgn = await readFile(GAME, 'utf8');
const [host, browser] = await Promise.all([serve(), launchChromium()]);

/** @returns {Promise<Viewer>} */
async function openReview() {
  const page = await browser.newPage({ serviceWorkers: 'block', ...PHONE });
  await page.goto(`${host.url}?tool=review`);
  await page.locator('input[name=pgn]').setInputFiles({ name: 'game.pgn', mimeType: 'text/plain', buffer: Buffer.from(pgn) });
  await page.locator('[data-review=done]').waitFor();
  return { page, next: '.stepper [aria-label="Next move"]', previous: '.stepper [aria-label="Previous move"]', current: '.move-list [aria-current]' };
}

/** @returns {Promise<Viewer>} */
async function openLichess() {
  const page = await browser.newPage(PHONE);
  await page.setContent('<!doctype html><meta name="viewport" content="width=device-width"><div></div>');
  await page.addStyleTag({ path: `${VIEWER}.css` });
  await page.evaluate(async ([script, text]) => {
    const { default: show } = await import(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
    show(document.querySelector('div'), { pgn: text });
  }, [await readFile(`${VIEWER}.min.js`, 'utf8'), pgn]);
  return { page, next: '.lpv__controls__goto--next', previous: '.lpv__controls__goto--prev', current: '.lpv__moves .current' };
}

/** In the page. @param {{ button: string, current: string, steps: number, pauseMs: number }} walk */
async function tap({ button, current, steps, pauseMs }) {
  for (let step = 0; step < steps; step++) {
    const [target, before] = [button, current].map((it) => document.querySelector(it));
    for (const type of ['touchstart', 'touchend', 'click']) target?.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }));
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    if (document.querySelector(current) === before) throw new Error(`${button} did not step`);
  }
}

/** Milliseconds for each step. @param {Viewer} viewer @param {'next' | 'previous'} direction */
async function walk(viewer, direction) {
  const session = await viewer.page.context().newCDPSession(viewer.page);
  await session.send('Performance.enable');
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const busy = async () => 1000 * Number((await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value);
  const before = await busy();
  await viewer.page.evaluate(tap, { button: viewer[direction], current: viewer.current, steps: STEPS, pauseMs: PAUSE_MS });
  const ms = ((await busy()) - before) / STEPS;
  await session.detach();
  return ms;
}

const viewers = [await openReview(), await openLichess()];
/** @type {number[][]} */
const runs = [];
for (let run = 0; run < RUNS; run++) {
  const direction = run % 2 === 0 ? 'next' : 'previous';
  runs.push([await walk(viewers[0], direction), await walk(viewers[1], direction)]);
}
const [ours, theirs] = [0, 1].map((at) => median(runs.map((run) => run[at])));
const ratio = median(runs.map(([a, b]) => a / b));
judge(`A step takes ${ours.toFixed(1)} ms, and ${theirs.toFixed(1)} in pgn-viewer: ${ratio.toFixed(2)} times that (at most ${MAX_RATIO})`, ratio <= MAX_RATIO);
await Promise.all([browser.close(), host.stop()]);
