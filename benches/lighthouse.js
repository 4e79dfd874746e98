// Lighthouse's scores for the home page, on its simulated phone.

import lighthouse from 'lighthouse';
import puppeteer from 'puppeteer-core';

import { launchOptions } from '../build/chromium.js';
import { serve } from '../build/serve.js';
import { judge } from './common/limits.js';

const MIN_SCORE = 100;

const host = await serve({ gzip: true });
const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
const browser = await puppeteer.launch({ ...launchOptions, args: [...launchOptions.args, ...asRoot] });
const result = await lighthouse(host.url, { port: Number(new URL(browser.wsEndpoint()).port) });
if (!result) throw new Error('Lighthouse gave no result.');

const { categories, audits } = result.lhr;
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
