// What the tests of the library, practice and insights share.

import { download, expect } from './fixtures.js';
import { button } from './review-page.js';

export const FROZEN_BACKUP = 'tests/fixtures/library/backup-v1.json';

export const rows = (page) => page.locator('.saved-game');
export const count = (page) => page.locator('.saved-count');
export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name });
export const goTo = (page, name) => page.getByRole('navigation').getByRole('link', { name }).click();
export const importStatus = (page) => page.locator('.import-status');

const file = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

export async function openLibrary(page) {
  await page.goto('./?tool=library');
  await expect(heading(page, 'Library')).toBeVisible();
}

export async function importFrom(page, source, site = 'Lichess') {
  await page.locator('[name=import-source]').fill('');
  await page.getByRole('radio', { name: site }).check();
  await page.locator('[name=import-source]').fill(source);
  await button(page, 'Import').click();
}

export function choosePgn(page, games) {
  return page.locator('[name=add-pgn]').setInputFiles(file('games.pgn', games.map(({ pgn }) => pgn).join('\n')));
}

export async function addGames(page, games) {
  await choosePgn(page, games);
  await expect(importStatus(page)).toContainText(`Added ${games.length} game`);
}

export function restore(page, content) {
  return page.locator('input[type=file][name=restore]').setInputFiles(file('backup.json', content));
}

export async function backUp(page) {
  const { bytes } = await download(page, button(page, 'Back up'));
  return bytes.toString();
}

export function expectAllReviewed(page) {
  return expect(page.locator('.queue')).toBeHidden({ timeout: 60_000 });
}

/** On the practice board: `play(page, 'g7g6')`. */
export async function play(page, move) {
  await expect(heading(page, 'Find a better move')).toBeVisible();
  for (const square of [move.slice(0, 2), move.slice(2)]) {
    await page.locator(`.exercise [data-square=${square}]`).click();
  }
}

/** The origin's storage is full from now on, or has room again. */
export async function setQuota(page, quotaSize) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(page.url()).origin, quotaSize });
}
