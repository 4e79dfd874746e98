import { DEFAULT_ENGINE, reviewedMoves } from './engine-page.js';
import { expect, expectFinished, MARKUP, test } from './fixtures.js';
import { ANALYSED_BLITZ, button, currentMove, expectStatus, moveInList, openReview, paste, square } from './review-page.js';

const lines = (page) => page.getByRole('list', { name: 'Best lines' }).getByRole('button');
const fenField = (page) => page.getByRole('textbox', { name: 'FEN' });
const moveField = (page) => page.getByRole('textbox', { name: 'Type a move' });
const depth = async (page) => Number((await page.getByText(/depth \d+/).textContent()).match(/depth (\d+)/)[1]);

async function write(page, moves) {
  await moveField(page).fill(moves);
  await moveField(page).press('Enter');
}

test('moves are dragged, tapped, typed, labelled and taken back, then reviewed', async ({ page }) => {
  await page.goto('./?tool=analysis');
  await expect(lines(page)).toHaveText(Array(3).fill(/^\+0\.\d\d 1\./));
  const first = await depth(page);
  await expect.poll(() => depth(page)).toBeGreaterThan(first);

  await square(page, 'e2').dragTo(square(page, 'e4'));
  await square(page, 'e7').click();
  await square(page, 'e5').click();
  await write(page, 'Ke3');
  await expect(moveField(page)).toHaveAttribute('aria-invalid', 'true');
  await write(page, '2. Qh5 Nc6 3. Bc4 Nf6');
  await expect(currentMove(page).getByRole('heading')).toHaveText('3…Nf6 Blunder');
  await expect(lines(page).first()).toHaveText('#1 4.Qxf7#');
  await expect(page.getByRole('link', { name: 'Label calculator' })).toHaveAttribute('href', /after=%231&side=black/);
  await expectFinished(page, 'analysis');

  await lines(page).first().click();
  await expect(currentMove(page)).toContainText('Checkmate.');
  await button(page, 'Take back').click();
  await page.keyboard.press('Backspace');
  await page.keyboard.press('ArrowLeft');
  await expect(page).toHaveURL(/moves=e2e4_e7e5_d1h5_b8c6_f1c4&ply=4$/);
  await page.reload();
  await expect(currentMove(page).getByRole('heading')).toContainText('2…Nc6');

  await button(page, 'Review this game').click();
  await expectStatus(page, 'done');
  expect((await reviewedMoves(page)).map(({ san }) => san)).toEqual(['e4', 'e5', 'Qh5', 'Nc6', 'Bc4']);
});

test('a position is checked before the engine sees it, and a pawn promotes by keyboard', async ({ page }) => {
  const kingCanBeTaken = '4k3/4R3/8/8/8/8/8/4K3 w - - 0 1';
  await page.goto(`./?tool=analysis&fen=${kingCanBeTaken}`);
  await expect(fenField(page)).toHaveValue(kingCanBeTaken);
  await expect(fenField(page)).toHaveAccessibleDescription(/not to move is in check/);
  await fenField(page).fill(MARKUP);
  await expect(fenField(page)).toHaveAttribute('aria-invalid', 'true');

  await fenField(page).fill('8/5P1k/5K2/8/8/8/8/8 w - - 7 99999');
  await expect(lines(page).first()).toContainText('#2 99999.f8=R');
  await square(page, 'f7').focus();
  for (const key of ['Enter', 'ArrowUp', 'Enter', 'Enter']) await page.keyboard.press(key);
  await expect(currentMove(page).getByRole('heading')).toHaveText('99999.f8=Q Blunder');
  await expect(currentMove(page)).toContainText('Stalemate.');
});

test('it leaves the open review as it was, and its worker ends when it is left', async ({ page }) => {
  await openReview(page);
  await paste(page, ANALYSED_BLITZ);
  await moveInList(page, 3).click();
  await page.getByRole('link', { name: 'Board', exact: true }).click();
  await write(page, '1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7');
  await page.goBack();
  await expect(currentMove(page).getByRole('heading')).toContainText('2.Nf3');
  await page.goForward();
  await expect(currentMove(page).getByRole('heading')).toHaveText('5.Nxf7 Blunder');
  await expect(lines(page).first()).toContainText('5…Qxg2');
  await expect.poll(() => page.workers().length).toBe(1);

  await page.getByRole('link', { name: 'Impact calculator' }).click();
  await expect(page.locator('form[name=impact] [name=after]').first()).toHaveValue(/^-\d/);
  await expect.poll(() => page.workers().length).toBe(0);
});

test('moves can be tried without the engine, which can be tried again', async ({ page, host }) => {
  host.intercept = (file, response) => file.startsWith(DEFAULT_ENGINE) && Boolean(response.writeHead(404).end());
  await page.goto('./?tool=analysis');
  await write(page, 'e4');
  await expect(page.getByRole('alert').filter({ hasText: 'could not be downloaded' })).toBeVisible();
  host.intercept = () => false;
  await button(page, 'Try again').click();
  await expect(lines(page).first()).toContainText('1…');
});

test('a game’s own moves are deleted only after a question', async ({ page }) => {
  await openReview(page);
  await paste(page, ANALYSED_BLITZ);
  await moveInList(page, 13).click();
  await button(page, 'Delete move').dblclick();
  await expect(moveInList(page, 14)).toHaveCount(1);
  await button(page, 'Delete from here').click();
  await expect(moveInList(page, 13)).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true });

  test('a threat leaves the board in view, and a double tap on Back to game takes nothing back', async ({ page }) => {
    await page.goto('./?tool=analysis&moves=e2e4_e7e5_g1f3&ply=2');
    await write(page, 'Bc4');
    await button(page, 'Show threat').tap();
    await page.getByRole('list', { name: 'Threats' }).scrollIntoViewIfNeeded();
    await expect(square(page, 'a8')).toBeInViewport({ ratio: 1 });
    await expectFinished(page, 'threat-on-phone');
    await button(page, 'Back to game').dblclick();
    await expect(moveInList(page, 3)).toHaveCount(1);
    await expect(moveInList(page, 2)).toHaveAttribute('aria-current');
  });
});
