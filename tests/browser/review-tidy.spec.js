import { press } from './board-page.js';
import { download, expect, expectFinished, test } from './fixtures.js';
import { ANALYSED_BLITZ, button, currentMove, moveInList, openReview, paste, shareItem } from './review-page.js';

test.use({ hasEngine: false });

test.beforeEach(({ page }) => openReview(page));

test('a file’s games are one row, and the reason stays in view', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await paste(page, `${ANALYSED_BLITZ}\n\n`.repeat(8));
  await expect(button(page, 'Previous game')).toBeDisabled();
  await button(page, 'Next game').click();
  await press(page, 'Enter');
  await expect(page.getByText('Game 3 of 8')).toBeVisible();
  await moveInList(page, 9).click();
  await expect(currentMove(page).getByText('Qxg2').first()).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => window.scrollY)).toBe(0);
  await expectFinished(page, 'review-games');

  await page.getByText('Game 3 of 8').click();
  await page.locator('.game-rows li button').last().click();
  await expect(page.getByText('Game 8 of 8')).toBeFocused();
  await expect(button(page, 'Next game')).toBeDisabled();
  await press(page, 'Enter', 'Tab', 'Escape');
  await expect(page.getByRole('searchbox')).toBeHidden();
});

test('left and right step the board from the effort and the scale, and up and down choose', async ({ page }) => {
  await paste(page, ANALYSED_BLITZ);
  const effort = page.getByRole('combobox', { name: 'Effort' });
  await effort.focus();
  await press(page, 'ArrowUp');
  await expect(effort).toHaveValue('quick');
  await press(page, 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
  await expect(currentMove(page)).toContainText('1…e5');
  await expect(effort).toHaveValue('quick');

  const scale = page.getByRole('radio', { checked: true });
  await scale.focus();
  await press(page, 'ArrowDown', 'ArrowRight');
  await expect(currentMove(page)).toContainText('2.Nf3');
  await expect(page).toHaveURL(/scale=plain/);
});

test.describe('with the engine', () => {
  test.use({ hasEngine: true });

  test('a bare game that ends in mate shows and exports its result', async ({ page }) => {
    await paste(page, '1. f3 e5 2. g4 Qh4#');
    await expect(page.getByText('0–1 · Checkmate')).toBeVisible();
    const { games } = JSON.parse((await download(page, await shareItem(page, 'Download JSON'))).bytes);
    expect(games[0].result).toBe('0-1');
    expect(games[0].moves[3]).toMatchObject({ label: 'best', special: null });
  });
});

test('no move breaks over two lines, at any width', async ({ page }) => {
  await paste(page, ANALYSED_BLITZ);
  await moveInList(page, 9).click();
  const { moves, broken } = await page.locator('.review').evaluate((review) => {
    const found = { moves: 0, broken: new Set() };
    for (let width = 240; width <= 400; width += 4) {
      review.style.width = `${width}px`;
      const texts = document.createTreeWalker(review, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const text = texts.currentNode;
        if (text.parentElement.closest('.visually-hidden, textarea')) continue;
        for (const move of text.data.matchAll(/\d…\w+|O-O(-O)?/g)) {
          const range = new Range();
          range.setStart(text, move.index);
          range.setEnd(text, move.index + move[0].length);
          const lines = new Set([...range.getClientRects()].map((box) => box.top)).size;
          found.moves += Math.sign(lines);
          if (lines > 1) found.broken.add(`${move[0]} in ${text.parentElement.outerHTML}`);
        }
      }
    }
    return { moves: found.moves, broken: [...found.broken] };
  });
  expect(moves).toBeGreaterThan(40);
  expect(broken).toEqual([]);
});
