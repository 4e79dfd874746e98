// The library at 1,000 and at 10,000 games: opening it, insights and a backup.

import { mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { chromium } from '@playwright/test';

import { launchOptions } from '../build/chromium.js';
import { serve } from '../build/serve.js';
import { judge } from './common/limits.js';
import { median } from './common/median.js';

/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {{ ms: number, stall: number }} Timing The stall is the page's longest task. */

const SIZES = [1000, 10_000];
const RUNS = 3;
const MAX_RATIOS = { 'Open the library': 2, Insights: 10, 'Back up': 10 };

/** 64-bit FNV-1a without white space, in two halves because BigInt is slow. @param {string[]} texts */
function checksum(texts) {
  let [high, low] = [0xcbf29ce4, 0x84222325];
  for (const text of texts) {
    for (const byte of Buffer.from(text.replaceAll(/[ \t\n\f\r]/g, ''))) {
      low = (low ^ byte) >>> 0;
      high = (Math.imul(high, 0x1b3) + (low << 8) + Math.floor((low * 0x1b3) / 2 ** 32)) >>> 0;
      low = (low * 0x1b3) >>> 0;
    }
  }
  return [high, low].map((half) => half.toString(16).padStart(8, '0')).join('');
}

/** The frozen backup's two games that the engine scored in full, against ever new opponents. @param {number} size */
async function backupOf(size) {
  /** @type {{ settings: object, games: { pgn: string }[] }} */
  const frozen = JSON.parse(await readFile('tests/fixtures/library/backup-v1.json', 'utf8'));
  const models = frozen.games.filter(({ pgn }) => /"Rival[12]"/.test(pgn));
  const games = Array.from({ length: size }, (_, nth) => {
    const model = models[nth % models.length];
    const date = new Date(Date.UTC(2020, 0, 1 + (nth % 2000))).toISOString().slice(0, 10);
    return JSON.stringify({ ...model, pgn: model.pgn.replace(/Rival\d/, `Rival${nth}`).replace(/2024\.01\.\d+/, date) });
  });
  const settings = JSON.stringify(frozen.settings);
  const sum = checksum([settings, ...games]);
  return `{"format":"blunderscope-backup","version":1,"settings":${settings},"games":[${games.join()}],"checksum":"${sum}"}`;
}

/**
 * Clicks, and times until the page shows each selector with its text.
 * @param {Page} page @param {string} control @param {[string, string][]} marks @returns {Promise<Timing[]>}
 */
function time(page, control, marks) {
  return page.evaluate(
    async ({ name, awaited }) => {
      let stall = 0;
      const observer = new PerformanceObserver((tasks) => {
        stall = Math.max(stall, ...tasks.getEntries().map((task) => task.duration));
      });
      observer.observe({ type: 'longtask' });
      const start = performance.now();
      const controls = /** @type {HTMLElement[]} */ ([...document.querySelectorAll('nav a, button')]);
      controls.find((it) => it.textContent === name)?.click();
      const times = [];
      for (const [selector, text] of awaited) {
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector(selector)?.textContent?.includes(text));
        times.push(performance.now() - start);
      }
      await new Promise((resolve) => setTimeout(resolve, 100));
      observer.disconnect();
      return times.map((ms) => ({ ms, stall }));
    },
    { name: control, awaited: marks },
  );
}

/** @param {string} url @param {number} size @returns {Promise<Record<string, Timing[]>>} */
async function measure(url, size) {
  // A profile on disk, because a private one keeps its database in memory.
  const folder = await mkdtemp(join(tmpdir(), 'blunderscope-'));
  const browser = await chromium.launchPersistentContext(join(folder, 'profile'), {
    ...launchOptions,
    serviceWorkers: 'block',
  });
  const page = await browser.newPage();
  const [file, all] = [join(folder, 'backup.json'), `${size.toLocaleString('en')} games`];
  await writeFile(file, await backupOf(size));
  console.log(`${all}: a backup of ${((await stat(file)).size / 1e6).toFixed(1)} MB`);

  await page.goto(`${url}?tool=library`);
  await page.locator('[name=restore]').setInputFiles(file);
  const restore = await time(page, '', [['.saved-count', all]]);

  /** @type {Record<string, Timing[]>} */
  const timings = { 'Open the library': [], 'Every game searchable': [], Insights: [], 'Back up': [], Restore: restore };
  // From a page of the same download that opens no library, so that the download and the compiling, which no size changes, are left out.
  const startAfresh = async () => {
    await page.goto(`${url}?tool=play`);
    await page.locator('.library-pages h1').waitFor();
    await page.waitForTimeout(300);
  };
  for (let run = 0; run < RUNS; run++) {
    await startAfresh();
    timings.Insights.push(...(await time(page, 'Insights', [['.tiles', all]])));
    await startAfresh();
    const [listed, complete] = await time(page, 'Library', [
      ['.saved-games li:nth-child(40)', 'Tobin'],
      ['.saved-count', all],
    ]);
    timings['Open the library'].push(listed);
    timings['Every game searchable'].push(complete);
    timings['Back up'].push(...(await time(page, 'Back up', [['.backup-outcome', 'Your download']])));
  }
  await browser.close();
  await rm(folder, { recursive: true });
  return timings;
}

const host = await serve();
const small = await measure(host.url, SIZES[0]);
const large = await measure(host.url, SIZES[1]);
await host.stop();

/** @param {Timing[]} timings */
const medianMs = (timings) => median(timings.map(({ ms }) => ms));

const rows = Object.keys(small).map((name) => {
  const [few, many] = [medianMs(small[name]), medianMs(large[name])];
  const stall = median(large[name].map((timing) => timing.stall));
  return [
    name,
    {
      '1,000 (ms)': Math.round(few),
      '10,000 (ms)': Math.round(many),
      ratio: Number((many / few).toFixed(1)),
      'longest task at 10,000 (ms)': stall || 'under 50',
    },
  ];
});
console.table(Object.fromEntries(rows));
for (const [name, max] of Object.entries(MAX_RATIOS)) {
  judge(`${name}: a ratio of at most ${max}`, medianMs(large[name]) <= max * medianMs(small[name]));
}
