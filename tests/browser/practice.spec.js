import { expect, expectFinished, test } from './fixtures.js';
import { addGames, backUp, expectAllReviewed, goTo, heading, link, openLibrary, play } from './library-page.js';
import { button, expectStatus, openReview, paste } from './review-page.js';
import { played, SCORED } from './services.js';

const words = (page) => page.getByRole('region', { name: 'Exercise' });

async function retry(page, pgn) {
  await openReview(page, '&effort=quick');
  await paste(page, pgn);
  await button(page, 'Retry my mistakes').click();
}

test('a wrong try is refuted; then come a hint, the answer and the reason', async ({ page }) => {
  await retry(page, played(1).pgn);
  await link(page, 'Switch to White').click();
  await expect(heading(page, 'Nothing left to practise here')).toBeVisible();
  await link(page, 'Switch to Black').click();
  await expect(words(page)).toContainText(/In the game: 3…Nf6\s+Blunder/);
  await expectFinished(page, 'exercise');

  await play(page, 'a7a6');
  await expect(words(page)).toContainText('allows mate in 1: 4.Qxf7#.');
  await expect(button(page, '4.Qxf7#')).toHaveAttribute('aria-current', 'step');
  await button(page, 'Try again').click();
  await button(page, 'Hint').click();
  await expect(words(page)).toContainText('Move the pawn on g7.');
  await button(page, 'Show answer').click();
  await expect(words(page)).toContainText(/The best move is 3…g6\..*allows mate in 1.*It comes back tomorrow/);
  await expect(button(page, 'Next')).toBeFocused();
  await expectFinished(page, 'answer');
  await page.keyboard.press('Enter');
  await expect(page.getByText('You solved 0 of 1 exercise without help.')).toBeVisible();

  await link(page, 'Back to practice').click();
  await button(page, 'I am Tobin').click();
  await expect(page.getByText('All done. Next: 1 exercise tomorrow.')).toBeVisible();
  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await page.reload();
  await expect(page.getByText('1 to repeat and 0 new')).toBeVisible();
});

test('the engine is asked about an unforeseen move, and a good one is accepted', async ({ page }) => {
  await retry(page, '[FEN "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1"]\n\n1. Qg6 1/2-1/2');
  await play(page, 'g1b6');
  await expect(words(page)).toContainText('1.Qb6 is about as good as the engine’s 1.Qg7#.');
  await expect(words(page)).toContainText(/stalemate.*It comes back in 3 days/);

  await goTo(page, 'Library');
  const [{ best, others, attempts }] = JSON.parse(await backUp(page)).games[0].exercises;
  expect(best).toBe('#1 g1g7');
  expect(others.join()).not.toContain('g1b6');
  expect(attempts.map(({ result }) => result)).toEqual(['solved']);
});

/** Tobin has made one mistake twice, and has others in the three classics. */
async function withExercises(page) {
  await openLibrary(page);
  await addGames(page, [played(1), played(2), ...SCORED.map((moves, nth) => played(10 + nth, moves))]);
  await button(page, 'I am Tobin').click();
  await page.getByLabel('Effort', { exact: true }).selectOption('Quick');
  await button(page, 'Review all').click();
  await expectAllReviewed(page);
  await goTo(page, 'Practice');
}

test('on a phone the next step and the next board are in view, and Back returns to the same exercise', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  await withExercises(page);
  await link(page, 'Start').click();
  await play(page, 'a7a6');
  await expect(button(page, 'Try again')).toBeInViewport({ ratio: 1 });
  await button(page, 'Try again').click();
  await play(page, 'g7g6');
  await expect(button(page, 'Next')).toBeInViewport({ ratio: 1 });
  await page.evaluate(() => scrollTo(0, 2000));
  await button(page, 'Next').dblclick();
  await expect(words(page)).toContainText('2 of');
  await expect(page.locator('.exercise .board')).toBeInViewport({ ratio: 1 });

  await button(page, 'Hint').click();
  await button(page, 'Show answer').click();
  await page.locator('.exercise-origin a').click();
  await expectStatus(page, 'done');
  await page.goBack();
  await expect(words(page)).toContainText(/2 of.*The answer/);
});

test('the overview follows the calendar while it is open', async ({ page }) => {
  await page.clock.install();
  await retry(page, played(1).pgn);
  await button(page, 'Hint').click();
  await button(page, 'Show answer').click();
  await goTo(page, 'Practice');
  await button(page, 'I am Tobin').click();
  await expect(heading(page, '0 due today')).toBeVisible();
  await page.clock.fastForward('24:00:00');
  await expect(heading(page, '1 due today')).toBeVisible();
});

test('a won position is played out, with a take-back and a reload, and then reviewed', async ({ page }) => {
  const move = async (uci) => {
    await expect(heading(page, 'Your move, as White')).toBeVisible();
    for (const square of [uci.slice(0, 2), uci.slice(2)]) await page.locator(`.play [data-square=${square}]`).click();
  };
  await openReview(page, '&effort=quick');
  await paste(page, '[White "Tobin"]\n[Black "Mara"]\n[FEN "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1"]\n\n1. Qg2 Kh7 2. Qg1 Kh8 3. Qg6 1/2-1/2');
  await expectStatus(page, 'done');
  await goTo(page, 'Practice');
  await button(page, 'I am Tobin').click();
  await page.getByRole('link', { name: 'Move 1 against Mara' }).click();
  await page.getByLabel('Opponent’s strength').selectOption('Stockfish (Beginner)');
  await move('g1g2');
  await expect(page.getByText('Stockfish played 1…Kh7.')).toBeVisible();
  await expectFinished(page, 'play');
  await page.reload();
  await button(page, 'Take back').click();
  await move('g1g7');
  await expect(page.getByRole('region', { name: 'Game' })).toContainText(/You won.*Checkmate.*comes back in 2 days/);
  await button(page, 'Review the game').click();
  await expectStatus(page, 'done');
  await expect(page.getByText('Stockfish (Beginner)').first()).toBeVisible();
});

test('the opening tree joins a second account once it is claimed, and keeps its place through a reload', async ({ page }) => {
  const other = played(3, '1. e4 c5 2. Nf3 1-0');
  await openLibrary(page);
  await addGames(page, [played(1), played(2, SCORED[0]), { pgn: other.pgn.replace('Tobin', 'tobin_c') }]);
  await button(page, 'I am Tobin').click();
  await expect(button(page, 'I am Tobin')).toBeHidden();
  await page.goto('./?tool=openings&side=black');
  const moves = page.getByRole('table', { name: 'Moves played here' }).locator('tbody tr');
  await expect(moves).toHaveText([/1\.e4\s*Book\s*20%0–0–2/]);
  await expect(heading(page, 'Is this you?')).toBeVisible();
  await button(page, 'I am tobin_c').click();
  await expect(moves).toHaveText([/1\.e4\s*Book\s*30%0–0–3/]);
  await button(page, '1.e4').dblclick();
  await page.reload();
  await expect(moves).toHaveText([/1…e5/, /1…c5/]);
  await expectFinished(page, 'openings');
  await page.locator('.landmarks').first().getByRole('button').click();
  await expect(moves).toHaveText([/First error in 1 game/]);
});
