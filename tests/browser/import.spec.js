import { expect, test as base } from './fixtures.js';
import { count, importFrom, importStatus, link, openLibrary } from './library-page.js';
import { button } from './review-page.js';
import { lichessLine, played, standIn } from './services.js';

const test = base.extend({ services: [({ context, host }, use) => standIn(context, host).then(use), { auto: true }] });

test.use({ hasEngine: false });

const alert = (page) => page.locator('.import').getByRole('alert');

test('a game is imported by its address, and opens', async ({ page, services }) => {
  services.chesscom = [played(1), played(40)];
  await openLibrary(page);
  await importFrom(page, 'https://www.chess.com/game/live/1001');
  await expect(alert(page)).toContainText('Give the name of either');
  await expect(button(page, 'Try again')).toBeHidden();
  await page.getByLabel('User name of either player').fill('Tobin');
  await button(page, 'Import').click();
  await link(page, 'Open it').click();
  await expect(page.locator('.stage')).toContainText('Rival1');
});

test('a refusal and a missing connection are told apart', async ({ page, context }) => {
  await openLibrary(page);
  await importFrom(page, 'Nobody');
  await expect(alert(page)).toContainText('Lichess has no player called Nobody');
  await context.setOffline(true);
  await importFrom(page, 'Tobin');
  await expect(alert(page)).toContainText('You are offline');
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
  await page.reload();
  await expect(page.locator('[name=import-source]')).toHaveValue('Tobin');
  await expect(page.getByLabel('Which games').locator(':checked')).toHaveText('New games');
});

test('the installed app takes shared text and opens files', async ({ page, services }) => {
  await page.goto(`./?shared-text=${encodeURIComponent('See my game: https://lichess.org/abcd1234')}`);
  await expect(button(page, 'Get this game from Lichess')).toBeVisible();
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
