// Trying moves and writing in a review, by mouse, by touch and by keyboard alone.

import { download, expect, expectFinished, MARKUP, test } from './fixtures.js';
import {
  ANALYSED_BLITZ,
  button,
  currentMove,
  expectStatus,
  moveInList,
  openReview,
  paste,
  pgnField,
  shareItem,
  square,
} from './review-page.js';

const heading = (page) => currentMove(page).getByRole('heading');
const comment = (page) => page.locator('[name=comment]');
const variations = (page) => page.locator('.move-list .variation:visible');
const marked = (page) => page.locator('.move-list [aria-current]');
const lines = (page) => page.getByRole('list', { name: 'Best lines' }).getByRole('button');
const spoken = (page) => page.locator('.stage [aria-live]');

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Tabs until the element has the focus. */
async function tabTo(page, target, key = 'Tab') {
  for (let count = 0; count < 60; count++) {
    if (await target.evaluate((it) => it === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  throw new Error('Tab never reaches it');
}

test('by mouse: a tried move is judged beside live lines, and the game keeps its own verdict', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await openReview(page);
  await paste(page, ANALYSED_BLITZ);
  await moveInList(page, 6).click();
  await expect(marked(page)).toHaveAttribute('data-ply', '6');
  await expect(lines(page)).toHaveCount(0);

  await square(page, 'f3').dragTo(square(page, 'g5'));
  await expect(heading(page)).toHaveText('4.Ng5 Blunder');
  await expect(currentMove(page).locator('.reason')).toContainText('knight');
  await expect(lines(page).first()).toContainText('4…Qxg5');
  await expect(marked(page)).toHaveAttribute('data-glyph', '??');
  for (const part of [currentMove(page), lines(page).last(), marked(page), page.getByRole('slider')]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  expect((await page.locator('.move-list').boundingBox()).height).toBeGreaterThan(500);

  await lines(page).first().click();
  await expect(heading(page)).toHaveText(/^4…Qxg5 (Best|Great)$/);
  await button(page, 'Back to game').click();
  await square(page, 'f3').click();
  await square(page, 'd4').click();
  await expect(heading(page)).toHaveText(/^4\.Nxd4 (Best|Book)$/);
  await expect(variations(page)).toHaveText(['4.Ng5Qxg5', '4.Nxd4']);

  await button(page, 'Back to game').click();
  await square(page, 'f3').dragTo(square(page, 'e5'));
  await expect(heading(page)).toHaveText('4.Nxe5 Mistake');
  await expect(marked(page)).toHaveAttribute('data-ply', '7');

  await moveInList(page, 13).click();
  await page.keyboard.press('ArrowLeft');
  await button(page, 'Show threat').click();
  await expect(page.getByText('White is in check: that is the threat.')).toBeVisible();
  await moveInList(page, 10).click();
  await button(page, 'Show threat').click();
  await expect(page.getByText(/^If White did nothing, 6…Qx(h1|e4)/)).toBeVisible();
  await expect(page.locator('.stage [data-arrow]')).toHaveAttribute('data-arrow', /^g2/);
  await expectFinished(page, 'review-threat');
});

test.describe(() => {
  test.use({ hasEngine: false });

  test('by mouse: notes, tags and the order of variations outlast a reload and the first text', async ({ page }) => {
    const given = ANALYSED_BLITZ.replace('Qg5 {', 'Qg5 (4... Qe7 5. Nf3) (4... d5) {');
    await openReview(page);
    await paste(page, given);
    await moveInList(page, 6).click();
    await expect(comment(page)).toHaveValue('A known trap.');
    await comment(page).fill(`Cheeky ${MARKUP}`);
    await button(page, 'Interesting move').click();
    await expect(heading(page)).toHaveText('3…Nd4!? Book');

    await button(page, '4…d5').first().click();
    await button(page, 'Promote').click();
    await expect(variations(page)).toHaveText(['4…d5', '4…Qe75.Nf3']);
    await button(page, '5.Nf3').click();
    await button(page, 'Delete move').dblclick();
    await expect(variations(page)).toHaveText(['4…d5', '4…Qe7']);
    await button(page, 'Undo').click();
    await expect(marked(page)).toHaveText('5.Nf3');
    await button(page, 'Redo').click();

    await button(page, 'Edit details').click();
    await page.getByLabel('Date').fill('9.3.2024');
    await page.getByRole('textbox', { name: 'White', exact: true }).fill('Mara Velden');
    await expect(page.getByLabel('Date')).toHaveAccessibleDescription(/year first/);
    await page.getByRole('combobox', { name: 'Result' }).selectOption('1/2-1/2');
    await expectFinished(page, 'review-details');
    await page.keyboard.press('Escape');

    const expectEdited = async () => {
      await expectStatus(page, 'done');
      await expect(page.locator('h1')).toHaveText('Mara Velden – Okoru, Tobin');
      await expect(variations(page)).toHaveText(['4…d5', '4…Qe7']);
      await expect(page.locator('.move-notes')).toHaveText(`Cheeky ${MARKUP}`);
      await expect(page.locator('.move-result')).toContainText('½–½');
    };
    await page.reload();
    await expectEdited();
    await expect(marked(page)).toHaveText('4…Qe7');
    await pgnField(page).fill(given);
    await expect(heading(page)).toHaveText('Start position');
    await expectEdited();

    const pgn = String((await download(page, await shareItem(page, 'Download PGN'))).bytes).replaceAll('\n', ' ');
    expect(pgn).toMatch(/Nd4 \$5 .*Cheeky .*\( 4\.\.\. d5 \) \( 4\.\.\. Qe7 \)/);
    await page.getByRole('link', { name: 'Library', exact: true }).click();
    await expect(page.getByRole('link', { name: /Okoru/ })).toHaveText([/Mara Velden/]);
  });

  test('the two buttons play what they name, and a line can be kept', async ({ page }) => {
    await openReview(page);
    await paste(page, ANALYSED_BLITZ);
    await moveInList(page, 9).click();
    await button(page, 'Play the refutation 5…Qxg2').click();
    await expect(square(page, 'g2')).toHaveAccessibleName('g2, black queen');
    await expect(spoken(page)).toContainText('The refutation. Move');
    await page.keyboard.press('Escape');
    await expect(square(page, 'g2')).toHaveAccessibleName('g2, white pawn');
    await expect(variations(page)).toHaveCount(0);

    await button(page, 'Play the better line 5.Bxf7+').click();
    await expect(square(page, 'f7')).toHaveAccessibleName('f7, white bishop');
    await expectFinished(page, 'review-preview');
    await button(page, 'Keep as a variation').click();
    await expect(variations(page)).toHaveText(/^5\.Bxf7\+Kd86\.O-O/);
    await expect(heading(page)).toContainText('Best');
  });

  test('by keyboard alone, and as a screen reader hears it', async ({ page }) => {
    await openReview(page);
    await paste(page, ANALYSED_BLITZ);
    await press(page, 'ArrowRight', 'ArrowRight');
    await tabTo(page, square(page, 'e2'));
    await press(page, 'ArrowLeft', 'Enter', 'ArrowUp', 'ArrowUp', 'Enter');
    await expect(spoken(page)).toHaveText(
      'Start of a variation. Move 2, White: d4. Book. Instead of it, by the down arrow: knight f3. End of the variation.',
    );
    await tabTo(page, comment(page));
    await page.keyboard.type('Fixes the centre.');
    await tabTo(page, page.getByRole('textbox', { name: 'Type a move' }));
    await page.keyboard.type('exd4 Qxd4\n');
    await expect(spoken(page)).toContainText('Variation. Move 3, White: queen takes d4.');

    await tabTo(page, marked(page), 'Shift+Tab');
    await press(page, 'Delete');
    await expect(variations(page)).toHaveText('2.d4Fixes the centre.2…exd4');
    await expect(marked(page)).toBeFocused();
    await press(page, 'Control+z');
    await expect(marked(page)).toHaveText('3.Qxd4');
    await press(page, 'ArrowLeft', 'ArrowLeft');
    await expect(spoken(page)).toContainText('Fixes the centre.');
    await press(page, 'ArrowDown', 'Delete');
    await expect(moveInList(page, 3)).toBeFocused();
    await press(page, 'ArrowUp', 'End');
    await page.reload();
    await expect(marked(page)).toHaveText('3.Qxd4');
    await press(page, 'Escape');
    await expect(marked(page)).toHaveAttribute('data-ply', '2');
  });

  test('what another program generated is not shown as the author’s, and a huge comment is folded', async ({ page }) => {
    await openReview(page);
    const said = '?? { (-0.6 → -5.6) Blunder. Bxf7+ was best. } (5. Bxf7+ Kd8)';
    await paste(page, ANALYSED_BLITZ.replace('Nxf7', `Nxf7${said}`).replace('A known trap.', 'Long. '.repeat(170_000)));
    await moveInList(page, 9).click();
    await expect(heading(page)).toHaveText('5.Nxf7 Blunder');
    await expect(page.getByText('was best')).toHaveCount(0);
    await expect(variations(page)).toHaveCount(0);
    await moveInList(page, 6).click();
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(4000);
    expect(await page.locator('.move-list').evaluate((list) => list.scrollHeight)).toBeLessThan(1500);
  });

  test.describe(() => {
    test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 720 } });

    test('by touch', async ({ page }) => {
      await openReview(page);
      await paste(page, ANALYSED_BLITZ);
      await button(page, 'Next move').tap();
      await square(page, 'c7').tap();
      await square(page, 'c5').tap();
      await expect(heading(page)).toHaveText('1…c5 Book');
      for (const part of [heading(page), button(page, 'Back to game'), page.locator('.stage .board')]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      await comment(page).tap();
      await page.keyboard.insertText('Sharper.');
      await button(page, 'Good move').tap();
      await page.reload();
      await expect(currentMove(page).locator('.author-note')).toHaveText(/Good move\s*Sharper\./);
      await currentMove(page).getByRole('button', { name: '1…e5' }).tap();
      await expect(marked(page)).toHaveAttribute('data-ply', '2');
      await expectFinished(page, 'review-annotated');
    });
  });
});
