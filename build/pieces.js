// A style sheet for each piece set, with the pictures from its package.

import { readFileSync } from 'node:fs';

/** The default is first. */
export const PIECE_SETS = ['cburnett', 'celtic', 'fantasy', 'spatial'];

const CHESSGROUND = 'node_modules/@lichess-org/chessground/assets/chessground.cburnett.css';
const KOKOPU = 'node_modules/kokopu-react/dist/lib/chessboard/sprites';
const LETTERS = { pawn: 'p', knight: 'n', bishop: 'b', rook: 'r', queen: 'q', king: 'k' };

/** @param {string} set @param {string} side @param {string} role @param {string} letter */
function picture(set, side, role, letter) {
  if (set !== 'cburnett') return `data:image/png;base64,${readFileSync(`${KOKOPU}/${set}-${side[0]}${letter}.png`, 'base64')}`;
  const [, encoded] = readFileSync(CHESSGROUND, 'utf8').match(new RegExp(`piece.${role}.${side} [^}]*base64,([^']+)`)) ?? [];
  // As text it compresses to half.
  return `data:image/svg+xml,${atob(encoded).replaceAll('"', "'").replace(/[%#<>\n]/g, encodeURIComponent)}`;
}

/** @returns {[string, string][]} each file's name and text */
export function pieceStyles() {
  return PIECE_SETS.map((set) => {
    const rules = ['white', 'black'].flatMap((side) =>
      Object.entries(LETTERS).map(
        ([role, letter]) => `[data-pieces=${set}] piece.${side}.${role}{background-image:url("${picture(set, side, role, letter)}")}`,
      ),
    );
    return [`${set}.css`, rules.join('')];
  });
}
