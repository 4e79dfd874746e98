import { BARE_OPERA, reviewedMoves, sample, SCORED_OPERA } from './engine-page.js';
import { expect, expectFinished, test } from './fixtures.js';
import { BLITZ, button, currentMove, expectStatus, moveInList, openReview, paste, pgnField, square } from './review-page.js';

const effortField = (page) => page.getByRole('combobox', { name: 'Effort' });
const scoresIn = (pgn) => [...pgn.matchAll(/%eval (\S+?)\]/g)].map(([, it]) => (it[0] === '#' ? it : Math.round(it * 100)));

test('a bare game gets a provisional review, then a final one with better moves', async ({ page, host }) => {
  await openReview(page, '&workers=2');
  await expect.poll(() => page.workers().length).toBe(2);
  await page.locator('[data-review]').evaluate((root) => {
    window.seen = new Map();
    const note = () => window.seen.has(root.dataset.review) || window.seen.set(root.dataset.review, root.querySelectorAll('[data-score]').length);
    new MutationObserver(() => setTimeout(note)).observe(root, { attributeFilter: ['data-review'] });
  });
  await paste(page, BARE_OPERA);
  await expect.poll(() => page.evaluate(() => [...window.seen])).toEqual([['running', 0], ['provisional', 32], ['done', 32]]);
  await expect(page.getByText('Scored by Stockfish 19 Lite.')).toBeVisible();
  expect(host.requests.filter((file) => file.includes('17.1'))).toEqual([]);

  await moveInList(page, 18).click();
  await expectFinished(page, 'engine-review');
  await page.getByRole('button', { name: /^Play the better line 9…/ }).click();
  await expect(square(page, 'b7')).toHaveAccessibleName(/black pawn/i);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('group', { name: 'The better line' }).locator('[aria-current]')).toHaveText(/^10\./);

  await page.locator('header a').first().click();
  await expect.poll(() => page.workers().length).toBe(0);
});

test('Reference gives the scores of the depth-18 file', async ({ page, host }) => {
  // Each position is searched alone, so the game's last nine plies show it. `./dev bench engine classics` has the rest.
  const ending = `[FEN "3rkb1r/p2nqppp/5n2/1B2p1B1/4P3/1Q6/PPP2PPP/2KR3R w k - 3 13"] ${BARE_OPERA.slice(BARE_OPERA.indexOf('13. '))}`;
  await openReview(page, '&effort=reference&scale=plain');
  await pgnField(page).fill(ending);
  await expect(page.getByText(/\d+ (s|min) left/)).toBeVisible();
  await expect(page.locator('[data-review=done]')).toBeAttached({ timeout: 80_000 });
  expect((await reviewedMoves(page)).map((move) => move.eval)).toEqual([...scoresIn(SCORED_OPERA).slice(-8), null]);
  expect(host.requests.filter((file) => file.includes('stockfish-19'))).toEqual([]);
});

test('a file’s scores and labels stand until all moves are searched', async ({ page }) => {
  await openReview(page, '&effort=quick');
  await paste(page, BLITZ);
  const moves = await reviewedMoves(page);
  expect(moves.map((move) => move.eval)).toEqual([...scoresIn(BLITZ), null]);
  // The engine agrees with 4…Qg5, which the file's scores only call Excellent.
  expect(moves.slice(6, 9).map(({ label }) => label)).toEqual(['mistake', 'excellent', 'blunder']);

  await effortField(page).selectOption('standard');
  await expect(page).not.toHaveURL(/effort=quick/);
  await expectStatus(page, 'done');
  await expect(page.getByText('Scores from the file.')).toBeVisible();
  await moveInList(page, 9).click();
  await expect(currentMove(page)).toContainText(/Play the better line 5\.(Bxf7\+|O-O)/);

  await button(page, 'Search all moves').click();
  await expect(page.getByText('Scored by Stockfish 19 Lite.')).toBeVisible();
  expect((await reviewedMoves(page))[7].label).toBe('best');
});

test('Chess960, set-up positions, repetition, stalemate and forced moves come out right', async ({ page }) => {
  await openReview(page, '&effort=quick');
  const review = async (pgn) => {
    await paste(page, pgn);
    const moves = await reviewedMoves(page);
    expect(moves.filter(({ label }) => !label)).toEqual([]);
    return moves;
  };
  const castled = await review('[Variant "Chess960"][FEN "2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1"] 1. O-O-O#');
  expect(castled).toMatchObject([{ uci: 'b1a1', label: 'best' }]);
  const missed = await review('[Variant "Chess960"][FEN "2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1"] 1. Kb2');
  expect(missed).toMatchObject([{ label: 'blunder' }]);
  await moveInList(page, 1).click();
  await expect(currentMove(page)).toContainText('Play the better line 1.O-O-O#');
  await review(sample('chess960-xfen'));

  const stalemate = await review('[FEN "7k/8/5K2/6Q1/8/8/8/8 w - - 0 99999"] 1. Qg6');
  expect(stalemate).toMatchObject([{ eval: 0, label: 'blunder' }]);

  // Black, a queen down, can repeat for the third time: only an engine that knows the game sees it.
  const repeated = await review('[FEN "1n2k3/p7/8/8/8/8/8/Q3K1N1 w - - 0 1"] 1. Nf3 Nc6 2. Ng1 Nb8 3. Nf3 Nc6 4. Ng1');
  expect(repeated[2].eval).toBeGreaterThan(400);
  expect(repeated[6]).toMatchObject({ eval: 0, label: 'blunder' });

  const forced = (await review(sample('ending-forced-moves-then-mate'))).filter(({ special }) => special === 'forced');
  expect(new Set(forced.map(({ label }) => label))).toEqual(new Set(['best']));
});

test.describe('installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a game is reviewed with the server stopped', async ({ page, host }) => {
    await page.goto('./');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await host.stop();
    await openReview(page, '&effort=quick');
    await paste(page, '1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6');
    expect((await reviewedMoves(page)).at(-1)).toMatchObject({ eval: '#1', label: 'blunder' });
  });
});
