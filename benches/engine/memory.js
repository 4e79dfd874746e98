// The resident memory of the page's process, which holds the workers, over twenty games in a row.

import { execFileSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';

import { openReviewPage, review } from './product.js';

const GAMES = 20;
const WORKERS = 2;
const MOST_MEGABYTES = 150;

/** @param {import('./product.js').Site} site @param {import('./product.js').Page} page */
async function megabytes({ browser }, page) {
  await page.requestGC();
  await pause(1500);
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join(',')], { encoding: 'utf8' }).trim().split(/\s+/);
  return (Math.max(...kibibytes.map(Number)) * 1024) / 1e6;
}

/** @param {import('./product.js').Site} site @param {import('./games.js').Game[]} games */
export async function measureMemory(site, games) {
  const page = await openReviewPage(site, `effort=standard&workers=${WORKERS}`);
  console.log('\nMemory');
  let last = 0;
  for (const [index, { bare }] of games.slice(0, GAMES).entries()) {
    await review(page, bare);
    if (index > 0 && (index + 1) % 5 !== 0) continue;
    last = await megabytes(site, page);
    console.log(`after game ${index + 1}: ${last.toFixed(0)} MB in all`);
  }
  // Leaving the page ends its workers.
  await page.getByRole('navigation').getByRole('link').first().click();
  while (page.workers().length > 0) await pause(100);
  const each = (last - (await megabytes(site, page))) / WORKERS;
  console.log(`each worker: ${each.toFixed(0)} MB (at most ${MOST_MEGABYTES})`);
  if (each > MOST_MEGABYTES) process.exitCode = 1;
  await page.close();
}
