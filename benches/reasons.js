// Reasons, special labels and link lengths on the club games.
// `./dev bench reasons FOLDER` also saves each reviewed game there as PGN, to look through.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

import { launchChromium } from '../build/chromium.js';
import { serve } from '../build/serve.js';
import { judge } from './common/limits.js';

/** @typedef {{ label: string | null, special: string | null, reason: { kind: string } | null }} Move */

const LINK_LIMIT = 2000;
const MIN_MOVES_PER_BRILLIANT = 200;

if (!process.env.LICHESS_GAMES) {
  console.log('Skipped: LICHESS_GAMES is not set.');
  process.exit(0);
}

const [folder] = process.argv.slice(2);
const host = await serve();
const browser = await launchChromium();
const context = await browser.newContext({ serviceWorkers: 'block', permissions: ['clipboard-read', 'clipboard-write'] });
const page = await context.newPage();
page.setDefaultTimeout(120_000);

/** @param {string} name */
async function press(name) {
  for (const it of ['Share', name]) await page.getByRole('button', { name: it, exact: true }).click();
}

const finished = () => page.locator('[data-review=done]').waitFor();

/** @param {string} name */
async function download(name) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(name)]);
  return readFileSync(await file.path(), 'utf8');
}

/** @param {number} part @param {number} whole */
const share = (part, whole) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

/** @param {{ id: string, pgn: string }} game @returns {Promise<{ moves: Move[], link: number }>} */
async function review({ id, pgn }) {
  await page.goto(`${host.url}?tool=review`);
  await page.locator('textarea[name=pgn-text]').fill(pgn.replaceAll(/\[%eval [^\]]*\]/g, ''));
  await finished();
  await press('Copy link');
  await page.getByText('Copied').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  if (folder) writeFileSync(`${folder}/${id}.pgn`, await download('Download PGN'));
  return { moves: JSON.parse(await download('Download JSON')).games[0].moves, link: link.length };
}

/** @param {string} path */
async function reviewClubGames(path) {
  const games = readFileSync(path, 'utf8').trim().split('\n').map((line) => JSON.parse(line));
  const reviews = [];
  for (const game of games.filter(({ id }) => id.startsWith('club'))) reviews.push(await review(game));
  const moves = reviews.flatMap((it) => it.moves);
  console.log(`${reviews.length} club games, ${moves.length} plies, searched at Standard effort`);

  for (const label of ['blunder', 'mistake', 'inaccuracy']) {
    const kinds = moves.filter((move) => move.label === label).map((move) => move.reason?.kind ?? 'unexplained');
    const concrete = kinds.filter((kind) => kind !== 'unexplained');
    const named = concrete.filter((kind) => !['loses-material', 'misses-material'].includes(kind));
    console.log(`${label}: a concrete reason for ${share(concrete.length, kinds.length)}, a named motif for ${named.length}`);
  }
  const given = (/** @type {string} */ special) => moves.filter((move) => move.special === special).length;
  for (const special of ['book', 'forced', 'brilliant', 'great', 'miss']) console.log(`${special}: ${share(given(special), moves.length)}`);
  judge(`Under 1 move in ${MIN_MOVES_PER_BRILLIANT} is Brilliant`, given('brilliant') * MIN_MOVES_PER_BRILLIANT < moves.length);
  const short = reviews.filter((it) => it.moves.length <= 80).map((it) => it.link);
  const longest = Math.max(...short);
  judge(`Longest link of the ${short.length} games of up to 40 moves: ${longest} characters; the limit is 2,000`, longest < LINK_LIMIT);
  console.log(`Longest link of all: ${Math.max(...reviews.map((it) => it.link))} characters`);
}

try {
  if (folder) mkdirSync(folder, { recursive: true });
  await reviewClubGames(process.env.LICHESS_GAMES);
} finally {
  await browser.close();
  await host.stop();
}
