import { readFile } from 'node:fs/promises';

import { expect, expectFinished, test } from './fixtures.js';
import * as library from './library-page.js';
import { count, goTo, heading, link, play, rows } from './library-page.js';
import { button, expectStatus } from './review-page.js';
import { played, SCORED, standIn } from './services.js';

test('import, review all, practise, see insights, back up, and restore in a new profile', async ({
  page,
  context,
  host,
  browser,
}) => {
  const services = await standIn(context, host);
  services.lichess = [0, 1, 2, 3, 4, 5].map((nth) => played(nth, SCORED[nth % 3]));
  services.chesscom = [40, 41, 42, 43].map((nth) => played(nth));
  await library.openLibrary(page);
  await expect(heading(page, 'No games yet')).toBeVisible();
  expect(services.asked).toEqual([]);

  await library.importFrom(page, 'Tobin');
  await expect(library.importStatus(page)).toHaveText('Added 6 games. Tobin now counts as your name.');
  await library.importFrom(page, 'Tobin', 'Chess.com');
  await expect(count(page)).toHaveText('10 games');
  await expect(rows(page).first()).toContainText('Not reviewed');
  await expect(rows(page).last()).toContainText(/Rival0.*97%.*Tobin.*83%.*1–0Lost.*Philidor.*1 Jan 2024 · Blitz/);
  await expectFinished(page, 'library');

  await page.getByLabel('Effort', { exact: true }).selectOption('Quick');
  await button(page, 'Review all').dblclick({ delay: 150 });
  await expect(page.locator('.queue')).toContainText(/Reviewed \d of 10 games.* left/);
  await library.expectAllReviewed(page);
  await expect(rows(page).first()).not.toContainText('Not reviewed');
  await expect(rows(page).last(), 'the scores that Lichess gave stand').toContainText(/97%.*83%/);

  await link(page, 'Practise your mistakes').click();
  const due = Number(await page.locator('.due strong').textContent());
  expect(due).toBeGreaterThan(5);
  await expectFinished(page, 'practice');
  await link(page, 'Start').click();
  await expect(page.getByText('You have made this mistake 4 times.')).toBeVisible();
  await play(page, 'g7g6');
  await expect(heading(page, 'Correct')).toBeVisible();
  await expect(page.getByText('It comes back in 3 days.')).toBeVisible();
  await goTo(page, 'Practice');
  await expect(heading(page, `${due - 1} due today`)).toBeVisible();

  await goTo(page, 'Insights');
  await expect(page.locator('.tiles')).toContainText('over 10 games');
  await expect(page.getByRole('img', { name: /^Accuracy over time/ })).toBeVisible();
  const cost = page.locator('.costs > li').filter({ has: page.getByRole('heading', { name: 'Neglecting the king' }) });
  await expect(cost).toContainText(/Cost you \d+ of your 10 games/);
  await expect(page.locator('.insights :is(td, dd strong)', { hasText: /^–$/ })).toHaveCount(0);
  await cost.getByText('See the positions').click();
  await expect(link(page, '3…Nf6 against Rival43')).toBeVisible();
  await expectFinished(page, 'insights');
  await link(page, '3…Nf6 against Rival43').click();
  await expectStatus(page, 'done');
  await expect(page.getByRole('region', { name: 'This move' })).toContainText('3…Nf6');
  await page.goBack();
  await cost.getByRole('link', { name: 'Practise' }).click();
  await expect(heading(page, 'Practice: Neglecting the king')).toBeVisible();
  await expect(heading(page, 'Find a better move for Black')).toBeVisible();

  await goTo(page, 'Insights');
  await page.getByLabel('Your colour').selectOption('As White');
  await expect(page.getByText('None of your games fits these filters.')).toBeVisible();
  await expect(page).toHaveURL(/tool=insights&side=white$/);

  await goTo(page, 'Library');
  const backup = await library.backUp(page);
  const fresh = await (await browser.newContext({ baseURL: host.url, serviceWorkers: 'block' })).newPage();
  await library.openLibrary(fresh);
  await library.restore(fresh, backup);
  await expect(count(fresh)).toHaveText('10 games');
  expect(await library.backUp(fresh)).toBe(backup);
  await goTo(fresh, 'Practice');
  await expect(fresh.getByText('Tried so far: 1 of')).toBeVisible();
  await fresh.context().close();
  expect(services.mostOpen).toBe(1);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('practice and insights work with the server stopped', async ({ page, host }) => {
    await library.openLibrary(page);
    await library.restore(page, await readFile(library.FROZEN_BACKUP));
    await expect(count(page)).toHaveText('6 games');
    await expect(page.getByText(/ready.*offline|offline.*ready/i)).toBeVisible();
    await host.stop();

    await page.goto("./?tool=practice&drill=opening:King's Pawn Game");
    await play(page, 'a7a6');
    await expect(page.getByText('allows mate in 1: 4.Qxf7#.'), 'the engine was asked').toBeVisible();
    await page.goto('./?tool=insights');
    await expect(heading(page, 'What costs you most')).toBeVisible();
  });
});
