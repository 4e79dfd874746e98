// Memory over twenty games in a row, and then over the same twenty again.
//
// The page's process also holds the browser's own caches and free space, which fill up for a while whatever the page
// does. So growth is judged by what the page and its workers hold, as the browser itself counts it.

import { execFileSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';

import { launchChromium } from '../../build/chromium.js';
import { serve } from '../../build/serve.js';
import { openReviewPage, review } from './product.js';
import { judge } from './table.js';

const GAMES = 20;
const WORKERS = 2;
const MOST_MEGABYTES = 150;
/** Compiled code and the like settle slowly. */
const MOST_GROWTH_MEGABYTES = 0.5;

/** @param {import('./product.js').Site} site @param {import('./product.js').Page} page */
async function residentMegabytes({ browser }, page) {
  await page.requestGC();
  await pause(1500);
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join(',')], { encoding: 'utf8' }).trim().split(/\s+/);
  return (Math.max(...kibibytes.map(Number)) * 1024) / 1e6;
}

/** In the page: its JavaScript and DOM, and its workers'. WebAssembly memory shows only in the process. */
async function heldMegabytes() {
  /** @type {{ breakdown: { bytes: number, attribution: { scope: string }[] }[] }} */
  const { breakdown } = await /** @type {any} */ (performance).measureUserAgentSpecificMemory();
  const held = { page: 0, workers: 0 };
  for (const { bytes, attribution } of breakdown) {
    held[attribution.some(({ scope }) => scope.includes('Worker')) ? 'workers' : 'page'] += bytes / 1e6;
  }
  return held;
}

/** A browser counts memory only for a page that is isolated. The product itself needs no such headers. */
async function isolatedSite() {
  const host = await serve();
  host.intercept = (_, response) => {
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    return false;
  };
  const browser = await launchChromium(['--enable-blink-features=ForceEagerMeasureMemory']);
  return { browser, url: host.url, stop: () => browser.close().then(host.stop) };
}

/** @param {import('./games.js').Game[]} games */
export async function measureMemory(games) {
  const site = await isolatedSite();
  const page = await openReviewPage(site, `effort=standard&workers=${WORKERS}`);
  const twenty = games.slice(0, GAMES);
  /** @type {Record<string, { page: number, workers: number, process: number }>} */
  const after = {};
  for (const [index, { bare }] of [...twenty, ...twenty].entries()) {
    await review(page, bare);
    if (index > 0 && (index + 1) % 10 !== 0) continue;
    const process = await residentMegabytes(site, page);
    after[index + 1] = { ...(await page.evaluate(heldMegabytes)), process };
  }
  // Leaving the page ends its workers.
  await page.getByRole('navigation').getByRole('link').first().click();
  while (page.workers().length > 0) await pause(100);
  const [once, twice] = [after[GAMES], after[2 * GAMES]];
  const resident = (twice.process - (await residentMegabytes(site, page))) / WORKERS;
  await site.stop();

  console.log('\nMemory in MB');
  for (const [game, it] of Object.entries(after)) {
    console.log(`after game ${game}: page ${it.page.toFixed(1)}, workers ${it.workers.toFixed(1)}, whole process ${it.process.toFixed(0)}`);
  }
  const growth = twice.page + twice.workers - once.page - once.workers;
  judge(`A worker holds at most ${MOST_MEGABYTES}: ${resident.toFixed(0)}`, resident <= MOST_MEGABYTES);
  judge(`The second twenty games add at most ${MOST_GROWTH_MEGABYTES}: ${growth.toFixed(2)}`, growth <= MOST_GROWTH_MEGABYTES);
}
