// The reasons and the special labels, against Lichess's puzzles and on club games, all of them set aside.
// `./dev bench reasons FILE` also saves the reviewed games there as PGN, to look through.

import { writeFileSync } from 'node:fs';

import { judge } from './common/limits.js';
import { buildReviewer, explain, search } from './reasons/review.js';
import { clubGames, gameFrom, MOTIFS, ofOneMotif, puzzles, SACRIFICES } from './reasons/sets.js';

/** @typedef {import('./reasons/review.js').Move} Move */

const [PUZZLES_A_MOTIF, SACRIFICE_PUZZLES, GAMES, GAMES_AT_DEEP] = [100, 200, 80, 6];

const { CLUB_GAMES, LICHESS_PUZZLES } = process.env;
if (!CLUB_GAMES || !LICHESS_PUZZLES) {
  console.log('Skipped: CLUB_GAMES or LICHESS_PUZZLES is not set.');
  process.exit(0);
}

/** @template T @param {T[]} all @param {(it: T) => unknown} holds */
const percent = (all, holds) => (100 * all.filter(holds).length) / all.length;
const mean = (/** @type {number[]} */ all) => all.reduce((sum, it) => sum + it) / all.length;
const isConcrete = (/** @type {Move} */ { reason }) => reason && reason.kind !== 'unexplained';
/** @param {string} name @param {number} found @param {number} least */
const atLeast = (name, found, least) => judge(`${name}: ${found.toFixed(1)}% (at least ${least})`, found >= least);

buildReviewer();
const allPuzzles = puzzles(LICHESS_PUZZLES, true);

// The game is the mistake alone, so the engine has to find the puzzle's solution for itself.
const chosen = ofOneMotif(allPuzzles, PUZZLES_A_MOTIF);
const reviewed = explain(await search(chosen.map(({ fen, moves }) => gameFrom(fen, moves.slice(0, 1)))));
const cases = chosen.map((puzzle, at) => ({ ...puzzle, move: reviewed[at][0], named: reviewed[at][0].reason?.motifs ?? [] }));
const marked = cases.filter((it) => it.move.reason);
/** @param {typeof cases} among @param {(it: (typeof cases)[number]) => unknown} holds */
const byMotif = (among, holds) => MOTIFS.map((motif) => percent(among.filter((it) => it.motif === motif), holds));
const isNamed = (/** @type {(typeof cases)[number]} */ it) => it.named.includes(it.motif);
const recalls = byMotif(marked, isNamed);
console.log(`${cases.length} puzzles, of which the review marks ${marked.length} mistakes. ${MOTIFS.map((it, at) => `${it} ${recalls[at].toFixed(0)}`).join(', ')}`);
atLeast('Marked mistakes named by their motif', mean(recalls), 75);
console.log(`        As the main one: ${mean(byMotif(marked, (it) => it.named[0] === it.motif)).toFixed(1)}%. Of all, marked or not: ${mean(byMotif(cases, isNamed)).toFixed(1)}%`);
const claims = cases.flatMap(({ named, themes }) => named.filter((it) => MOTIFS.includes(it)).map((it) => themes.includes(it)));
atLeast('Motifs named that Lichess names too', percent(claims, Boolean), 80);
const [unexplained, ofAll] = [marked, cases].map((among) => mean(byMotif(among, (it) => !isConcrete(it.move))));
judge(`Marked mistakes left unexplained: ${unexplained.toFixed(1)}% (at most 5). Of all, marked or not: ${ofAll.toFixed(1)}%`, unexplained <= 5);

const sacrifices = allPuzzles.filter((it) => it.themes.includes('sacrifice')).slice(0, SACRIFICE_PUZZLES);
const solved = explain(await search(sacrifices.map(({ fen, moves }) => gameFrom(fen, moves))));
atLeast('Sacrifice puzzles with a Brilliant move in their solution', percent(solved, (moves) => moves.some((it, at) => at % 2 && it.special === 'brilliant')), 60);
const brilliant = explain(await search(SACRIFICES)).filter(([move]) => move.special === 'brilliant').length;
judge(`Chess.com's Brilliant moves: ${brilliant} of ${SACRIFICES.length}`, brilliant === SACRIFICES.length);

const games = clubGames(CLUB_GAMES, true, GAMES);
const exported = await search(games);
if (process.argv[2]) writeFileSync(process.argv[2], exported);
const moves = explain(exported).flat();
console.log(`${games.length} club games, ${moves.length} plies`);
for (const [label, least] of Object.entries({ blunder: 90, mistake: 75, inaccuracy: 0 })) {
  const those = moves.filter((it) => it.label === label);
  const name = `${label}, ${those.length} moves, with a concrete reason`;
  if (least) atLeast(name, percent(those, isConcrete), least);
  else console.log(`        ${name}: ${percent(those, isConcrete).toFixed(1)}%`);
}
const inThousand = (/** @type {string} */ special) => 10 * percent(moves, (it) => it.special === special);
console.log(`        In 1,000 plies: ${['book', 'forced', 'great', 'miss'].map((it) => `${it} ${inThousand(it).toFixed(0)}`).join(', ')}`);
judge(`Brilliant in 1,000 plies: ${inThousand('brilliant').toFixed(1)} (at most 5)`, inThousand('brilliant') <= 5);
const deep = explain(await search(games.slice(0, GAMES_AT_DEEP), 'deep')).flat();
const great = deep.flatMap((it, at) => (it.special === 'great' ? [moves[at]] : []));
atLeast(`Of ${great.length} moves that are Great at Deep, Great at Standard`, percent(great, (it) => it.special === 'great'), 50);
