import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

import { expectLive } from './calculator-page.js';
import { expect, expectFinished, test as base } from './fixtures.js';
import { count, FROZEN_BACKUP, openLibrary } from './library-page.js';
import { button, expectStatus, fileField, FROZEN_LINK, moveInList, openReview, pgnField, square } from './review-page.js';
import { gameId, played, SCORED, standIn } from './services.js';

const test = base.extend({ services: [({ context, host }, use) => standIn(context, host).then(use), { auto: true }] });

test.use({ hasEngine: false });

const FAULTS = 'tests/fixtures/faults';
const title = (page) => page.getByRole('heading', { level: 1 });
const homeField = (page) => page.locator('textarea[name=game]');
const blacksBoard = (page) => page.getByRole('grid', { name: 'Board, from Black’s side' });
const file = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

function zip(files) {
  const script = `import io, json, sys, zipfile
out = io.BytesIO()
with zipfile.ZipFile(out, 'w', zipfile.ZIP_DEFLATED) as archive:
    for name, text in json.load(sys.stdin).items(): archive.writestr(name, text.encode('cp1252'))
sys.stdout.buffer.write(out.getvalue())`;
  return execFileSync('python3', ['-c', script], { input: JSON.stringify(files) });
}

/** As pzstd frames it, with one block that is not compressed. */
function zstandard(text) {
  const block = Buffer.alloc(3);
  block.writeUIntLE(Buffer.byteLength(text) * 8 + 1, 0, 3);
  return Buffer.concat([Buffer.from('502a4d18040000000000000028b52ffd0068', 'hex'), block, Buffer.from(text)]);
}

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(all)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

test('an address pasted on the home page opens at its move and side, and its secret goes nowhere', async ({ page, services }) => {
  services.lichess = [played(1, SCORED[0])];
  await page.goto('./');
  await expectLive(page);
  await homeField(page).fill(`I lost this one: https://lichess.org/${gameId(1)}wxyz/black#14`);
  await expect(moveInList(page, 14)).toHaveAttribute('aria-current');
  await expect(blacksBoard(page)).toBeVisible();
  expect(services.asked.map((url) => url.pathname)).toEqual(['/api/games/export/_ids']);
  const kept = await page.evaluate(() => JSON.stringify([location.href, { ...sessionStorage }, { ...localStorage }, document.body.innerHTML]));
  expect(kept).not.toContain('wxyz');
  await page.goBack();
  await expect(homeField(page)).toHaveValue('');
  await page.goForward();
  await expect(moveInList(page, 14)).toHaveAttribute('aria-current');
  expect(services.asked).toHaveLength(1);
});

test('a typed address waits for its button, and a failure gives the steps to copy the PGN', async ({ page, services }) => {
  services.lichess = [played(1), played(2)];
  await openReview(page);
  await pgnField(page).pressSequentially('lichess.org/study/study123');
  await expect(button(page, 'Get these games from Lichess')).toBeVisible();
  expect(services.asked).toEqual([]);
  await button(page, 'Get these games from Lichess').click();
  await expect(page.getByText('Game 1 of 2')).toBeVisible();

  await pgnField(page).fill(`https://lichess.org/broadcast/open/round-1/study123/${gameId(2)}`);
  await expect(title(page)).toHaveText('Rival2 – Tobin');
  await pgnField(page).fill('https://lichess.org/game/zzzzzzzz');
  await expect(page.getByRole('alert')).toContainText(/no game at that address.*paste its PGN/);
  await expect(page.getByRole('alert')).toBeInViewport();
  await expect(title(page)).toHaveText('Rival2 – Tobin');
});

test('a name lists its games, and next time the last one is one tap from the home page', async ({ page, services }) => {
  services.chesscom = [played(1), played(2), played(40)];
  await page.goto('./');
  await homeField(page).pressSequentially('Tobin');
  await homeField(page).press('Enter');
  await expect(button(page, 'Games of Tobin on Lichess')).toBeVisible();
  expect(services.asked).toEqual([]);
  await button(page, 'Games of Tobin on Chess.com').click();
  const games = page.getByRole('region', { name: 'Latest games of Tobin on Chess.com' }).getByRole('listitem');
  await expect(games).toContainText(['Rival40', 'Rival2', 'Rival1']);
  await expectFinished(page, 'latest-games');
  await games.nth(1).getByRole('button').click();
  await expect(title(page)).toHaveText('Rival2 – Tobin');
  await expect(blacksBoard(page)).toBeVisible();
  await button(page, 'Close game').click();
  await expect(games).toHaveCount(3);

  await page.goto('./');
  await expect(page.locator('form .chart svg')).toHaveCount(3);
  await expectFinished(page, 'home-box');
  await button(page, 'My last game: Tobin on Chess.com').click();
  await expect(title(page)).toHaveText('Rival40 – Tobin');
  expect(services.mostOpen).toBe(1);
});

test('a Chess.com game asks for a player', async ({ page, services }) => {
  services.chesscom = [played(1), played(40)];
  await openReview(page);
  await pgnField(page).fill('Check out this game: https://www.chess.com/game/live/1001');
  await page.getByLabel('User name of either player').fill('Tobin');
  await expectFinished(page, 'needs-player');
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText('Rival1 – Tobin');
});

test('a FEN and one of our links open', async ({ page }) => {
  await openReview(page);
  await pgnField(page).fill(`https://elsewhere.example/?tool=review#${FROZEN_LINK}`);
  await expectStatus(page, 'done');
  await pgnField(page).fill('k7/8/8/8/8/8/4P3/K7 w - - 0 1');
  await expect(page).toHaveURL(/tool=analysis/);
  await expect(square(page, 'a8')).toHaveAccessibleName('a8, black king');
  await page.getByRole('link', { name: 'Calculators' }).click();
  await homeField(page).fill('1k6/8/8/8/8/8/4P3/K7 w');
  await expect(square(page, 'b8')).toHaveAccessibleName('b8, black king');
});

test('archives and exports open together, and a bad one is named', async ({ page }) => {
  await page.goto('./');
  await page.locator('[name=game-file]').setInputFiles([
    file('club.zip', zip({ 'a.pgn': played(1, undefined, 'Küçük').pgn, 'b.pgn': played(2).pgn })),
    file('one.pgn.gz', gzipSync(played(3).pgn)),
    file('one.pgn.zst', zstandard(played(4).pgn)),
    file('cut.pgn.gz', gzipSync(played(5).pgn).subarray(0, 40)),
    ...['chesscom-archive.json', 'lichess-export.ndjson'].map((name) => file(name, readFileSync(`${FAULTS}/${name}`))),
  ]);
  await expect(page.getByText('Game 1 of 8')).toBeVisible();
  await expect(title(page)).toHaveText('Küçük – Tobin');
  await expect(page.getByRole('alert')).toHaveText('cut.pgn.gz: This archive is damaged or incomplete. Download it again.');

  const megabyte = gzipSync(Buffer.alloc(2 ** 20, ' '));
  await fileField(page).setInputFiles(file('huge.gz', Buffer.concat(Array(2000).fill(megabyte))));
  await expect(page.getByRole('alert')).toContainText('Unpacked, this archive is larger than the limit');
});

test('files are dropped on the library, and a backup is offered for restoring', async ({ page }) => {
  await openLibrary(page);
  await drop(page, { 'a.pgn': played(101).pgn, 'notes.txt': 'Buy milk.', 'b.pgn': played(102).pgn });
  await expect(count(page)).toHaveText('2 games');
  await expect(page.getByRole('alert')).toContainText('notes.txt: No game was found');

  await openReview(page);
  await fileField(page).setInputFiles(FROZEN_BACKUP);
  await expect(button(page, 'Restore this backup')).toBeFocused();
  await button(page, 'Restore this backup').click();
  await expect(page.locator('.backup-outcome')).toContainText('Restored');
});

test.describe('in Los Angeles', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  test('a late game is listed and found under its local day', async ({ page }) => {
    await openLibrary(page);
    const late = '[White "Ana"]\n[UTCDate "2026.07.21"]\n[UTCTime "06:40:00"]\n\n1. d4 Nf6 2. c4 g6 3. Nc3 d5 1-0';
    await drop(page, { 'a.pgn': `${late}\n\n${played(1).pgn}` });
    await expect(count(page)).toHaveText('2 games');
    for (const words of ['grunfeld', '2026-07-20', '20 jul']) {
      await page.getByRole('searchbox').fill(words);
      await expect(page.locator('.saved-game')).toHaveText([/20 Jul 2026/]);
    }
  });
});
