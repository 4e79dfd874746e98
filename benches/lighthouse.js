// Lighthouse's scores for the home page, on its simulated phone.

import lighthouse from 'lighthouse';
import puppeteer from 'puppeteer-core';

import { launchOptions } from '../build/chromium.js';
import { serve } from '../build/serve.js';
import { judge } from './common/limits.js';

const MIN_SCORE = 100;
/** The performance score varies, so the median run counts. */
const RUNS = 5;

const host = await serve({ gzip: true });
const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
const browser = await puppeteer.launch({ ...launchOptions, args: [...launchOptions.args, ...asRoot] });
const reports = [];
for (let run = 0; run < RUNS; run += 1) {
  const result = await lighthouse(host.url, { port: Number(new URL(browser.wsEndpoint()).port) });
  if (!result) throw new Error('Lighthouse gave no result.');
  reports.push({ ...result.lhr, speed: result.lhr.categories.performance.score ?? 0 });
}
console.log(`Performance in each run: ${reports.map((it) => Math.round(100 * it.speed)).join(', ')}`);

const { categories, audits } = reports.toSorted((a, b) => a.speed - b.speed)[Math.floor(RUNS / 2)];
for (const { title, score, auditRefs } of Object.values(categories)) {
  const points = Math.round(100 * (score ?? 0));
  judge(`${title}: ${points} (at least ${MIN_SCORE})`, points >= MIN_SCORE);
  for (const { id, weight } of auditRefs) {
    const audit = audits[id];
    if (weight > 0 && (audit.score ?? 1) < 1) console.log(`  ${audit.title} ${audit.displayValue ?? ''}`);
  }
}

await browser.close();
await host.stop();
