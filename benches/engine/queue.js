// "Review all" in the library: how busy it keeps the workers, and what more of them would give.

import { readFileSync } from 'node:fs';

import { launchChromium } from '../../build/chromium.js';
import { serve } from '../../build/serve.js';
import { judge } from '../common/limits.js';
import { runExample } from '../common/native.js';

/** @typedef {{ commands: string, output: string, start: number, ms: number }} Batch */

const WORKERS = 2;
const WORKER_SCRIPT = 'stockfish-worker.js';
const LEAST_BUSY_PERCENT = 95;
const [MANY_WORKERS, LEAST_GAIN] = [8, 7];

/** In each worker, before its own script. The page would count its own delays as searching. */
function recordBatches() {
  const [channel, post] = [new BroadcastChannel('batches'), self.postMessage.bind(self)];
  const now = () => performance.timeOrigin + performance.now();
  let batch = { commands: '', output: '', start: 0 };
  self.addEventListener('message', ({ data }) => {
    if (data === 'ucinewgame') batch = { commands: '', output: '', start: now() };
    else if (data.includes('\ngo ')) batch.commands = data;
  });
  self.postMessage = (/** @type {string} */ text) => {
    post(text);
    batch.output += `${text}\n`;
    if (!text.includes('bestmove') || batch.output.split('bestmove').length < batch.commands.split('\ngo ').length) return;
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel takes none.
    channel.postMessage({ ...batch, ms: now() - batch.start });
  };
}

/** @param {string} pgn @returns {Promise<Batch[]>} */
async function reviewAll(pgn) {
  const [host, browser] = await Promise.all([serve(), launchChromium()]);
  host.intercept = (file, response) => {
    if (file !== WORKER_SCRIPT) return false;
    response.setHeader('Content-Type', 'text/javascript');
    response.end(`(${recordBatches})();${readFileSync(`${host.root}/${file}`)}`);
    return true;
  };
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.addInitScript((value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }), WORKERS);
  await page.goto(`${host.url}?tool=library`);
  await page.locator('[name=add-pgn]').setInputFiles({ name: 'games.pgn', mimeType: 'text/plain', buffer: Buffer.from(pgn) });
  await page.locator('.import-status', { hasText: /Added [\d,]+ games.*\./ }).waitFor();
  const recorded = page.evaluate(() => new Promise((resolve) => {
    /** @type {Batch[]} */
    const batches = [];
    new BroadcastChannel('batches').addEventListener('message', ({ data }) => batches.push(data));
    new MutationObserver(() => resolve(batches)).observe(/** @type {Element} */ (document.querySelector('.queue-end')), { childList: true });
  }));
  await page.getByRole('button', { name: 'Review all' }).click();
  const failed = page.locator('.queue .problem').textContent({ timeout: 0 }).then((text) => Promise.reject(new Error(`Review all stopped: ${text}`)));
  const batches = /** @type {Batch[]} */ (await Promise.race([recorded, failed]));
  await Promise.all([browser.close(), host.stop()]);
  return batches;
}

/** @param {import('./games.js').Game[]} games */
export async function measureQueue(games) {
  const pgn = games.map(({ bare }) => bare).join('\n\n');
  const batches = await reviewAll(pgn);
  const span = Math.max(...batches.map(({ start, ms }) => start + ms)) - Math.min(...batches.map(({ start }) => start));
  const busy = (100 * batches.reduce((sum, { ms }) => sum + ms, 0)) / (WORKERS * span);
  console.log(`\nReview all: ${games.length} games, ${(batches.length / games.length).toFixed(0)} batches and ${(span / 1000 / games.length).toFixed(2)} s a game`);
  judge(`The ${WORKERS} workers search for ${busy.toFixed(1)}% of the time (at least ${LEAST_BUSY_PERCENT})`, busy >= LEAST_BUSY_PERCENT);

  /** @type {(number | null)[]} */
  const [one, many] = JSON.parse(runExample('queue', JSON.stringify([pgn, batches, [1, MANY_WORKERS]])));
  judge(`1 and ${MANY_WORKERS} workers ask for the same searches as these`, Boolean(one && many));
  const gain = Number(one) / Number(many);
  judge(`${MANY_WORKERS} workers against one, simulated: ${gain.toFixed(2)} times as fast (at least ${LEAST_GAIN})`, gain >= LEAST_GAIN);
}
