import { copied, download, expect, expectFinished, test } from './fixtures.js';
import { ANALYSED_BLITZ, button, currentMove, expectStatus, moveInList, openReview, paste, shareItem, square } from './review-page.js';

const row = (page, name) => page.getByRole('row', { name }).getByRole('cell');

test('a classic is reviewed, on the scale that the address names', async ({ page }) => {
  await openReview(page, '&scale=plain&effort=quick');
  await expectFinished(page, 'review-start');
  await button(page, 'The Immortal Game').click();
  await expectStatus(page, 'done');
  await expect(row(page, /^Inaccuracy/)).toHaveText(['5', '4']);
  await expect(row(page, /^Mistake/)).toHaveText(['1', '2']);
  await expect(row(page, /^Blunder/)).toHaveText(['1', '2']);
  await expect(page.getByRole('img', { name: /^Share of moves/ })).toHaveCount(2);

  await page.locator('.moments li button').first().click();
  await expect(currentMove(page)).toContainText('20…Na6 Blunder');
  await expectFinished(page, 'review-classic');

  const { name, bytes } = await download(page, await shareItem(page, 'Download JSON'));
  const [game] = JSON.parse(bytes).games;
  expect(name).toMatch(/^anderssen.*\.json$/);
  expect(game.moves).toHaveLength(45);
  expect(game.moves.filter((move) => move.label === 'blunder')).toHaveLength(3);
  await expect(row(page, /^Accuracy/)).toHaveText([`${game.accuracy.white}%`, `${game.accuracy.black}%`]);
});

test('a missing clock and rating are asked for', async ({ page }) => {
  await openReview(page, '&effort=quick');
  await button(page, 'The Opera Game').click();
  const costliest = page.locator('.moments li').first();
  await expect(costliest).toContainText('9…b5');
  await page.getByLabel('Show each move’s blunder impact').check();
  await page.getByLabel('Time left').fill('5');
  await expect(costliest).not.toContainText('Impact');
  await page.getByLabel('Black’s rating').fill('9000');
  await expect(page.getByLabel('Black’s rating')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('Black’s rating').fill('1000');
  // 1.53 pawns × 0.2 × 100 × e^(−0.5) × 2000 / 1000
  await expect(costliest).toContainText('Impact 37.1');
});

test.describe(() => {
  test.use({ hasEngine: false });

  test('keys, buttons, the list and the graph all step through the game', async ({ page }) => {
    await openReview(page, '&scale=plain');
    await paste(page, ANALYSED_BLITZ);
    const slider = page.getByRole('slider');
    const expectPly = (ply) => expect(slider).toHaveAttribute('aria-valuenow', String(ply));

    await page.keyboard.press('ArrowRight');
    await expect(square(page, 'e4')).toHaveAccessibleName('e4, white pawn');
    await expect(page.locator('.stage .is-last-move')).toHaveCount(2);
    await button(page, 'Next move').click();
    await expectPly(2);
    await button(page, 'Previous move').click();
    await expectPly(1);
    expect(await copied(page, await shareItem(page, 'Copy FEN'))).toBe(
      'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1',
    );

    await button(page, 'Next mistake').click();
    await expect(currentMove(page)).toContainText('3…Nd4 Inaccuracy');
    await expect(currentMove(page)).toContainText('Borderline');
    await expect(currentMove(page)).toContainText('A known trap.');
    await expect(page.locator('.stage [aria-live]')).toContainText('Move 3, Black: knight d4. Inaccuracy.');
    await expect(page.locator('.stage .clock')).toHaveText(['4:50', '4:55']);
    await expect(page.getByRole('img', { name: 'White is ahead by 0.7' })).toBeVisible();
    await expectFinished(page, 'review-blitz');
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of ['.stage', '.review-overview', '.graph', '.move[aria-current]', '.current-move h2']) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
    const [player, board] = [await page.locator('.player').first().boundingBox(), await square(page, 'h8').boundingBox()];
    expect(player.y + player.height).toBeLessThanOrEqual(board.y);

    await moveInList(page, 12).click();
    await expect(square(page, 'e1')).toHaveAccessibleName('e1, white king, in check');
    await page.keyboard.press('ArrowRight');
    await expect(moveInList(page, 13)).toBeFocused();
    await expect(currentMove(page)).toContainText('7.Be2 Inaccuracy');
    await page.getByRole('radio', { name: 'Lichess' }).check();
    await expect(currentMove(page)).toContainText('7.Be2 Blunder');
    await expect(page).toHaveURL(/scale=lichess/);

    const { width } = await slider.boundingBox();
    await slider.click({ position: { x: (width * 9) / 14, y: 60 } });
    await expectPly(9);
    const [badge, f7] = [await page.locator('[data-badge=blunder]').boundingBox(), await square(page, 'f7').boundingBox()];
    expect(Math.hypot(badge.x - f7.x, badge.y - f7.y)).toBeLessThan(2);

    await button(page, 'Flip board').click();
    await expect(page.locator('.stage [data-square]').first()).toHaveAccessibleName('h1, white rook');
    await expect(page.locator('.player-name').first()).toHaveText('Velden, Mara');
    await page.keyboard.press('End');
    await expect(currentMove(page)).toContainText('Checkmate');

    await page.reload();
    await expectPly(14);
    await expect(page.getByRole('grid', { name: 'Board, from Black’s side' })).toBeVisible();
  });

  test('a move opens in the calculators, and Back returns to it', async ({ page }) => {
    await openReview(page);
    await paste(page, ANALYSED_BLITZ);
    await moveInList(page, 9).click();
    // 5 pawns × 0.1 × 100 × e^(−0.4) × 2000 / 1500
    await expect(currentMove(page)).not.toContainText('Blunder impact');
    await page.getByLabel('Show each move’s blunder impact').check();
    await expect(currentMove(page)).toContainText('Blunder impact 44.7');
    // The file's scores name no top move.
    await expect(page.getByRole('link', { name: 'Open Black’s counts' })).toHaveAttribute('href', /report=lichess/);

    for (const [link, output, value] of [
      ['Impact calculator', 'impact', '44.7'],
      ['Label calculator', 'label-lichess', 'Blunder'],
      ['Open Black’s counts in the calculator', 'accuracy', '93.6'],
    ]) {
      await page.getByRole('link', { name: link }).click();
      await expect(page.locator(`output[name=${output}]`)).toContainText(value);
      await page.keyboard.press('End');
      await page.goBack();
      await expect(currentMove(page)).toContainText('5.Nxf7 Blunder');
    }
  });

  test('on a phone the board comes first, with the buttons under the thumb', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 700 });
    await openReview(page);
    await paste(page, ANALYSED_BLITZ);
    await expect(page.locator('.stage .board')).toBeInViewport({ ratio: 1 });
    const next = await button(page, 'Next move').boundingBox();
    expect(next.y).toBeGreaterThan(620);
    expect(next.y + next.height).toBeLessThanOrEqual(700);
    expect(Math.min(next.width, next.height)).toBeGreaterThanOrEqual(48);
  });
});
