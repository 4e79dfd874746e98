// The verdict, and the walk through the key moments.

import { expect, expectFinished, test } from './fixtures.js';
import { currentMove, expectStatus, openReview, pgnField } from './review-page.js';

const GAME = '[White "Mara"]\n[Black "Tobin"]\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0';

async function review(page, game) {
  await openReview(page);
  await pgnField(page).fill(game);
  await expectStatus(page, 'done');
}

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 720 } });

  test('the verdict is in view, and an error is tried again before its answer', async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem('blunderscope.account.v1', 'lichess/tobin'));
    await review(page, GAME);
    const coach = page.locator('.coach');
    const play = async (from, to) => {
      for (const square of [from, to]) await page.locator(`[data-square=${square}]`).tap();
    };
    const press = async (name) => {
      // Sooner, it would be the rest of a double tap.
      await page.waitForTimeout(650);
      await coach.getByRole('button', { name }).tap();
    };
    await expect(coach.getByText('You lost through')).toBeInViewport({ ratio: 1 });
    await expect(coach.getByText('Work on')).toBeInViewport({ ratio: 1 });
    const [start, bar] = await Promise.all([coach.locator('.primary:visible').boundingBox(), page.locator('.stepper').boundingBox()]);
    expect(start.y + start.height).toBeLessThanOrEqual(bar.y);
    await expectFinished(page, 'verdict');
    await page.setViewportSize({ width: 360, height: 720 });

    await press(/your .*key moment/);
    await expect(coach.getByRole('button', { name: 'Show the answer' })).toBeFocused();
    await expect(page.locator('.board-with-bar')).toBeInViewport({ ratio: 1 });
    while (!(await coach.textContent()).includes('Here 3…Nf6')) await press(/answer|Next moment/);
    await expect(currentMove(page)).toBeHidden();
    await expect(page.locator('[data-arrow]')).toHaveCount(0);
    await play('a7', 'a6');
    await expect(coach.getByRole('status')).toHaveText('Not 3…a6: that is a blunder. 4.Qxf7# is checkmate.');
    await expect(coach.getByRole('button', { name: 'Try again' })).toBeInViewport({ ratio: 1 });
    await expectFinished(page, 'second-try');
    await press('Try again');
    await play('g7', 'g6');
    await expect(coach.getByRole('status')).toContainText('Yes: 3…g6');
    await press('See why');
    await expect(currentMove(page)).toContainText('allows mate in 1: 4.Qxf7#.');
    await expect(page.locator('[data-arrow=h5f7]')).toHaveCount(1);
    await expectFinished(page, 'answer');
    await press('Finish');
    await expect(coach).toContainText('You lost');
    await expect(page.locator('.move-list')).not.toContainText('a6');
  });
});

test('“Next mistake” can keep to one side', async ({ page }) => {
  await review(page, '1. e4 {[%eval 0.2]} f6 {[%eval 2]} 2. Qg4 {[%eval -1]} a6 {[%eval 2]} *');
  await page.getByLabel('Next mistake by').selectOption('Black');
  for (const move of ['1…f6', '2…a6', '1…f6']) {
    await page.getByRole('button', { name: 'Next mistake' }).click();
    await expect(currentMove(page).getByRole('heading')).toContainText(move);
  }
});

test('a best defence against a mate that was there already gets no mark', async ({ page }) => {
  await review(page, '[FEN "8/8/8/4k3/8/8/8/RR4K1 w - - 0 1"] 1. Ra4 Kd5 2. Kh1 Kc5 3. Rb2 Kd5 4. Rb5+ Kc6 5. Rh5 Kb6 6. Rg4 Kc6 7. Rg6+ Kd7 8. Rh7+ Ke8 9. Rg8# *');
  await expect(page.getByRole('button', { name: 'Next mistake' })).toHaveAttribute('aria-disabled', 'true');
});
