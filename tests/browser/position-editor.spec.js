import { fingerDrag, mouseDrag, press, tabTo } from './board-page.js';
import { expect, expectFinished, test } from './fixtures.js';
import { button } from './review-page.js';

test.use({ hasEngine: false });

const opener = (page) => button(page, 'Set up a position');
const editor = (page) => page.getByRole('dialog');
const square = (page, name) => editor(page).locator(`[data-square=${name}]`);
const tool = (page, name) => editor(page).getByRole('radio', { name, exact: true });
const fen = (page) => editor(page).getByRole('textbox', { name: 'FEN' });
const status = (page) => editor(page).getByRole('status');
const use = (page) => button(page, 'Use this position');

async function expectOnBoard(page, name, piece) {
  await expect(editor(page)).toHaveCount(0);
  await expect(page.locator(`[data-square=${name}]:visible`)).toHaveAccessibleName(`${name}, ${piece}`);
}

test.beforeEach(({ page }) => page.goto('./?tool=analysis'));

test('a mouse sets up a position, and is told what is impossible', async ({ page }) => {
  await opener(page).click();
  await mouseDrag(page, square(page, 'h1'), square(page, 'h4'));
  await mouseDrag(page, square(page, 'd8'), status(page));
  await expect(fen(page)).toHaveValue('rnb1kbnr/pppppppp/8/8/7R/8/PPPPPPPP/RNBQKBN1 w Qkq - 0 1');
  await expect(page.getByRole('checkbox', { name: 'White O-O', exact: true })).toBeDisabled();
  await expectFinished(page, 'editor');

  await button(page, 'Clear board').click();
  await mouseDrag(page, tool(page, 'White king'), square(page, 'e1'));
  await expect(tool(page, 'Move pieces')).toBeChecked();
  await expect(status(page)).toHaveText('Black has no king.');
  await expect(use(page)).toBeDisabled();
  await use(page).click({ force: true });
  await mouseDrag(page, tool(page, 'Black king'), square(page, 'e8'));
  await tool(page, 'White pawn').click();
  await mouseDrag(page, square(page, 'a2'), square(page, 'c2'));
  await square(page, 'h8').click();
  await expect(status(page)).toContainText('White has a pawn on h8.');
  await expectFinished(page, 'editor-impossible');
  await square(page, 'h8').click();
  await tool(page, 'Erase').click();
  await square(page, 'b2').click();
  await tool(page, 'Black to move').click();
  await expect(fen(page)).toHaveValue('4k3/8/8/8/8/8/P1P5/4K3 b - - 0 1');
  await use(page).click();
  await expectOnBoard(page, 'c2', 'white pawn');
  await expect(page).toHaveURL(/fen=4k3/);
});

test('the FEN field and the board keep in step', async ({ page }) => {
  await opener(page).click();
  await fen(page).fill('r3k3/8/8/3pP3/8/8/8/4K2');
  await expect(use(page)).toBeDisabled();
  await fen(page).blur();
  await expect(fen(page)).toHaveAccessibleDescription(/eight ranks of eight squares/);
  await fen(page).fill('r3k2R/8/8/3pP3/8/8/8/4K3');
  await expect(status(page)).toHaveText('Black is in check from the rook on h8, so it must be Black’s move.');
  await square(page, 'h8').click();
  await square(page, 'h2').click();
  await page.getByRole('combobox', { name: 'En passant' }).selectOption('En passant on d6');
  await expect(fen(page)).toHaveValue('r3k3/8/8/3pP3/8/8/7R/4K3 w q d6 0 1');
  await button(page, 'Start position').click();
  await expect(square(page, 'd1')).toHaveAccessibleName('d1, white queen');
});

test('the keys alone set up a position', async ({ page }) => {
  await tabTo(page, opener(page));
  await press(page, 'Enter');
  await tabTo(page, square(page, 'e2'));
  await press(page, 'Delete', 'ArrowLeft', 'Enter', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter', 'ArrowLeft', 'n');
  await press(page, 'Shift+Tab', 'ArrowRight', 'ArrowRight', 'Tab', 'ArrowDown', 'Enter');
  await tabTo(page, page.getByRole('checkbox', { name: 'Black O-O-O' }));
  await press(page, 'Space');
  await expect(fen(page)).toHaveValue('rnbqkbnr/pppppppp/8/2nP4/2Q5/8/PPP2PPP/RNBQKBNR w KQk - 0 1');
  await expect(status(page)).toContainText('Black has 3 knights and 8 pawns.');
  await tabTo(page, square(page, 'c4'), 'Shift+Tab');
  await press(page, 'ArrowUp', 'Backspace');
  await tabTo(page, use(page));
  await press(page, 'Enter');
  await expectOnBoard(page, 'c4', 'white queen');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 720 } });

  test('a finger sets up a position, with the pieces, the board and the verdict in view', async ({ page }) => {
    await opener(page).tap();
    for (const part of [tool(page, 'Erase'), square(page, 'h1'), button(page, 'Clear board'), use(page)]) {
      await expect(part).toBeInViewport({ ratio: 0.9 });
    }
    await button(page, 'Clear board').tap();
    await fingerDrag(page, tool(page, 'White king'), square(page, 'e1'));
    await fingerDrag(page, square(page, 'e1'), square(page, 'g3'));
    await tool(page, 'Black king').tap();
    await square(page, 'a8').tap();
    await expect(status(page)).toHaveText('The position is legal, with White to move.');
    await use(page).tap();
    await expectOnBoard(page, 'g3', 'white king');
  });
});
