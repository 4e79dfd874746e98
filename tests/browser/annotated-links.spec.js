import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';

import { copied, download, expect, test } from './fixtures.js';
import { button, expectStatus, fileField, openReview, shareItem } from './review-page.js';

const FOLDER = process.env.ANNOTATED_GAMES;

test.use({ hasEngine: false });

function readTree(pgn) {
  const options = { input: pgn, env: { ...process.env, PYTHONPATH: '.tools/python' }, maxBuffer: 1 << 26 };
  return JSON.parse(execFileSync('python3', ['tests/browser/read_tree.py'], options));
}

async function openGame(page, pgn) {
  await openReview(page);
  await fileField(page).setInputFiles({ name: 'game.pgn', mimeType: 'text/plain', buffer: Buffer.from(pgn) });
}

/** In a tab that has seen nothing but the link. */
async function pgnFrom(context, link) {
  const reader = await context.newPage();
  await reader.goto(link);
  await expectStatus(reader, 'done');
  const { bytes } = await download(reader, await shareItem(reader, 'Download PGN'));
  await reader.close();
  return bytes.toString();
}

async function expectRoundTrip(context, pgn) {
  const author = await context.newPage();
  await openGame(author, pgn);
  const link = await copied(author, await shareItem(author, 'Copy link'));
  await author.close();
  const [given, result] = [readTree(pgn), readTree(await pgnFrom(context, link))];
  expect(result.errors).toEqual([]);
  expect(result.nodes).toEqual(given.nodes);
  return `${given.nodes.length - 1} moves in ${link.length} characters`;
}

test('a game with every kind of note goes through a link and back to PGN', async ({ context }) => {
  await expectRoundTrip(context, readFileSync('tests/fixtures/link-v2.pgn', 'utf8').replace(/7\. Qb7.*lost/, ''));
});

if (!FOLDER) test.skip('the files of ANNOTATED_GAMES go through a link and back to PGN', () => {});
for (const name of FOLDER ? readdirSync(FOLDER).filter((it) => it.endsWith('.pgn')) : []) {
  test(`${name} goes through a link and back to PGN`, async ({ context }) => {
    for (const pgn of readFileSync(`${FOLDER}/${name}`, 'utf8').split(/\n(?=\[Event )/)) {
      test.info().annotations.push({ type: 'link', description: await expectRoundTrip(context, pgn) });
    }
  });
}

test('a long link is copied whole, and the short one says what it lacks', async ({ page, context }) => {
  const essay = Array.from({ length: 700 }, (_, index) => (index ** 5 % 999_983).toString(36)).join(' ');
  await openGame(page, `1. Na3! { ${essay} } (1. d4 d5) e5 *`);
  const whole = await copied(page, await shareItem(page, 'Copy link'));
  const said = page.locator('.share').getByRole('status');
  await expect(said).toContainText(`The link has ${whole.length.toLocaleString('en')} characters`);
  await expect(said).toContainText('A short link leaves out: comments.');
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/long-link.png` });
  const short = await copied(page, button(page, 'Copy short link'));
  await expect(said).toContainText('Short link copied. A short link leaves out: comments.');
  await expect(button(page, 'Share')).toBeFocused();
  expect(short.length).toBeLessThanOrEqual(2000);
  expect(readTree(await pgnFrom(context, whole)).nodes[1].after.text).toBe(essay);
  expect(await pgnFrom(context, short)).toContain('1. Na3 $1 ( 1. d4 d5 ) 1... e5 *');
});
