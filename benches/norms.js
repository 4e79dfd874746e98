// Holds the norms against the games that were set aside. `--fit` remakes the table.

import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

import { judge } from './common/limits.js';
import { runExample } from './common/native.js';
import { sample, sampled } from './norms/sample.js';

const SAMPLE = 560;
const PERCENTS = [10, 25, 50, 75, 90];
const MAX_ERROR = 3;
/** With fewer, chance alone often misses by more. */
const FEWEST = 600;

const { CLUB_GAMES, CLOCKED_GAMES } = process.env;
if (!CLUB_GAMES || !CLOCKED_GAMES) {
  console.log('Skipped: CLUB_GAMES or CLOCKED_GAMES is not set.');
  process.exit(0);
}

const read = (/** @type {string} */ file) => gunzipSync(readFileSync(file)).toString().trim();
const rapid = read(CLUB_GAMES).split('\n').map((line) => JSON.parse(line).pgn);
if (sampled().length < SAMPLE) await sample(rapid, SAMPLE);
const input = JSON.stringify([[...rapid, ...read(CLOCKED_GAMES).split(/^(?=\[Event )/m)], Object.fromEntries(sampled())]);

if (process.argv.includes('--fit')) writeFileSync('src/base/norms/table.rs', runExample('norms', input, '--fit'));

/** @type {[[string, number[]][], [string, boolean[]][]]} */
const [percentiles, ranges] = JSON.parse(runExample('norms', input));
for (const [name, found] of percentiles) {
  // A percentile that was rounded onto the line is as often below it as above.
  const below = PERCENTS.map((line) => (100 * found.reduce((sum, it) => sum + (1 + Math.sign(line - it)) / 2, 0)) / found.length);
  const error = Math.max(...below.map((share, at) => Math.abs(share - PERCENTS[at])));
  const shares = below.map((share) => share.toFixed(1)).join(', ');
  const said = `${name}: of ${found.length}, below ${PERCENTS.join(', ')} are ${shares}`;
  if (found.length < FEWEST) console.log(`        ${said} (too few to judge)`);
  else judge(`${said} (within ${MAX_ERROR})`, error <= MAX_ERROR);
}
for (const [name, found] of ranges) {
  const share = (100 * found.filter(Boolean).length) / found.length;
  judge(`The rating range by ${name} holds ${share.toFixed(1)}% of ${found.length} ratings (75 to 85)`, share >= 75 && share <= 85);
}
