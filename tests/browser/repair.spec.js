import { expect, expectFinished, test } from './fixtures.js';
import { button, expectStatus, fileField, moveInList, openReview, paste, pgnField, square } from './review-page.js';

const MISWRITTEN = 'tests/fixtures/faults/miswritten-move.pgn';
const offer = (page) => page.getByRole('button', { name: '2…Nc6 instead of Nf6' });
const moves = (page) => page.locator('.move-list .move');

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true });

  test('a slip is shown, is not judged, and is repaired by one tap that can be undone', async ({ page }) => {
    await openReview(page, '&effort=quick');
    await fileField(page).setInputFiles(MISWRITTEN);
    await expectStatus(page, 'done');
    await expect(offer(page)).toBeInViewport({ ratio: 1 });
    await expect(square(page, 'e4')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('[data-arrow=b8c6]')).toHaveCount(1);
    await expect(moveInList(page, 3)).toHaveAttribute('data-score', /\d/);
    await expect(moveInList(page, 4)).not.toHaveAttribute('data-score', /\d/);
    await expectFinished(page, 'repair');

    await offer(page).dblclick();
    await expect(moves(page)).toHaveCount(12);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expectFinished(page, 'repaired');
    await button(page, 'Undo the repair').click();
    await expect(moves(page)).toHaveCount(7);
    await offer(page).press('Enter');
    await expectStatus(page, 'done');
    await page.reload();
    await expect(moves(page)).toHaveCount(12);
    await page.getByRole('link', { name: 'Library' }).first().click();
    await expect(page.locator('.saved-game')).toHaveCount(1);
  });
});

test('someone who is typing a scoresheet goes on from the repaired moves', async ({ page }) => {
  await openReview(page, '&effort=quick');
  await pgnField(page).pressSequentially('1. e4 e5 2. Nf3 Nf6 3. Bb5 a6 4. Ba4 Nf6 5. O-O');
  await offer(page).click();
  await expect(pgnField(page)).toHaveValue('1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O ');
  await pgnField(page).press('End');
  await pgnField(page).pressSequentially('Be7');
  await expect(moves(page)).toHaveCount(10);
  await expectStatus(page, 'done');
  await page.getByRole('link', { name: 'Library' }).first().click();
  await expect(page.locator('.saved-game')).toHaveCount(1);
});

test('a move in the middle is replaced on the board, and the rest is kept', async ({ page }) => {
  await openReview(page, '&effort=quick');
  await paste(page, '1. e4 e5 2. Nf3 d6 3. Bc4 Be7 4. O-O Nf6 1-0');
  await moveInList(page, 4).click();
  await button(page, 'Replace move').click();
  await expect(page.getByText('Play the move that was really made')).toBeInViewport();
  await square(page, 'b8').click();
  await square(page, 'c6').click();
  await expect(moves(page)).toContainText(['e4', 'e5', 'Nf3', 'Nc6', 'Bc4', 'Be7', 'O-O', 'Nf6']);
  await expectStatus(page, 'done');
});

test('moves that were begun on the home page can be typed on, also after a reload', async ({ page }) => {
  await page.goto('./');
  await page.locator('textarea[name=game]').pressSequentially('1. e4 e5\n');
  const field = page.locator('textarea[name=pgn-text]');
  await expect(field).toBeFocused();
  await page.keyboard.type('2. Nf3');
  await expect(page.getByRole('button', { name: /Nf3/ }).first()).toBeVisible();
  await page.reload();
  await expect(field).toHaveValue('1. e4 e5\n2. Nf3');
});

test('after a paste from the clipboard the page is at its top', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.setViewportSize({ width: 360, height: 720 });
  await page.goto('./?tool=review');
  await page.locator('textarea[name=pgn-text]').click();
  await page.evaluate(() => navigator.clipboard.writeText('1. e4 e5 2. Nf3 Nf6 3. Bb5 a6 4. Ba4 Nf6 5. O-O'));
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.locator('[data-review=done]')).toBeVisible();
  await expect(page.getByRole('button', { name: /Nc6/ }).first()).toBeInViewport();
});
