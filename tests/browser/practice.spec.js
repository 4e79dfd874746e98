import { expect, expectFinished, test } from './fixtures.js';
import { backUp, goTo, heading, link, play } from './library-page.js';
import { button, openReview, paste } from './review-page.js';
import { played } from './services.js';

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
