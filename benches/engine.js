// The review against the baseline: time, agreement with Lichess, the classics, "Review all", and memory.
//
//   ./dev bench engine [speed] [table] [classics] [queue] [memory]
//     [--set=held-out|tuning|exported] [--slice=1/4] [--export=FILE] [--only=Standard]
//   ./dev bench engine openings
//
// `speed` times each game's baseline and efforts back to back and saves them; `table` sums up what is saved.
// `--export` adds the games of a PGN file from Lichess, as the set `exported`.
// `--only` times one row besides Standard. `openings` measures nothing: it remakes the table of common openings' scores.

import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';

import { launchChromium } from '../build/chromium.js';
import { serve } from '../build/serve.js';
import { runBaseline } from './engine/baseline.js';
import { checkClassics } from './engine/classics.js';
import { clubGames, exportedGames, SETS } from './engine/games.js';
import { measureMemory } from './engine/memory.js';
import { remakeOpenings } from './engine/openings.js';
import { reviewAlone } from './engine/product.js';
import { measureQueue } from './engine/queue.js';
import { printTable, RUNS } from './engine/table.js';

const SAVED = 'target/bench/engine';

const { values, positionals } = parseArgs({
  options: { set: { type: 'string' }, slice: { type: 'string' }, export: { type: 'string' }, only: { type: 'string' } },
  allowPositionals: true,
});
const parts = positionals.length > 0 ? positionals : ['speed', 'table', 'classics', 'queue', 'memory'];
const sets = SETS.filter((set) => (values.set ?? set) === set);
const [slice, slices] = (values.slice ?? '1/1').split('/').map(Number);

const games = [...(await clubGames()), ...(await exportedGames(values.export))];
const host = await serve();
const site = { browser: await launchChromium(), url: host.url };

/** @param {import('./engine/games.js').Game} game */
const fileOf = (game) => `${SAVED}/${game.id}.json`;

async function timeGames() {
  if (!values.slice) await rm(SAVED, { recursive: true, force: true });
  await mkdir(SAVED, { recursive: true });
  const chosen = games.filter((game) => sets.includes(game.set)).filter((_, index) => index % slices === slice - 1);
  for (const game of chosen) {
    /** @type {import('./engine/table.js').Measured['runs']} */
    const runs = {};
    for (const { name, query } of RUNS.filter((it) => ['Standard', values.only ?? it.name].includes(it.name))) runs[name] = await reviewAlone(site, query, game.bare);
    const baseline = await runBaseline(site, runs.Standard.reviewed.moves);
    await writeFile(fileOf(game), JSON.stringify({ runs, baseline }));
    const times = Object.entries({ Baseline: baseline, ...runs }).map(([name, { ms }]) => `${name} ${(ms / 1000).toFixed(1)}`);
    console.log(`${game.id}, ${runs.Standard.reviewed.moves.length} plies, seconds: ${times.join('; ')}`);
  }
}

async function printTables() {
  for (const set of sets) {
    const saved = games.filter((game) => game.set === set && existsSync(fileOf(game)));
    const measured = await Promise.all(saved.map(async (game) => ({ game, ...JSON.parse(await readFile(fileOf(game), 'utf8')) })));
    if (measured.length > 0) await printTable(site, set, measured);
  }
}

/** @type {Record<string, () => Promise<void>>} */
const PARTS = {
  speed: timeGames,
  table: printTables,
  classics: () => checkClassics(site),
  queue: () => measureQueue(games),
  memory: () => measureMemory(games),
  openings: remakeOpenings,
};

for (const part of parts) {
  if (!(part in PARTS)) throw new Error(`No part is called ${part}. There are: ${Object.keys(PARTS).join(', ')}.`);
  if (['classics', 'openings'].includes(part) || games.length > 0) await PARTS[part]();
  else console.log(`Skipped ${part}: LICHESS_GAMES is not set.`);
}
await site.browser.close();
await host.stop();
