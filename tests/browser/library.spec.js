import { randomBytes } from 'node:crypto';

import { download, expect, expectFinished, MARKUP, test } from './fixtures.js';
import * as library from './library-page.js';
import { count, goTo, openLibrary, rows } from './library-page.js';
import { ANALYSED_BLITZ, button, FROZEN_LINK, expectStatus, fileField, moveInList, openReview, paste } from './review-page.js';
import { played, SCHOLAR, SCORED } from './services.js';

const range = (length) => Array.from({ length }, (_, nth) => nth);
const reviews = async (page) => JSON.parse(await library.backUp(page)).games.map(({ review }) => review?.effort);

test.use({ hasEngine: false });

test('a reviewed game is saved, opens where it was left, and is offered again once deleted', async ({ page, host }) => {
  await openReview(page, '&effort=quick');
  await paste(page, ANALYSED_BLITZ);
  await openLibrary(page);
  const [saved] = JSON.parse(await library.backUp(page)).games;
  expect(saved.pgn.trim()).toBe(ANALYSED_BLITZ);
  expect(saved.review).toEqual({ engine: expect.stringContaining('Stockfish 19'), effort: 'quick' });

  host.requests.length = 0;
  await rows(page).click();
  await expect(page.getByText('Saved in your library.')).toBeVisible();
  await moveInList(page, 9).click();
  await page.keyboard.press('f');
  await goTo(page, 'Calculators');
  await page.goBack();
  await page.reload();
  await expect(moveInList(page, 9)).toHaveAttribute('aria-current');
  await expect(page.getByRole('grid', { name: 'Board, from Black’s side' })).toBeVisible();
  expect(host.requests.filter((file) => file.startsWith('engine/'))).toEqual([]);

  await goTo(page, 'Library');
  await page.getByRole('button', { name: /^Delete/ }).click();
  await goTo(page, 'Review');
  await expect(button(page, 'Save to library')).toBeVisible();
  await expect(page.getByText('Saved in your library.')).toBeHidden();
  await page.goBack();
  await button(page, 'Undo').click();
  await expect(count(page)).toHaveText('1 game');
});

test('a double click deletes one game, and undoes one', async ({ page }) => {
  await openLibrary(page);
  await library.addGames(page, range(3).map((nth) => played(nth)));
  const first = await page.getByRole('button', { name: /^Delete/ }).first().boundingBox();
  await page.mouse.move(first.x + 10, first.y + 10);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await expect(count(page)).toHaveText('2 games');
  }
  expect(await reviews(page)).toHaveLength(2);
  await page.getByRole('button', { name: /^Delete/ }).first().click();
  await expect(page.getByText('Deleted Rival1 – Tobin, and 1 game before it')).toBeVisible();
  await button(page, 'Undo').dblclick();
  await expect(page.getByText('Deleted Rival2 – Tobin', { exact: true })).toBeVisible();
  await button(page, 'Dismiss').click();
  await expect(button(page, 'Undo')).toBeHidden();
  expect(await reviews(page)).toHaveLength(2);
});

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 720 } });

  test('a double tap deletes one game, though each tap counts as the first', async ({ page }) => {
    await openLibrary(page);
    await library.addGames(page, range(3).map((nth) => played(nth)));
    await expect(rows(page)).toHaveCount(3);
    await page.getByRole('button', { name: /^Delete/ }).evaluateAll((bins) => {
      for (const bin of bins.slice(0, 2)) bin.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
    });
    await expect(count(page)).toHaveText('2 games');
    await expectFinished(page, 'undo');
    expect(await reviews(page)).toHaveLength(2);
  });
});

test('someone else’s link is saved only on request, and an embed never stores', async ({ page }) => {
  const fragment = FROZEN_LINK;
  for (const address of [`./?tool=review&embed=1#${fragment}`, './?tool=library&embed=1', `./?tool=review#${fragment}`]) {
    await page.goto(address);
    await expect(page.locator('[data-review=done], .library [role=alert]')).toBeVisible();
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  }
  await button(page, 'Save to library').click();
  await library.link(page, 'library').click();
  await expect(rows(page)).toHaveText([/\d+%.*\d+%/]);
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

test('of two tabs, one works on the queue and keeps the screen on, and the other takes over', async ({ page, context }) => {
  await context.addInitScript(() => {
    window.awake = 0;
    const request = () => Promise.resolve({ released: !++window.awake, release: () => window.awake-- });
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  const other = await context.newPage();
  await Promise.all([page, other].map(openLibrary));
  await library.addGames(page, [played(1)]);
  await expect(count(other)).toHaveText('1 game');
  await page.getByLabel('Effort', { exact: true }).selectOption('Quick');
  await button(page, 'Review all').click();

  // The engine never arrives, so the queue stays at its first game.
  const awake = (tab) => tab.evaluate(() => window.awake);
  await expect.poll(async () => (await awake(page)) + (await awake(other))).toBe(1);
  const [working, waiting] = (await awake(page)) ? [page, other] : [other, page];
  await expect(waiting.locator('.queue')).toContainText('Another tab is doing the work.');
  await working.close();
  await expect.poll(() => awake(waiting)).toBe(1);
  await button(waiting, 'Stop').click();
  await expect.poll(() => awake(waiting)).toBe(0);
});

test('a full quota is named, loses nothing, and lets the review go on', async ({ page }) => {
  await openLibrary(page);
  // Before the first write, because Chromium remembers the room that it last saw.
  await library.setQuota(page, 200_000);
  await library.addGames(page, [played(1)]);
  const before = await library.backUp(page);
  const large = { pgn: `[Filler "${randomBytes(300_000).toString('base64')}"]\n${ANALYSED_BLITZ}` };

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

test('forbidden storage and a lost connection each get their own message', async ({ page }) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    const { transaction } = IDBDatabase.prototype;
    window.losses = 0;
    IDBFactory.prototype.open = function (...parts) {
      if (!window.isAllowed) throw new DOMException('Denied', 'SecurityError');
      return open.apply(this, parts);
    };
    // As on iOS, where a connection that is lost stays so.
    IDBDatabase.prototype.transaction = function (...parts) {
      this.isLost ||= window.losses-- > 0;
      if (this.isLost) throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
      return transaction.apply(this, parts);
    };
  });
  await openLibrary(page);
  await expect(page.getByRole('alert')).toContainText('does not let the page store anything');

  await page.evaluate(() => Object.assign(window, { isAllowed: true, losses: 1 }));
  await library.addGames(page, [played(1)]);
  await expect(count(page)).toHaveText('1 game');
  await page.evaluate(() => (window.losses = 2));
  await library.choosePgn(page, [played(2)]);
  await expect(page.getByRole('alert')).toContainText(/lost its connection.*reload the page/);
});

test('Back from the 71st game finds the list where it was', async ({ page }) => {
  await library.openLibrary(page);
  await library.addGames(page, Array.from({ length: 90 }, (_, nth) => played(nth)));
  await button(page, 'Show more').click();
  await rows(page).nth(70).scrollIntoViewIfNeeded();
  // As on a busy phone, where Back can come before the game's first frame.
  await page.evaluate(() => Object.assign(window, { lateFrames: [], requestAnimationFrame: (draw) => window.lateFrames.push(draw) }));
  await rows(page).nth(70).click();
  await expect(page.locator('.review.has-game')).toBeVisible();
  await expect(rows(page)).toHaveCount(0);
  await page.goBack();
  await expect(rows(page).nth(70)).toBeInViewport();
  await page.evaluate(() => window.lateFrames.forEach((draw) => draw(0)));
  await expect(rows(page).nth(70)).toBeInViewport();
});

test('where the screen may be kept on only after a tap, Review all asks for one', async ({ page }) => {
  await page.addInitScript(() => {
    const request = async () => (window.isTapped ? { released: false, release() {} } : Promise.reject(new Error('refused')));
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
    addEventListener('click', () => (window.isTapped = true), true);
  });
  await library.openLibrary(page);
  await library.addGames(page, [played(1)]);
  await button(page, 'Review all').click();
  await expect(button(page, 'Stop')).toBeVisible();
  await page.reload();
  await button(page, 'Keep the screen on').click();
  await expect(page.locator('.screen-notice')).toHaveCount(0);
});
