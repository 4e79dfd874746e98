// Puts one slip into each of 500 real games, and counts how often the true game is offered.
// `--tuning` uses other games, `--native` leaves the browser out, and `--fit` remakes the weights.

import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

import { judge } from './common/limits.js';
import { runExample } from './common/native.js';
import { seeded, SLIPS, written } from './repair/slips.js';
import { timeInBrowser } from './repair/timing.js';

const GAMES = 500;
const TIMED = 40;

if (!process.env.CLUB_GAMES) {
  console.log('Skipped: CLUB_GAMES is not set.');
  process.exit(0);
}
const has = (/** @type {string} */ option) => process.argv.includes(option);

/** @param {string} line */
function movesOf(line) {
  /** @type {string} */
  const movetext = JSON.parse(line).pgn.split('\n\n')[1];
  const words = movetext.replaceAll(/\{[^}]*\}|[?!]/g, '').split(/\s+/);
  return words.filter((word) => /^[A-Za-z]/.test(word));
}

/** @param {string[][]} games @returns {[boolean, [string, string][]][]} */
const offersFor = (games) => runExample('repair', games.map(written).join('\n')).trim().split('\n').map((line) => JSON.parse(line));

const all = gunzipSync(readFileSync(process.env.CLUB_GAMES)).toString().trim().split('\n').map(movesOf);
// Of every ten games, eight fit the weights, one tunes the search, and one is reported on.
const part = (/** @type {(tenth: number) => boolean} */ isIn) => all.filter((_, at) => isIn(at % 10));
if (has('--fit')) {
  const pgn = part((tenth) => tenth < 8).map((moves) => `${written(moves)} *`);
  writeFileSync('src/chess/repair/weights.txt', runExample('repair', pgn.join('\n\n'), '--fit'));
  process.exit(0);
}

const random = seeded(1858);
const pool = part((tenth) => tenth === (has('--tuning') ? 8 : 9)).filter((moves) => moves.length >= 10);
const count = has('--tuning') ? pool.length : GAMES;
const kinds = Object.keys(SLIPS);
const cases = Array.from({ length: count }, (_, at) => {
  const moves = pool[Math.floor((at * pool.length) / count)];
  const kind = kinds[random(kinds.length)];
  for (;;) {
    const slipped = SLIPS[kind](moves, random(moves.length), random);
    if (slipped) return { kind, moves, slipped };
  }
});

const found = offersFor(cases.map((it) => it.slipped));
const ranked = cases.map((it, at) => {
  const [isIllegal, offers] = found[at];
  const rank = offers.findIndex(([, moves]) => moves === it.moves.join(' '));
  return { ...it, isIllegal, rank, isOffered: offers.length > 0 };
});
const illegal = ranked.filter((it) => it.isIllegal);
/** @param {typeof illegal} games @param {number} offers */
const share = (games, offers) => (100 * games.filter((it) => it.rank >= 0 && it.rank < offers).length) / games.length;
for (const kind of kinds) {
  const games = illegal.filter((it) => it.kind === kind);
  console.log(`${kind.padEnd(22)} ${String(games.length).padStart(4)} illegal, first ${share(games, 1).toFixed(0)}%, among three ${share(games, 3).toFixed(0)}%`);
}
const legal = ranked.filter((it) => !it.isIllegal);
console.log(`${legal.length} stay legal. A false sign shows ${legal.filter((it) => it.isOffered).length} of them.`);
judge(`The true game is the first offer in ${share(illegal, 1).toFixed(1)}% of ${illegal.length} (at least 80%)`, share(illegal, 1) >= 80);
judge(`It is among three in ${share(illegal, 3).toFixed(1)}% (at least 92%)`, share(illegal, 3) >= 92);
const questioned = offersFor(all).filter(([isIllegal, offers]) => isIllegal || offers.length > 0).length;
judge(`${questioned} of ${all.length} clean games are questioned (none)`, questioned === 0);
if (!has('--native')) await timeInBrowser(illegal.filter((it) => it.isOffered).slice(0, TIMED));
