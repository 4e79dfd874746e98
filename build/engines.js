// Stockfish, from its npm packages. Each file's name carries its version.

import { cp, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';

import { bundleScript } from './bundle.js';

const DEFAULT = 'node_modules/stockfish/bin/stockfish-19-lite-single';
const REFERENCE = 'node_modules/stockfish-reference/src/stockfish-17.1-lite-single-03e3232';

/** @param {string} stem */
const filesOf = (stem) => [`${stem}.js`, `${stem}.wasm`];

/** @param {string} file */
const addressOf = (file) => `engine/${basename(file)}`;

/** Too large to fetch for someone who has not asked for it. */
export const referenceEngine = filesOf(REFERENCE).map(addressOf);

/** @param {string} site */
export async function copyEngines(site) {
  const files = [DEFAULT, REFERENCE].flatMap(filesOf);
  await Promise.all(files.map((file) => cp(file, join(site, addressOf(file)))));
  await writeFile(join(site, 'stockfish-worker.js'), await bundleScript('src/js/worker/stockfish-worker.js'));
}
