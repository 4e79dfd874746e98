// The club games that Lichess has analysed.

import { readFile } from 'node:fs/promises';

/** The search plan and the rescaling were fitted on the odd-numbered games, and never on the even. */
export const SETS = ['held-out', 'tuning'];

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} set
 * @property {string} pgn With Lichess's scores.
 * @property {string} bare Without them.
 * @property {(string | null)[]} marks Lichess's, for each ply but a final checkmate.
 */

/** @param {string} pgn */
export const withoutScores = (pgn) => pgn.replaceAll(/\[%eval [^\]]*\]/g, '');

/** @returns {Promise<Game[]>} None without LICHESS_GAMES. */
export async function clubGames() {
  if (!process.env.LICHESS_GAMES) return [];
  const lines = (await readFile(process.env.LICHESS_GAMES, 'utf8')).trim().split('\n');
  const games = lines.map((line) => JSON.parse(line)).filter(({ id }) => id.startsWith('club-'));
  return games.map(({ id, pgn, marks }) => ({
    id,
    set: SETS[Number(id.slice('club-'.length)) % 2],
    pgn,
    bare: withoutScores(pgn),
    marks: marks.map((/** @type {string | null} */ mark) => mark?.toLowerCase() ?? null),
  }));
}
