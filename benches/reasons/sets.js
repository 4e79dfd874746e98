// The puzzles and games that the reasons are held against. Each is split into a part for tuning and a part set aside.

import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

import { withoutScores } from '../engine/games.js';

export const MOTIFS = [
  'fork', 'pin', 'skewer', 'discoveredAttack', 'hangingPiece', 'trappedPiece', 'backRankMate',
  'deflection', 'attraction', 'capturingDefender', 'intermezzo', 'interference',
];
const CLUB_RATINGS = [1000, 1600];

/** @typedef {{ fen: string, moves: string[], themes: string[] }} Puzzle */

const lines = (/** @type {string} */ file) => gunzipSync(readFileSync(file)).toString().trim().split('\n');

/** @param {string} fen @param {string[]} moves */
export const gameFrom = (fen, moves) => `[SetUp "1"]\n[FEN "${fen}"]\n\n${moves.join(' ')} *`;

/** Each second one is set aside. @param {string} file @param {boolean} isSetAside @returns {Puzzle[]} */
export function puzzles(file, isSetAside) {
  const rows = lines(file).slice(1).filter((_, at) => at % 2 === Number(isSetAside));
  return rows.map((row) => row.split(',')).map(([, fen, moves, , themes]) => ({ fen, moves: moves.split(' '), themes: themes.split(' ') }));
}

/** For each motif, the first that have no other of the twelve. @param {Puzzle[]} all @param {number} count */
export function ofOneMotif(all, count) {
  const motifs = (/** @type {Puzzle} */ it) => it.themes.filter((theme) => MOTIFS.includes(theme)).join();
  return MOTIFS.flatMap((motif) => all.filter((it) => motifs(it) === motif).slice(0, count).map((it) => ({ ...it, motif })));
}

/** Each fifth one is set aside. @param {string} file @param {boolean} isSetAside @param {number} count */
export function clubGames(file, isSetAside, count) {
  const isClub = (/** @type {string} */ pgn) => [...pgn.matchAll(/Elo "(\d+)/g)].every(([, it]) => Number(it) >= CLUB_RATINGS[0] && Number(it) < CLUB_RATINGS[1]);
  const part = lines(file).filter((_, at) => (at % 5 === 4) === isSetAside);
  const games = part.map((line) => JSON.parse(line).pgn).filter(isClub);
  const step = Math.floor(games.length / count);
  return Array.from({ length: count }, (_, at) => withoutScores(games[at * step]));
}

/** Chess.com calls each of these Brilliant, as Chessigma's public benchmark reports. */
export const SACRIFICES = [
  ['r1bq1rkn/pp1n1pp1/2p1p2p/3pPPNQ/3P2P1/2PB4/P1P4P/R1B2RK1 w - - 0 16', 'f6'],
  ['5rk1/pp3pp1/2r1p1n1/2qp4/8/1Q5P/PP2RPP1/K6R b - - 5 26', 'Qc1+'],
  ['r2qk2r/2p2p1p/b1np1np1/1Nb1p3/p3P3/P4Q1P/BPPPNPP1/R1B1K2R w KQkq - 1 12', 'Nxc7+'],
  ['r3k1nr/pp3ppp/2n1p3/q2p4/1b1P2b1/2N2N2/PPPB1PPP/R2QKB1R b KQkq - 5 9', 'Nxd4'],
  ['r3r1k1/3qbp1p/pn3pp1/1p6/P2PQB2/2PB3P/1P3PP1/R3R1K1 b - - 0 17', 'Ba3'],
  ['3B4/Pk6/8/1p3n1p/1P2p2P/2K1Pp2/5P2/8 w - - 1 46', 'Bb6'],
].map(([fen, move]) => gameFrom(fen, [move]));
