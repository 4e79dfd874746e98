import { readFile } from 'node:fs/promises';

import { MARKUP, download, expect, expectFinished, test } from './fixtures.js';
import { ANALYSED_BLITZ as BLITZ, OPERA, button, currentMove, expectStatus, fileField, moveInList, openReview, paste, pgnField, shareItem, square } from './review-page.js';

const ORDINARY = 'tests/fixtures/pgn/ordinary';
const title = (page) => page.getByRole('heading', { level: 1 });

// So a game keeps just its file's scores.
test.use({ hasEngine: false });

/** The file is made in the page: sending one this large takes seconds. */
function pickRepeated(page, text, times) {
  const pick = (input, [part, count]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([part.repeat(count)], 'huge.pgn'));
    input.files = transfer.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  };
  return fileField(page).evaluate(pick, [text, times]);
}

test('a game can be picked, dropped, or typed', async ({ page }) => {
  await openReview(page);
  await fileField(page).setInputFiles(OPERA);
  await expect(title(page)).toContainText('Morphy');

  const dataTransfer = await page.evaluateHandle((pgn) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([pgn], 'blitz.pgn'));
    return transfer;
  }, BLITZ);
  await page.dispatchEvent('.stage', 'drop', { dataTransfer });
  await expect(title(page)).toHaveText('Velden, Mara – Okoru, Tobin');

  await pgnField(page).pressSequentially('d4 d5');
  await expect(page.locator('.move-list button')).toHaveText(['d4', 'd5']);
  await expect(pgnField(page)).toBeFocused();
  await expect(pgnField(page)).toHaveValue('d4 d5');

  await button(page, 'Close game').click();
  await expectStatus(page, 'idle');
});

test('a broken game is named, and the rest of its file is listed', async ({ page }) => {
  await openReview(page);
  await fileField(page).setInputFiles(`${ORDINARY}/illegal-move.pgn`);
  await expect(page.getByRole('alert')).toContainText(/Game 2, move 7.*Qb4/);
  await page.getByText('Game 1 of 3').click();
  await expect(page.locator('.game-rows li')).toHaveCount(3);
  await expectFinished(page, 'review-file');

  await page.getByRole('searchbox').fill('halvik prandle');
  await page.locator('.game-rows li button').click();
  await expect(title(page)).toHaveText('Prandle, Ines – Halvik, Corin');
  await expect(page.locator('.move-list button')).toHaveCount(12);

  const json = JSON.parse((await download(page, await shareItem(page, 'Download JSON'))).bytes);
  expect(json.games.map((game) => game.moves.length)).toEqual([13, 12, 14]);
  expect(json.problems).toMatchObject([{ game: 2, ply: 13 }]);

  await page.reload();
  await expect(page.getByText('Game 2 of 3')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('Qb4');
});

test('no figure is invented for a game with few scores or none', async ({ page }) => {
  await openReview(page);
  await pgnField(page).fill('1. a3 h6 2. Nf3');
  await moveInList(page, 3).click();
  await expect(square(page, 'f3')).toHaveAccessibleName('f3, white knight');
  await expect(page.getByRole('img', { name: 'No evaluation' })).toBeVisible();
  await expect(page.locator('.review')).not.toContainText(/\d%/);

  await pgnField(page).fill('1. a3 {[%eval 0.2]} h6 {[%eval 0.2]} 2. Nf3 Nc6');
  await expect(page.getByText('the 2 of 4 moves that have scores')).toBeVisible();
});

test('what is no game, or too large, is refused in words', async ({ page }) => {
  await openReview(page);
  await pgnField(page).fill('Dear club, see you on Thursday.');
  await expectStatus(page, 'failed');
  await expect(page.getByRole('alert')).toContainText('No game was found');
  await expect(pgnField(page)).toHaveValue(/Dear club/);

  await pickRepeated(page, ' ', 51 * 2 ** 20);
  await expect(page.getByRole('alert')).toContainText('50 MB');
});

test('a dragged link, or text with no game, leaves the open game', async ({ page }) => {
  await openReview(page);
  await paste(page, BLITZ);
  await moveInList(page, 6).click();
  await page.getByRole('navigation').getByRole('link', { name: 'Library' }).dragTo(page.locator('.stage'));
  await expect(page.getByRole('alert')).toHaveCount(0);
  await pgnField(page).fill('Dear club, see you on Thursday.');
  await expect(page.getByRole('alert')).toContainText(/your game is as it was.*No game was found/);
  await expect(pgnField(page)).toHaveValue(/Dear club/);
  await expect(moveInList(page, 6)).toHaveAttribute('aria-current');
  await expectStatus(page, 'done');
});

test('names and comments that hold markup stay text', async ({ page }) => {
  const tag = MARKUP.replaceAll('"', '\\"');
  const game = BLITZ.replace('Velden, Mara', tag).replace('Club blitz', tag).replace('A known trap.', MARKUP);
  await openReview(page);
  await paste(page, `${game}\n\n${game}`);
  await moveInList(page, 6).click();
  await page.getByText('Game 1 of 2').click();
  for (const place of ['h1', '.game-heading p', '.game-rows li', '.move-notes', '.stage']) {
    await expect(page.locator(place).first()).toContainText(MARKUP);
  }
  await expect(currentMove(page)).toContainText(MARKUP);
  await expect(page.locator('#planted')).toHaveCount(0);
  await expect(page).toHaveTitle(/Blunderscope/);
});

test('a long file with no game in it can be cancelled', async ({ page }) => {
  await openReview(page);
  await pickRepeated(page, 'Dear club, see you on Thursday.\n', 1_500_000);
  await expect(page.getByRole('progressbar', { name: 'Reading the file' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expectStatus(page, 'idle');
});

test('a place kept by the first release is taken up after a reload', async ({ page }) => {
  await openReview(page);
  const kept = JSON.parse(await readFile('tests/fixtures/bookmark-v1.json', 'utf8'));
  await page.evaluate((entries) => Object.assign(sessionStorage, entries), kept);
  await page.reload();
  await expect(page.getByText('Game 2 of 2')).toBeVisible();
  await expect(currentMove(page)).toContainText('2.c4');
  await expect(page.getByRole('grid', { name: 'Board, from Black’s side' })).toBeVisible();
});

test('a long file shows its progress, and can be cancelled or searched', async ({ page }) => {
  const opera = await readFile(OPERA, 'utf8');
  const file = (count) => ({
    name: 'many.pgn',
    mimeType: 'application/x-chess-pgn',
    buffer: Buffer.from(`${opera}\n`.repeat(count - 1) + BLITZ),
  });
  await openReview(page);
  await fileField(page).setInputFiles(file(10_000));
  await expect(page.getByRole('progressbar', { name: 'Reading the file' })).toBeVisible();
  await button(page, 'Cancel').dispatchEvent('click');
  await expectStatus(page, 'idle');

  await fileField(page).setInputFiles(file(200));
  await page.getByText('Game 1 of 200').click();
  await expect(page.locator('.game-rows li')).toHaveCount(50);
  const { games } = JSON.parse((await download(page, await shareItem(page, 'Download JSON'))).bytes);
  expect(games.map((game) => game.moves.length)).toEqual([...Array(199).fill(33), 14]);
  await page.getByRole('searchbox').fill('ÓKORU');
  await page.locator('.game-rows li button').click();
  await expect(page.getByText('Game 200 of 200')).toBeVisible();
  await page.reload();
  await expect(title(page)).toHaveText('Velden, Mara – Okoru, Tobin');
});
