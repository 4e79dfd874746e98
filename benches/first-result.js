// The time to the first visible result on a slow phone, over that of a page of plain text.

import { launchChromium } from '../build/chromium.js';
import { serve } from '../build/serve.js';
import { judge } from './common/limits.js';

const MAX_RATIO = 1.5;
const ROUNDS = 9;
/** Lighthouse's slow 4G, as it applies it to each request, in milliseconds and bytes a second. */
const NETWORK = { offline: false, latency: 562.5, downloadThroughput: 188_743, uploadThroughput: 86_400 };
const SLOWDOWN = 4;
const PLAIN = 'plain.html';

const host = await serve({ gzip: true });
host.intercept = (/** @type {string} */ file, /** @type {import('node:http').ServerResponse} */ response) => {
  if (file !== PLAIN) return false;
  response.writeHead(200, { 'Content-Type': 'text/html' });
  response.end('<!doctype html><meta name="viewport" content="width=device-width"><p>Blunder impact: 169.8</p>');
  return true;
};
const browser = await launchChromium();

/** In the page: resolves `window.painted` once the frame that has the element is on the screen. @param {string} selector */
function awaitPaint(selector) {
  const painted = new Promise((resolve) => {
    const look = () => (document.querySelector(selector)?.checkVisibility() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  });
  Object.assign(window, { painted });
}

/** @param {string} file @param {string} selector @returns {Promise<number>} */
async function time(file, selector) {
  const page = await browser.newPage({ viewport: { width: 360, height: 720 }, isMobile: true, serviceWorkers: 'block' });
  const tools = await page.context().newCDPSession(page);
  await tools.send('Network.enable');
  await tools.send('Network.emulateNetworkConditions', NETWORK);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(awaitPaint, selector);
  await page.goto(host.url + file);
  const ms = await page.evaluate('window.painted');
  await page.close();
  return Number(ms);
}

const rounds = [];
for (let round = 0; round < ROUNDS; round += 1) {
  const [plain, home] = [await time(PLAIN, 'p'), await time('', 'form[name=impact] .chart svg')];
  rounds.push({ plain, home, ratio: home / plain });
}
const { plain, home, ratio } = rounds.toSorted((a, b) => a.ratio - b.ratio)[Math.floor(ROUNDS / 2)];
judge(`First result in ${home.toFixed(0)} ms, plain text in ${plain.toFixed(0)} ms: ${ratio.toFixed(2)} (at most ${MAX_RATIO})`, ratio <= MAX_RATIO);

await browser.close();
await host.stop();
