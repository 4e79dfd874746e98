// Games that Lichess has analysed.

import { readFile } from 'node:fs/promises';

/** The search plan and the rescaling were fitted on the odd-numbered games, and never on the even. */
const CLUB_SETS = ['held-out', 'tuning'];
const EXPORT_SET = 'exported';
export const SETS = [...CLUB_SETS, EXPORT_SET];

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} set
 * @property {string} pgn With Lichess's scores.
 * @property {string} bare Without them.
 * @property {(string | null)[]} [marks] Lichess's, for each ply but a final checkmate. Without them, its scores give them.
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
    set: CLUB_SETS[Number(id.slice('club-'.length)) % 2],
    pgn,
    bare: withoutScores(pgn),
    marks: marks.map((/** @type {string | null} */ mark) => mark?.toLowerCase() ?? null),
  }));
}

/** @param {string | undefined} file A PGN export of analysed games. @returns {Promise<Game[]>} */
export async function exportedGames(file) {
  if (!file) return [];
  const scored = (await readFile(file, 'utf8')).split(/^(?=\[Event )/m).filter((pgn) => pgn.includes('[%eval '));
  if (scored.length === 0) throw new Error(`No game in ${file} has scores.`);
  return scored.map((pgn, index) => ({ id: `${EXPORT_SET}-${index + 1}`, set: EXPORT_SET, pgn, bare: withoutScores(pgn) }));
}
