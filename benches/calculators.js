// The time from a keystroke to the updated chart.

import { launchChromium } from '../build/chromium.js';
import { serve } from '../build/serve.js';
import { judge } from './common/limits.js';

const MAX_FRAMES = 0.5;
const FRAME_MS = 1000 / 60;
const KEYSTROKES = 200;

const host = await serve();
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, serviceWorkers: 'block' });
await page.goto(host.url, { waitUntil: 'networkidle' });
await page.locator('#splash').waitFor({ state: 'detached' });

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
  const frames = slow / FRAME_MS;
  judge(`${form}: 95th percentile ${slow.toFixed(1)} ms, ${frames.toFixed(2)} of a frame (at most ${MAX_FRAMES})`, frames <= MAX_FRAMES);
}

await browser.close();
await host.stop();
