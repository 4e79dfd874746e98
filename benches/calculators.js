// The first download, and the time from a keystroke to the updated chart.

import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';

import { launchChromium } from '../build/chromium.js';
import { serve } from '../build/serve.js';

const MOST_BYTES = 180_000;
const FRAME_MS = 1000 / 60;
const KEYSTROKES = 200;

const host = await serve();
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, serviceWorkers: 'block' });
await page.goto(host.url, { waitUntil: 'networkidle' });
await page.locator('form[name=classify] svg').waitFor();

let total = 0;
for (const file of new Set(host.requests)) {
  const bytes = gzipSync(await readFile(`dist/${file}`)).length;
  console.log(`${String(bytes).padStart(8)}  ${file}`);
  total += bytes;
}
console.log(`${String(total).padStart(8)}  bytes gzipped until the forms work (at most ${MOST_BYTES})`);
if (total > MOST_BYTES) process.exitCode = 1;

/**
 * Milliseconds from each input event until the new chart is in the page and laid out.
 * @param {HTMLInputElement} input @param {number} keystrokes
 */
async function timeKeystrokes(input, keystrokes) {
  const chart = /** @type {HTMLElement} */ (input.form?.querySelector('.chart'));
  const times = [];
  for (let count = 0; count < keystrokes; count += 1) {
    // The pace of a very fast typist.
    await new Promise((resolve) => setTimeout(resolve, 60));
    const redrawn = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(chart, { childList: true, subtree: true });
    });
    const start = performance.now();
    input.value = String(3 + (count % 7));
    input.dispatchEvent(new Event('input', { bubbles: true }));
    await redrawn;
    chart.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

// A browser that has just started is still busy with itself.
await page.waitForTimeout(5000);

for (const [form, field] of [['impact', 'before'], ['accuracy', 'good'], ['classify', 'after']]) {
  const times = await page.locator(`form[name=${form}] input[name=${field}]`).evaluate(timeKeystrokes, KEYSTROKES);
  const slow = times.toSorted((a, b) => a - b)[Math.ceil(0.95 * KEYSTROKES) - 1];
  console.log(`${form}: 95th percentile ${slow.toFixed(1)} ms, ${(slow / FRAME_MS).toFixed(2)} of a frame (at most 0.50)`);
}

await browser.close();
await host.stop();
