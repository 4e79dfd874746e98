// Time and memory over 200 games in a row, which are twenty games ten times, at Quick, where the page's share is largest.
//
// The page's process also holds the browser's own caches and free space, which fill up for a while whatever the page
// does. So growth is judged by what the page and its workers hold: JavaScript, DOM and WebAssembly memory.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';

import { launchChromium } from '../../build/chromium.js';
import { serve } from '../../build/serve.js';
import { judge } from '../common/limits.js';
import { openReviewPage, review } from './product.js';

const [GAMES, ROUNDS] = [20, 10];
const WORKERS = 2;
const WORKER_SCRIPT = 'stockfish-worker.js';
const MOST_MEGABYTES = 150;
/** Compiled code and the like settle slowly. */
const MOST_GROWTH_MEGABYTES = 1;
const MOST_SLOWDOWN = 1.1;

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

/** In the page and in each worker, before their own scripts: the browser's count leaves WebAssembly memory out. */
function countWebAssembly() {
  const instantiate = WebAssembly.instantiateStreaming;
  /** @type {WebAssembly.Memory[]} */
  const memories = [];
  WebAssembly.instantiateStreaming = async (...source) => {
    const made = await instantiate(...source);
    memories.push(...Object.values(made.instance.exports).filter((it) => it instanceof WebAssembly.Memory));
    return made;
  };
  Reflect.set(globalThis, 'webAssemblyMegabytes', () => memories.reduce((sum, { buffer }) => sum + buffer.byteLength / 1e6, 0));
}

/** @param {{ evaluate(script: string): Promise<unknown>, url(): string }} place The page or a worker. */
async function webAssemblyMegabytes(place) {
  const megabytes = Number(await place.evaluate('webAssemblyMegabytes()'));
  if (!(megabytes > 0)) throw new Error(`No WebAssembly memory was found in ${place.url()}.`);
  return megabytes;
}

/** In the page: its JavaScript and DOM, and its workers'. */
async function scriptMegabytes() {
  /** @type {{ breakdown: { bytes: number }[] }} */
  const { breakdown } = await /** @type {any} */ (performance).measureUserAgentSpecificMemory();
  return breakdown.reduce((sum, { bytes }) => sum + bytes / 1e6, 0);
}

/** @param {import('./product.js').Site} site @param {import('./product.js').Page} page */
async function measure(site, page) {
  const process = await residentMegabytes(site, page);
  const [own, ...engines] = await Promise.all([page, ...page.workers()].map(webAssemblyMegabytes));
  return { script: await page.evaluate(scriptMegabytes), page: own, engine: Math.max(...engines), process };
}

/** A browser counts memory only for a page that is isolated. The product itself needs no such headers. */
async function isolatedSite() {
  const host = await serve();
  host.intercept = (file, response) => {
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    if (file !== WORKER_SCRIPT) return false;
    response.setHeader('Content-Type', 'text/javascript');
    response.end(`(${countWebAssembly})();${readFileSync(`${host.root}/${file}`)}`);
    return true;
  };
  const browser = await launchChromium(['--enable-blink-features=ForceEagerMeasureMemory']);
  return { browser, url: host.url, stop: () => browser.close().then(host.stop) };
}

/** @param {import('./games.js').Game[]} games */
export async function measureMemory(games) {
  const site = await isolatedSite();
  const page = await openReviewPage(site, `effort=quick&workers=${WORKERS}`, countWebAssembly);
  const twenty = games.slice(0, GAMES);
  /** @type {Record<string, Awaited<ReturnType<typeof measure>>>} */
  const after = {};
  const seconds = Array(ROUNDS).fill(0);
  for (const round of seconds.keys()) {
    // With a tag of its own, or the game would come from the library unsearched.
    for (const { bare } of twenty) seconds[round] += (await review(page, `[Round "${round}"]\n${bare}`)).ms / 1000 / GAMES;
    if ([0, ROUNDS / 2 - 1, ROUNDS - 1].includes(round)) after[(round + 1) * GAMES] = await measure(site, page);
  }
  // Leaving the page ends its workers.
  await page.getByRole('navigation').getByRole('link').first().click();
  while (page.workers().length > 0) await pause(100);
  const [first, last] = [after[GAMES], after[ROUNDS * GAMES]];
  const resident = (last.process - (await residentMegabytes(site, page))) / WORKERS;
  await site.stop();

  console.log('\nMemory in MB');
  for (const [game, it] of Object.entries(after)) {
    const webAssembly = `the page's WebAssembly ${it.page.toFixed(1)}, an engine's ${it.engine.toFixed(1)}`;
    console.log(`after game ${game}: JavaScript and DOM ${it.script.toFixed(1)}, ${webAssembly}, whole process ${it.process.toFixed(0)}`);
  }
  const held = (/** @type {typeof first} */ it) => it.script + it.page + WORKERS * it.engine;
  const growth = held(last) - held(first);
  const worker = `${last.engine.toFixed(0)} reserved, ${resident.toFixed(0)} resident`;
  judge(`A worker holds at most ${MOST_MEGABYTES}: ${worker}`, Math.max(last.engine, resident) <= MOST_MEGABYTES);
  judge(`The games after the first twenty add at most ${MOST_GROWTH_MEGABYTES}: ${growth.toFixed(2)}`, growth <= MOST_GROWTH_MEGABYTES);
  console.log(`Seconds a game, twenty at a time: ${seconds.map((it) => it.toFixed(2)).join(', ')}`);
  // The first twenty include the browser's warming up.
  const slowdown = seconds[ROUNDS - 1] / seconds[1];
  judge(`The last twenty take at most ${MOST_SLOWDOWN} times as long as the second: ${slowdown.toFixed(2)}`, slowdown <= MOST_SLOWDOWN);
}
