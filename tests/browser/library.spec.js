import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';

import { download, expect, MARKUP, test } from './fixtures.js';
import * as library from './library-page.js';
import { count, goTo, heading, openLibrary, rows } from './library-page.js';
import { BLITZ, button, expectStatus, fileField, moveInList, openReview, paste } from './review-page.js';
import { played, SCHOLAR, SCORED } from './services.js';

const range = (length) => Array.from({ length }, (_, nth) => nth);
const reviews = async (page) => JSON.parse(await library.backUp(page)).games.map(({ review }) => review?.effort);

test('a reviewed game is saved once, and opens again without an engine', async ({ page, host }) => {
  await openReview(page, '&effort=quick');
  await paste(page, BLITZ.replaceAll(/\{[^}]*\}/g, ''));
  await paste(page, BLITZ);
  await openLibrary(page);
  await expect(count(page)).toHaveText('1 game');
  const [saved] = JSON.parse(await library.backUp(page)).games;
  expect(saved.pgn.trim()).toBe(BLITZ);
  expect(saved.review).toEqual({ engine: expect.stringContaining('Stockfish 19'), effort: 'quick' });

  host.requests.length = 0;
  await rows(page).click();
  await expectStatus(page, 'done');
  await expect(page.getByText('Saved in your library.')).toBeVisible();
  await moveInList(page, 9).click();
  await goTo(page, 'Calculators');
  await page.goBack();
  await expect(moveInList(page, 9)).toHaveAttribute('aria-current');
  expect(host.requests.filter((file) => file.startsWith('engine/'))).toEqual([]);

  await page.goto('./?tool=review&saved=123');
  await expect(page.getByText('That game is not in the library')).toBeVisible();
});

test('someone else’s link is saved only on request, and an embed never stores', async ({ page }) => {
  const fragment = readFileSync('tests/fixtures/link-v1.txt', 'utf8').trim();
  for (const address of [`./?tool=review&embed=1#${fragment}`, './?tool=library&embed=1', `./?tool=review#${fragment}`]) {
    await page.goto(address);
    await expect(page.locator('[data-review=done], .library [role=alert]')).toBeVisible();
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  }
  await button(page, 'Save to library').click();
  await library.link(page, 'library').click();
  await expect(rows(page)).toHaveText([/\d+%.*\d+%/]);
});

test('moves that are typed in stages leave one game', async ({ page }) => {
  await openReview(page, '&effort=quick');
  await paste(page, '1. e4 e5');
  await paste(page, '1. e4 e5 2. Nf3 Nc6');
  await goTo(page, 'Library');
  await expect(rows(page)).toHaveText([/Normal Variation/]);
});

test('search, filter, sort, delete with undo, and export', async ({ page }) => {
  await openLibrary(page);
  await library.addGames(page, [played(0, SCORED[0]), played(1, SCORED[1]), played(50, SCHOLAR, MARKUP)]);
  await library.addGames(page, range(44).map((nth) => played(nth + 2)));
  await button(page, 'I am Tobin').click();
  await expect(rows(page)).toHaveCount(40);
  await expect(rows(page).first()).toContainText(MARKUP);
  await button(page, 'Show more').click();
  await expect(rows(page)).toHaveCount(47);

  await page.getByLabel('Sort').selectOption('Most accurate');
  await expect(rows(page).first()).toContainText('Rival0');
  await page.getByLabel('Your result').selectOption('Won');
  await expect(count(page)).toHaveText('0 games among 47 games');
  await page.getByLabel('Your result').selectOption('Lost');
  await page.getByLabel('Search the library').fill('philidor TOBIN');
  await expect(rows(page)).toHaveText([/Rival0/]);

  await button(page, 'Delete Rival0 – Tobin').click();
  await expect(count(page)).toHaveText('0 games among 46 games');
  await expect(button(page, 'Undo')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(rows(page)).toHaveText([/Rival0.*97%/]);

  const { bytes } = await download(page, button(page, 'Export PGN'));
  await page.locator('[name=add-pgn]').setInputFiles({ name: 'all.pgn', mimeType: 'text/plain', buffer: bytes });
  await expect(library.importStatus(page)).toHaveText('No new games. The library already had 47 games.');
  await expect(page.locator('.storage')).toContainText(/uses \d+\.\d MB/);
});

test('two tabs share one queue, and it resumes after a reload', async ({ page, context }) => {
  // Counts the games that the engine finishes, and the screen locks that are held.
  const written = [];
  await context.exposeFunction('noteReview', (key) => written.push(key));
  await context.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (this.name === 'games' && JSON.parse(value).review) {
        this.transaction.addEventListener('complete', () => window.noteReview(key));
      }
      return put.call(this, value, key);
    };
    window.awake = 0;
    const request = () => Promise.resolve({ released: !++window.awake, release: () => window.awake-- });
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  const other = await context.newPage();
  await Promise.all([page, other].map(openLibrary));
  await library.addGames(page, range(5).map((nth) => played(nth, SCORED[0].replaceAll(/\{[^}]*\}/g, ''))));
  await expect(count(other)).toHaveText('5 games');
  await page.getByLabel('Effort', { exact: true }).selectOption('Quick');
  await button(page, 'Review all').click();

  await expect(other.locator('.queue')).toContainText(/Reviewed [12] of 5/);
  const awake = (tab) => tab.evaluate(() => window.awake);
  const [working, waiting] = (await awake(page)) ? [page, other] : [other, page];
  await expect(waiting.locator('.queue')).toContainText('Another tab is doing the work.');
  expect([await awake(working), await awake(waiting)]).toEqual([1, 0]);
  expect(waiting.workers()).toEqual([]);

  await working.close();
  await expect(waiting.locator('.queue')).toContainText(/Reviewed [34] of 5/);
  await waiting.reload();
  await expect(count(waiting)).toHaveText('5 games');
  await library.expectAllReviewed(waiting);
  expect(await reviews(waiting)).toEqual(Array(5).fill('quick'));
  expect(written).toEqual([...new Set(written)]);
  await expect.poll(() => awake(waiting)).toBe(0);
});

test('a full quota is named, loses nothing, and lets the review go on', async ({ page }) => {
  await openLibrary(page);
  // Before the first write, because Chromium remembers the room that it last saw.
  await library.setQuota(page, 200_000);
  await library.addGames(page, [played(1)]);
  const before = await library.backUp(page);
  const large = { pgn: `[Filler "${randomBytes(300_000).toString('base64')}"]\n${BLITZ}` };

  await library.choosePgn(page, [large]);
  await expect(page.getByRole('alert')).toContainText('Storage is full');
  await goTo(page, 'Review');
  await fileField(page).setInputFiles({ name: 'large.pgn', mimeType: 'text/plain', buffer: Buffer.from(large.pgn) });
  await expectStatus(page, 'done');
  await expect(page.getByRole('alert')).toContainText('This review was not saved. Storage is full');
  await goTo(page, 'Library');
  expect(await library.backUp(page)).toBe(before);

  await library.setQuota(page, undefined);
  await goTo(page, 'Review');
  await button(page, 'Save to library').click();
  await expect(page.getByText('Saved in your library.')).toBeVisible();
});

test('where storage is forbidden, a game can still be reviewed and retried', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await openLibrary(page);
  await expect(page.getByRole('alert')).toContainText('does not let the page store anything');
  await goTo(page, 'Review');
  await paste(page, BLITZ);
  await expect(page.getByRole('alert')).toContainText('This review was not saved');
  await button(page, 'Retry my mistakes').click();
  await expect(heading(page, 'Find a better move for White')).toBeVisible();
});
