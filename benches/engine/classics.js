// The Reference effort on the three classic games, against their depth-18 files.

import { readFile } from 'node:fs/promises';

import { judge } from '../common/limits.js';
import { withoutScores } from './games.js';
import { reviewAlone } from './product.js';

/** Inaccuracies, mistakes and blunders on the plain scale: White's, then Black's. */
const COUNTS = { opera: '1/0/0 4/1/0', immortal: '5/1/1 4/2/2', evergreen: '3/0/1 2/1/2' };

/** @param {import('./product.js').Site} site */
export async function checkClassics(site) {
  console.log('\nReference');
  for (const [name, expected] of Object.entries(COUNTS)) {
    const pgn = await readFile(`src/chess/classics/${name}-depth18.pgn`, 'utf8');
    const scores = [...pgn.matchAll(/%eval (\S+?)\]/g)].map(([, it]) => (it.startsWith('#') ? it : Math.round(Number(it) * 100)));
    const { ms, reviewed } = await reviewAlone(site, 'effort=reference&scale=plain&workers=2', withoutScores(pgn));
    const equal = scores.filter((score, ply) => score === reviewed.moves[ply].eval).length;
    const countsOf = (/** @type {number} */ side) =>
      ['inaccuracy', 'mistake', 'blunder'].map((mark) => reviewed.moves.filter(({ label }, ply) => ply % 2 === side && label === mark).length);
    const counts = `${countsOf(0).join('/')} ${countsOf(1).join('/')}`;
    const found = `${name}: ${equal} of ${scores.length} scores equal; counts ${counts}, expected ${expected}; ${(ms / 1000).toFixed(1)} s`;
    judge(found, equal === scores.length && counts === expected);
  }
}
