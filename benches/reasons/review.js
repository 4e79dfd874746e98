// Reviews many games with the site's engine and the review's own code, without a page.

import { execFile, execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { promisify } from 'node:util';

/**
 * @typedef {{ kind: string, text: string, motifs: string[] }} Reason
 * @typedef {{ san: string, uci: string, label: string | null, special: string | null, reason: Reason | null }} Move
 */

const OUTPUT = { encoding: /** @type {const} */ ('utf8'), maxBuffer: 2 ** 28 };

export function buildReviewer() {
  execFileSync('cargo', ['build', '--quiet', '--release', '--example', 'reasons', '--example', 'score'], { stdio: 'inherit' });
}

/** @param {string[]} games @returns {Promise<string>} Their exported PGN, in order. */
export async function search(games, effort = 'standard') {
  const size = Math.ceil(games.length / availableParallelism());
  const parts = Array.from({ length: Math.ceil(games.length / size) }, (_, at) => games.slice(at * size, (at + 1) * size));
  const runs = parts.map((part) => {
    const run = promisify(execFile)('target/release/examples/reasons', [effort], OUTPUT);
    run.child.stdin?.end(part.join('\n\n'));
    return run;
  });
  return (await Promise.all(runs)).map((it) => it.stdout).join('');
}

/** @param {string} pgn @returns {Move[][]} */
export function explain(pgn, program = 'target/release/examples/score') {
  const { games } = JSON.parse(execFileSync(program, ['-'], { ...OUTPUT, input: pgn }));
  return games.map((/** @type {{ moves: Move[] }} */ game) => game.moves);
}
