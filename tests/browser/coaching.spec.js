import { readFileSync } from 'node:fs';

import { expectSnug, test } from './blog.js';
import { copied, expect, expectFinished, MARKUP } from './fixtures.js';
import * as library from './library-page.js';
import { goTo, heading, link, play } from './library-page.js';
import { button } from './review-page.js';
import { played, SCHOLAR, SCORED } from './services.js';

const FROZEN = readFileSync('tests/fixtures/homework-v1.txt', 'utf8').trim();

const pupil = (page, name) => page.getByRole('region', { name, exact: true });
const words = (page) => page.getByRole('region', { name: 'Exercise' });

async function newProfile(browser, host, options) {
  return (await browser.newContext({ baseURL: host.url, ...options })).newPage();
}

test('a coach adds two pupils and sets homework; a pupil solves it; the result outlives a reload and a backup', async ({ page, browser, host }) => {
  const asMara = ({ pgn }) => ({ pgn: pgn.replace('"Tobin"', '"mara_v"') });
  await library.openLibrary(page);
  await library.addGames(page, [
    ...[1, 2].map((nth) => played(nth)),
    played(3, SCORED[0]),
    played(4, SCORED[1], 'mara_v'),
    played(5, SCORED[2]),
    ...[6, 7].map((nth) => asMara(played(nth, SCHOLAR))),
  ]);
  await page.getByLabel('Effort', { exact: true }).selectOption('Quick');
  await button(page, 'Review all').click();
  await library.expectAllReviewed(page);

  await link(page, 'Add your pupils').click();
  await page.getByRole('group', { name: 'Tobin' }).getByRole('button', { name: 'Add' }).click();
  await page.locator('section', { has: heading(page, 'Pupils') }).getByLabel('Pupil’s name').fill('Mara');
  await button(page, 'Add pupil').click();
  await page.getByLabel('Whose name is mara_v?').selectOption('Mara');
  await expectFinished(page, 'unknown-names');
  await page.getByRole('group', { name: 'mara_v' }).getByRole('button', { name: 'Add' }).click();
  await expect(pupil(page, 'Tobin')).toContainText(/5 reviewed games.*Trend.*Biggest weakness\w/);
  await expect(pupil(page, 'Mara')).toContainText('3 reviewed games');

  await pupil(page, 'Mara').getByRole('link', { name: 'Set homework' }).click();
  await expect(page.getByRole('checkbox', { name: /^\d+\.\S+ against Tobin/ }).first()).toBeVisible();
  await page.getByLabel('Player').selectOption('Tobin');
  await expect(page.getByRole('checkbox', { name: /^\d+…\S+ against mara_v/ }).first()).toBeVisible();
  await expect(page.getByRole('checkbox', { name: /against Tobin/ })).toHaveCount(0);
  await page.getByLabel('Title').fill('Week 1');
  await page.getByLabel('Notes').fill(`Look at every check first.\n${MARKUP}`);
  await page.getByRole('checkbox', { name: /3…Nf6/ }).check();
  await page.getByRole('checkbox', { name: /against mara_v/ }).first().check();
  await page.reload();
  await expect(page.getByText('2 chosen')).toBeVisible();
  await expectFinished(page, 'homework');
  await button(page, 'Make the link').dblclick();
  await expect(page.getByRole('group', { name: 'Week 1' })).toContainText('2 exercises · For Tobin', { timeout: 60_000 });
  const homework = await copied(page, button(page, 'Copy link'));

  const phone = await newProfile(browser, host, { viewport: { width: 360, height: 720 }, hasTouch: true });
  const asked = [];
  phone.context().on('request', (request) => asked.push(request.url()));
  await phone.goto(homework);
  await expect(phone.getByText(MARKUP)).toBeVisible();
  await button(phone, 'Start').tap();
  await play(phone, 'g7g6');
  await button(phone, 'Next').tap();
  await expect(words(phone)).toContainText('2 of 2');
  await phone.reload();
  await button(phone, 'Hint').press('Enter');
  await button(phone, 'Show answer').press('Enter');
  await button(phone, 'Next').press('Enter');
  await expect(phone.getByText('1 of 2 solved without help.')).toBeVisible();
  await expectFinished(phone, 'result');
  const result = await copied(phone, button(phone, 'Copy result link'));
  expect(asked.filter((url) => /engine|heavy|sw\.js/.test(url))).toEqual([]);
  await phone.context().close();

  await page.goto(result);
  await expect(page.getByText('Filed under Tobin.')).toBeVisible();
  await expectFinished(page, 'players');
  await page.reload();
  const expectResult = async (coach) => {
    await pupil(coach, 'Tobin').getByText('Week 1').click();
    await expect(pupil(coach, 'Tobin')).toContainText(/Tried 2 of.*1 of 2 solved without help.*3…Nf6: Solved.*Looked at the answer/);
    await expect(pupil(coach, 'Mara')).toContainText('Tried 0 of');
  };
  await expectResult(page);

  await goTo(page, 'Library');
  const restored = await newProfile(browser, host, { serviceWorkers: 'block' });
  await library.openLibrary(restored);
  await library.restore(restored, await library.backUp(page));
  await link(restored, 'See all your pupils').click();
  await expectResult(restored);
  await restored.context().close();
});

test('ten exercises from real games fit in 2,000 characters, and print with their answers on another page', async ({ page }) => {
  const asWhite = ({ pgn }) => ({ pgn: pgn.replace(/White "\w+"/, 'White "Tobin"').replace('Black "Tobin"', 'Black "Rival"') });
  await library.openLibrary(page);
  await library.addGames(page, SCORED.flatMap((moves, nth) => [played(nth, moves), asWhite(played(nth, moves))]));
  await button(page, 'I am Tobin').click();
  await page.goto('./?tool=homework');
  await page.getByLabel('Title').fill('Attack and defence in three classics');
  await page.getByLabel('Notes').fill('Take five minutes for each, and list every check and capture before you move. We go over them on Tuesday.');
  await button(page, 'Choose the first 10').click();
  await button(page, 'Make the link').click();
  await expect(page.getByText('The link is ready.')).toBeVisible({ timeout: 150_000 });
  const count = Number((await page.locator('.homework-sets li').textContent()).match(/(\d+) exercises/)[1]);
  const { length } = await copied(page, button(page, 'Copy link'));
  console.log(`${count} exercises take ${length} characters`);
  expect((length * 10) / count).toBeLessThanOrEqual(2000);

  await page.goto(await link(page, 'Worksheet').getAttribute('href'));
  await expect(page.locator('.worksheet .board')).toHaveCount(count);
  await expect(page.locator('.answer-page li')).toHaveCount(count);
  await expect(page.locator('.answer-page')).toHaveCSS('break-before', 'page');
  if (process.env.SCREENSHOTS) await page.pdf({ path: `${process.env.SCREENSHOTS}/worksheet.pdf`, format: 'A4', margin: { top: 38, left: 38, right: 38, bottom: 38 } });
});

test('the frozen set is solved in a blog, to the point of its combination, and stores nothing', async ({ page, host, publish }) => {
  await publish(`<script src="${host.url}embed.js"></script><blunder-scope homework="${FROZEN}"></blunder-scope>`);
  const frame = page.frameLocator('iframe');
  await button(frame, 'Start').click();
  await button(frame, 'Skip').click();
  await play(frame, 'd5c7');
  await expect(heading(frame, 'Now find the next move')).toBeVisible();
  await expect(frame.locator('[data-square=d7]')).toHaveAccessibleName(/king/);
  for (const square of ['c7', 'a8']) await frame.locator(`[data-square=${square}]`).click();
  await expect(words(frame)).toContainText('That is the whole combination');
  await expectSnug(frame);
  expect(await frame.locator('html').evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  expect(await page.evaluate(() => history.length)).toBe(2);
});

test('a set opens from the box, Back leads to its overview and out of it, and a link that is cut says so', async ({ page, host }) => {
  await page.goto('./?tool=review');
  await page.getByRole('textbox').first().fill(`${host.url}?tool=homework#${FROZEN}`);
  await button(page, 'Start').click();
  await expect(words(page)).toContainText('1 of 2');
  await expectFinished(page, 'solving');
  await page.goBack();
  await expect(button(page, 'Start')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('navigation')).toBeVisible();

  await page.goto(`./?tool=homework#${FROZEN.slice(0, -20)}`);
  await expect(page.getByRole('alert')).toContainText('This link is truncated');
});
