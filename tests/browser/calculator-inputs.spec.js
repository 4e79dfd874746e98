// The calculators take what people have: a site's report, a rating, or a position.

import { calculator, expectLive, expectRefused } from './calculator-page.js';
import { expect, expectFinished, test } from './fixtures.js';

test('a Lichess report is filled in as an estimate, and placed at a rating', async ({ page }) => {
  await page.goto('./?tool=accuracy&inaccuracy=4&mistake=2&blunder=2');
  const accuracy = calculator(page, 'accuracy');
  await accuracy.type({ total: '38' });
  await expectRefused(accuracy.input('total'), /add up to 8/);
  await accuracy.button('Fill in the other 30 moves').click();
  await expect(accuracy.form).toContainText('an estimate');
  await expect(accuracy.form).toContainText(/Players rated \d+ to \d+/);
  await expect(accuracy.output('percentile')).toHaveCount(0);

  await accuracy.type({ rating: '1300' });
  const percentile = await accuracy.output('percentile').textContent();
  await expect(accuracy.form).toContainText(`better than ${percentile}% of games by players rated 1300.`);
  await expect(accuracy.form).toContainText('Chess.com’s and FIDE’s ratings run differently');
  await expect(accuracy.form.locator('svg')).toContainText('Middle half at 1300');
  await expectFinished(page, 'lichess-report');
  await page.reload();
  await expect(accuracy.output('percentile')).toHaveText(percentile);
  await expect(accuracy.form).toContainText('an estimate');
});

test('a Chess.com report is pasted, for either player', async ({ page }) => {
  await page.goto('./?tool=accuracy');
  const accuracy = calculator(page, 'accuracy');
  await page.getByLabel('Paste a report').fill('Brilliant 1 0\nBook 4 4\nBest 10 8\nGood 3 4\nMiss 1 2\nBlunder 1 2');
  await expect(accuracy.input('brilliant')).toHaveValue('1');
  await expect(accuracy.input('total')).toHaveValue('20');
  await accuracy.form.getByLabel('Black', { exact: true }).check();
  await expect(accuracy.input('miss')).toHaveValue('2');
  await expect(page).toHaveURL(/miss=2/);
  await expectFinished(page, 'chesscom-report');
});

test('the engine scores a move from a position, and a tap carries it to the other calculator', async ({ page, host }) => {
  await page.goto('./');
  await expectLive(page);
  expect(host.requests.filter((file) => file.includes('heavy'))).toEqual([]);
  const [impact, classify] = [calculator(page, 'impact'), calculator(page, 'classify')];
  await impact.button('From a position').click();
  const dialog = page.getByRole('dialog');
  await dialog.locator('[name=fen]').fill('r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3');
  await dialog.locator('#scorer-move').fill('Nf6');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('button', { name: 'Use this move' })).toBeEnabled();
  await expectFinished(page, 'from-position');
  await dialog.getByRole('button', { name: 'Use this move' }).click();
  await expect(impact.input('after')).toHaveValue('#-1');
  await expect(impact.input('stage')).toHaveValue('0');
  await expect(impact.button('From a position')).toBeFocused();

  await impact.form.getByRole('link', { name: /Black/ }).click();
  await expect(classify.input('after')).toHaveValue('#1');
  await expect(classify.form.getByLabel('Black', { exact: true })).toBeChecked();
  await expect(classify.output('label')).toHaveText('Blunder');
});

test('each calculator’s own page keeps its inputs on the way to another and back', async ({ page }) => {
  await page.goto('./?tool=impact');
  const impact = calculator(page, 'impact');
  await impact.type({ minutes: '12' });
  for (const name of ['Accuracy', 'Impact', 'Label White’s move', 'This move’s impact']) await page.getByRole('link', { name, exact: true }).click();
  await expect(impact.input('minutes')).toHaveValue('12');
});
