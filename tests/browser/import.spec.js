import { expect, test as base } from './fixtures.js';
import { count, heading, importFrom, importStatus, link, openLibrary, rows } from './library-page.js';
import { button, expectStatus } from './review-page.js';
import { lichessLine, played, standIn } from './services.js';

const test = base.extend({ services: [({ context, host }, use) => standIn(context, host).then(use), { auto: true }] });

const alert = (page) => page.locator('.import').getByRole('alert');

test('a second import asks only for new games, and other variants are counted', async ({ page, services }) => {
  services.lichess = [played(1), { ...played(2), variant: 'atomic' }, played(3)];
  services.chesscom = [played(10), { ...played(40), rules: 'bughouse' }, { ...played(41), pgn: undefined }];
  await openLibrary(page);
  await importFrom(page, 'Tobin');
  await expect(importStatus(page)).toContainText('Added 2 games. Skipped 1 game');
  await importFrom(page, 'Tobin', 'Chess.com');
  await expect(importStatus(page)).toContainText(/Added 1 game\. Skipped 2 games.*up to a day/);

  services.lichess.push(played(4));
  services.chesscom.push(played(42));
  services.asked = [];
  await page.reload();
  await expect(page.locator('[name=import-source]')).toHaveValue('Tobin');
  await button(page, 'Import').click();
  await expect(importStatus(page)).toHaveText('Added 1 game. Open it');
  expect(services.asked.map((url) => url.searchParams.get('since'))).toEqual([String(played(3).time + 1)]);
  await button(page, 'Import').click();
  await expect(importStatus(page)).toHaveText('No new games.');

  await importFrom(page, 'Tobin', 'Chess.com');
  await expect(count(page)).toHaveText('5 games');
  await expect(importStatus(page)).toContainText('up to a day');
  expect(services.asked.slice(2).map((url) => url.pathname.split('/games/')[1])).toEqual([
    'archives',
    '2025/01',
    '2024/02',
  ]);
  expect(services.mostOpen).toBe(1);
});

test('a game of either site and a study are imported by address', async ({ page, services }) => {
  services.chesscom = [played(1), played(40)];
  await openLibrary(page);
  await importFrom(page, 'https://lichess.org/study/study123/chapter1');
  await expect(importStatus(page)).toHaveText('Added 3 games.');

  await importFrom(page, 'https://www.chess.com/game/live/1001');
  await expect(alert(page)).toContainText('Give the name of either');
  await page.getByLabel('User name of either player').fill('Tobin');
  await button(page, 'Import').click();
  await expect(rows(page).last()).toContainText('Rival1');
  await expect(count(page)).toHaveText('4 games');

  await importFrom(page, 'lichess.org/abcd1234wxyz/black#12');
  await expect(count(page)).toHaveText('5 games');
  await link(page, 'Open it').click();
  await expectStatus(page, 'done');
  await expect(page.locator('.stage')).toContainText('Rival70');
});

test('each fault has its own message', async ({ page, context, services }) => {
  await openLibrary(page);
  const expectFault = async (source, site, message) => {
    await importFrom(page, source, site);
    await expect(alert(page)).toContainText(message);
  };
  await expectFault('two words', 'Lichess', 'Give a user name');
  await expectFault('Nobody', 'Lichess', 'Lichess has no player called Nobody');
  await expect(button(page, 'Try again')).toBeHidden();
  await expectFault('Nobody', 'Chess.com', 'Chess.com found no player called Nobody');
  await expect(button(page, 'Try again')).toBeVisible();
  await expectFault('Tobin', 'Lichess', 'Tobin has no games on Lichess');
  await expectFault('Tobin', 'Chess.com', 'Tobin has no games on Chess.com');
  await expectFault('lichess.org/zzzzzzzz', 'Lichess', 'no game at that address');

  for (const [status, message] of [
    [410, 'removed that for good'],
    [503, 'having trouble (error 503)'],
    [200, 'could not be read'],
    [429, 'Chess.com has had too many requests'],
  ]) {
    services.fault = (response) => response.writeHead(status).end('<html>');
    await expectFault('Tobin', 'Chess.com', message);
  }
  await context.setOffline(true);
  await expectFault('Tobin', 'Lichess', 'You are offline');
  await context.setOffline(false);

  await expectFault('Tobin', 'Lichess', 'Lichess has had too many requests. Wait 60 s');
  services.asked = [];
  await page.reload();
  await expectFault('Tobin', 'Lichess', 'Lichess has had too many requests');
  expect(services.asked, 'Lichess is left alone for a minute').toEqual([]);
  await expect(heading(page, 'No games yet')).toBeVisible();
});

test('games show as they arrive, and stay when the stream is cancelled or cut off', async ({ page, services }) => {
  services.lichess = [1, 2, 3, 4].map((nth) => played(nth));
  const [fourth, third, second] = services.lichess.toReversed().map(lichessLine);
  let stream;
  services.fault = (response) => (stream = response).write(fourth);
  await openLibrary(page);
  await importFrom(page, 'Tobin');
  await expect(count(page)).toHaveText('1 game');
  await button(page, 'Cancel').click();
  await expect(importStatus(page)).toContainText('Added 1 game. The import was cancelled.');
  await expect.poll(() => services.open, 'the request is closed').toBe(0);

  await button(page, 'Import').click();
  await expect(page.getByText('1 so far')).toBeVisible();
  stream.write(third + second.slice(0, 50));
  await expect(count(page)).toHaveText('2 games');
  stream.destroy();
  await expect(alert(page)).toHaveText('The connection to Lichess was cut off.');

  services.fault = null;
  await button(page, 'Try again').click();
  await expect(importStatus(page)).toContainText('Added 2 games. The library already had 2 games.');
});

test('the installed app takes shared text and opens files', async ({ page, services }) => {
  await page.goto(`./?shared-text=${encodeURIComponent('See my game: https://lichess.org/abcd1234')}`);
  await expect(page.locator('[name=import-source]')).toHaveValue('https://lichess.org/abcd1234');
  expect(services.asked).toEqual([]);

  await page.goto(`./?shared-text=${encodeURIComponent(played(5).pgn)}`);
  await expect(page.locator('.stage')).toContainText('Rival5');
  await expect(page).toHaveURL(/\?tool=review$/);

  // No test can make the system launch an app, so this plays the launch queue's part.
  await page.addInitScript((pgn) => {
    const files = [{ getFile: () => Promise.resolve(new File([pgn], 'game.pgn')) }];
    Object.defineProperty(window, 'launchQueue', { value: { setConsumer: (consume) => consume({ files }) } });
  }, played(6).pgn);
  await page.goto('./?tool=review&effort=quick');
  await expect(page.locator('.stage')).toContainText('Rival6');
});
