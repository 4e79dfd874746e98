// Slips of the pen, put into a game's moves at random.

/** @typedef {(below: number) => number} Random */

/** The same numbers on every run. @param {number} seed @returns {Random} */
export function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** @param {string} choices @param {string} right @param {Random} random */
function another(choices, right, random) {
  const others = choices.replace(right, '');
  return others[random(others.length)];
}

/** A pawn is `P` here. @param {string} san @param {Random} random */
function wrongPiece(san, random) {
  const parts = san.match(/^([KQRBN]?)[a-h]?[1-8]?(x?)([a-h])([1-8][+#]?)$/);
  if (!parts) return undefined;
  const [, piece, capture, file, rest] = parts;
  const wrong = another('KQRBNP', piece || 'P', random);
  const neighbours = [...'abcdefgh'].filter((it) => Math.abs(it.charCodeAt(0) - file.charCodeAt(0)) === 1);
  const pawn = capture && neighbours[random(neighbours.length)];
  return `${wrong === 'P' ? pawn : wrong}${capture}${file}${rest}`;
}

/** @param {RegExp} pattern @param {string} choices @returns {(san: string, random: Random) => string | undefined} */
const wrongCoordinate = (pattern, choices) => (san, random) =>
  pattern.test(san) ? san.replace(pattern, (right) => another(choices, right, random)) : undefined;

/** @typedef {(moves: string[], at: number, random: Random) => string[] | undefined} Slip */

/** @param {(san: string, random: Random) => string | undefined} miswrite @returns {Slip} */
const miswritten = (miswrite) => (moves, at, random) => {
  const wrong = miswrite(moves[at], random);
  return wrong ? moves.with(at, wrong) : undefined;
};

/** Each gives the moves as they are written, or nothing where it does not apply. @type {Record<string, Slip>} */
export const SLIPS = {
  'wrong piece': miswritten(wrongPiece),
  'wrong file': miswritten(wrongCoordinate(/[a-h](?=[1-8](=.)?[+#]?$)/, 'abcdefgh')),
  'wrong rank': miswritten(wrongCoordinate(/[1-8](?=(=.)?[+#]?$)/, '12345678')),
  'two moves swapped': (moves, at, random) => {
    const other = at + 1 + random(2);
    return other < moves.length ? moves.with(at, moves[other]).with(other, moves[at]) : undefined;
  },
  'a move left out': (moves, at) => moves.toSpliced(at, 1),
  'a pair left out': (moves, at) => moves.toSpliced(at, 2),
  'a move written twice': (moves, at) => moves.toSpliced(at, 0, moves[at]),
  'a pair written twice': (moves, at) => moves.toSpliced(at, 0, ...moves.slice(at, at + 2)),
};

/** Numbered afresh, so that the numbers do not show where the slip is. @param {string[]} moves */
export const written = (moves) => moves.map((san, at) => (at % 2 ? san : `${at / 2 + 1}. ${san}`)).join(' ');
