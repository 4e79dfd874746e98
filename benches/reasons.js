// Reasons, special labels and link lengths on the club games, and the download of a review embed.
// `./dev bench reasons FOLDER` also saves each reviewed game there as PGN, to look through.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

import { launchChromium } from '../build/chromium.js';
import { serve } from '../build/serve.js';

/** @typedef {{ label: string | null, special: string | null, reason: { kind: string } | null }} Move */

const EMBED_LIMIT = 400_000;
const LINK_LIMIT = 2000;

const [folder] = process.argv.slice(2);
const host = await serve();
const browser = await launchChromium();
const context = await browser.newContext({ serviceWorkers: 'block', permissions: ['clipboard-read', 'clipboard-write'] });
const page = await context.newPage();
page.setDefaultTimeout(120_000);

/** @param {string} name */
const press = (name) => page.getByRole('button', { name, exact: true }).click();
const finished = () => page.locator('[data-review=done]').waitFor();

/** @param {string} name */
async function download(name) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(name)]);
  return readFileSync(await file.path(), 'utf8');
}

/** @param {number} part @param {number} whole */
const share = (part, whole) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

/** @param {string} figure @param {boolean} isMet */
const report = (figure, isMet) => console.log(isMet ? figure : `${figure}: MISSED`);

async function weighEmbed() {
  await page.goto(`${host.url}?tool=review&embed=1#${readFileSync('tests/fixtures/link-v1.txt', 'utf8').trim()}`);
  await finished();
  const files = new Set(['embed.js', ...host.requests]);
  const bytes = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  report(`Review embed: ${Math.round(bytes / 1000)} KB gzipped in ${files.size} files; the limit is 400`, bytes <= EMBED_LIMIT);
}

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
    const figure = `${label}: a concrete reason for ${share(concrete.length, kinds.length)}, a named motif for ${named.length}`;
    report(label === 'blunder' ? `${figure}; the aim is 80%` : figure, label !== 'blunder' || concrete.length >= 0.8 * kinds.length);
  }
  for (const special of ['book', 'forced', 'brilliant', 'great', 'miss']) {
    const given = moves.filter((move) => move.special === special).length;
    report(`${special}: ${share(given, moves.length)}`, special !== 'brilliant' || given * 200 < moves.length);
  }
  const short = reviews.filter((it) => it.moves.length <= 80).map((it) => it.link);
  const longest = Math.max(...short);
  report(`Longest link of the ${short.length} games of up to 40 moves: ${longest} characters; the limit is 2,000`, longest < LINK_LIMIT);
  console.log(`Longest link of all: ${Math.max(...reviews.map((it) => it.link))} characters`);
}

try {
  if (folder) mkdirSync(folder, { recursive: true });
  await weighEmbed();
  if (process.env.LICHESS_GAMES) await reviewClubGames(process.env.LICHESS_GAMES);
  else console.log('The club games were skipped: LICHESS_GAMES is not set.');
} finally {
  await browser.close();
  await host.stop();
}
