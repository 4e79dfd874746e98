// Remakes the table of common openings' scores, with the default engine under Node.

import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { createInterface } from 'node:readline';

import { buildReviewer, explain } from '../reasons/review.js';
import { clubGames } from '../reasons/sets.js';

const TABLE = 'src/review/engine/opening_scores.txt';
const ENGINE = 'node_modules/stockfish/bin/stockfish-19-lite-single.js';
const GAMES = 2500;
const LEAST_GAMES = 8;
const LINE_PLIES = 6;
const NODES = readFileSync(TABLE.replace('.txt', '.rs'), 'utf8').match(/NODES: u32 = ([\d_]+)/)?.[1].replaceAll('_', '');

/** Each after its parent, and before its parent's next child. @param {string[][]} games */
function commonLines(games) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const line of games.flatMap((moves) => moves.slice(0, 20).map((_, plies) => moves.slice(0, plies).join(' ')))) {
    counts.set(line, (counts.get(line) ?? 0) + 1);
  }
  return [...counts].filter(([, count]) => count >= LEAST_GAMES).map(([line]) => line).toSorted();
}

/** @param {[number, string][]} waiting @param {string[]} rows */
async function searchAll(waiting, rows) {
  const engine = spawn(process.execPath, [ENGINE]);
  const output = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  for (let next; (next = waiting.pop()); ) {
    const [at, line] = next;
    engine.stdin.write(`ucinewgame\nposition startpos moves ${line}\ngo nodes ${NODES}\n`);
    let exact;
    for (let text = ''; !text.startsWith('bestmove'); text = (await output.next()).value) {
      exact = text.match(/ score (\w+) (\S+) nodes .* pv (.+)/) ?? exact;
    }
    if (exact?.[1] !== 'cp') throw new Error(`No score in centipawns after ${line}.`);
    const moves = line ? line.split(' ') : [];
    rows[at] = [moves.length, moves.at(-1) ?? '-', exact[2], ...exact[3].trim().split(' ').slice(0, LINE_PLIES)].join(' ');
  }
  engine.kill();
}

export async function remakeOpenings() {
  if (!process.env.CLUB_GAMES) throw new Error('CLUB_GAMES is not set.');
  buildReviewer();
  const games = explain(clubGames(process.env.CLUB_GAMES, false, GAMES).map((pgn) => `${pgn.split(/\s11\. /)[0]} *`).join('\n\n'));
  const waiting = [...commonLines(games.map((moves) => moves.map(({ uci }) => uci))).entries()];
  /** @type {string[]} */
  const rows = [];
  await Promise.all(Array.from({ length: availableParallelism() }, () => searchAll(waiting, rows)));
  writeFileSync(TABLE, `${rows.join('\n')}\n`);
  console.log(`Wrote ${rows.length} positions to ${TABLE}.`);
}
