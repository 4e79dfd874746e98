import { centre, fingerDrag, mouseDrag, press, tabTo } from './board-page.js';
import { expect, expectFinished, test } from './fixtures.js';
import { ANALYSED_BLITZ, button, currentMove, expectStatus, openReview, paste, square } from './review-page.js';

test.use({ hasEngine: false });

test.beforeEach(async ({ page }) => {
  await openReview(page);
  await paste(page, ANALYSED_BLITZ);
});

function expectShapes(page, shapes) {
  const drawn = () => page.locator('.stage [data-shape]').evaluateAll((all) => all.map((it) => it.dataset.shape).toSorted());
  return expect.poll(drawn).toEqual(shapes.toSorted());
}

const scrolled = (page) => page.evaluate(() => window.scrollY);

test('the right button draws in four colours, and a reload keeps the shapes', async ({ page }) => {
  await page.evaluate(() => addEventListener('contextmenu', (event) => (window.hadMenu ||= !event.defaultPrevented)));
  const draw = async (from, to, ...keys) => {
    for (const key of keys) await page.keyboard.down(key);
    const midway = () => expect(page.locator('.board-preview .board-shape')).toHaveCount(1);
    await mouseDrag(page, square(page, from), square(page, to), { button: 'right', midway });
    for (const key of keys) await page.keyboard.up(key);
  };
  await draw('e2', 'e4');
  await draw('e7', 'e3', 'Shift');
  await draw('f7', 'f7', 'Control');
  await draw('g1', 'f3', 'Alt');
  await draw('d4', 'd4', 'Shift', 'Alt');
  await expectShapes(page, ['Ge2e4', 'Re7e3', 'Rf7', 'Bg1f3', 'Yd4']);
  await expect(square(page, 'e2')).toHaveAccessibleName('e2, white pawn');
  expect(await page.evaluate(() => window.hadMenu)).toBe(false);
  await expectFinished(page, 'drawing');

  await draw('f7', 'f7', 'Control');
  await draw('g1', 'f3');
  await expectShapes(page, ['Ge2e4', 'Re7e3', 'Gg1f3', 'Yd4']);
  await page.reload();
  await expectStatus(page, 'done');
  await expectShapes(page, ['Ge2e4', 'Re7e3', 'Gg1f3', 'Yd4']);
});

test('the keys draw, and a screen reader is told what is drawn', async ({ page }) => {
  await tabTo(page, button(page, 'Draw'));
  await press(page, 'Enter', 'Tab', 'Tab', 'Enter');
  await expect(button(page, 'Red')).toHaveAttribute('aria-pressed', 'true');
  await tabTo(page, square(page, 'e2'), 'Shift+Tab');
  await press(page, 'Enter');
  await expect(square(page, 'e2')).toHaveAccessibleName('e2, white pawn, drawing from here');
  await press(page, 'ArrowUp', 'ArrowUp', 'Enter', 'ArrowLeft', 'Enter', 'Escape', 'ArrowLeft', 'Enter', 'Enter');
  await expect(page.getByRole('grid')).toHaveAccessibleDescription(
    'Drawn on the board: Red arrow from e2 to e4, Red circle on c4.',
  );
  await page.reload();
  await expectShapes(page, ['Re2e4', 'Rc4']);
});

test('the wheel steps, unless it zooms', async ({ page }) => {
  const { x, y } = await centre(square(page, 'd4'));
  await page.mouse.move(x, y);
  for (const move of ['1.e4', '1…e5', '2.Nf3']) {
    await page.mouse.wheel(0, 100);
    await expect(currentMove(page)).toContainText(move);
  }
  const isLeftToBrowser = (it) => it.dispatchEvent(new WheelEvent('wheel', { deltaY: 100, ctrlKey: true, bubbles: true, cancelable: true }));
  expect(await square(page, 'd4').evaluate(isLeftToBrowser)).toBe(true);
  await page.mouse.wheel(0, -100);
  await expect(currentMove(page)).toContainText('1…e5');
  expect(await scrolled(page)).toBe(0);
});

test('after a click on the board the arrow keys step, wherever the focus was', async ({ page }) => {
  for (const [focused, move] of [
    [square(page, 'e2'), '1.e4'],
    [page.locator('textarea[name=pgn-text]'), '1…e5'],
  ]) {
    await focused.focus();
    await square(page, 'a4').click();
    await press(page, 'ArrowRight');
    await expect(currentMove(page)).toContainText(move);
  }
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 720 } });

  test('a finger draws by drag or by taps, and the page stays still', async ({ page }) => {
    await button(page, 'Draw').tap();
    await button(page, 'Blue').tap();
    await square(page, 'e8').scrollIntoViewIfNeeded();
    const before = await scrolled(page);
    await fingerDrag(page, square(page, 'e2'), square(page, 'e4'));
    await fingerDrag(page, square(page, 'a3'), square(page, 'a6'));
    for (const name of ['g1', 'f3', 'f7', 'f7']) await square(page, name).tap();
    await expectShapes(page, ['Be2e4', 'Ba3a6', 'Bg1f3', 'Bf7']);
    expect(await scrolled(page)).toBe(before);
    await expect(square(page, 'e2')).toHaveAccessibleName('e2, white pawn');
    await page.reload();
    await expectShapes(page, ['Be2e4', 'Ba3a6', 'Bg1f3', 'Bf7']);
  });

  test('a finger on a piece moves it, and elsewhere scrolls the page', async ({ page }) => {
    await square(page, 'e8').scrollIntoViewIfNeeded();
    const before = await scrolled(page);
    await fingerDrag(page, square(page, 'e2'), square(page, 'e4'));
    await expect(square(page, 'e4')).toHaveAccessibleName('e4, white pawn');
    expect(await scrolled(page)).toBe(before);
    await fingerDrag(page, square(page, 'a3'), square(page, 'a6'));
    await expect.poll(() => scrolled(page)).toBeGreaterThan(before);
  });
});
