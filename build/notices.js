// licenses.txt: the terms and the source of everything that the site ships.

import { execFileSync } from 'node:child_process';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/**
 * @typedef {{ name: string, version: string, license: string | null, repository: string | null,
 *   source: string | null, manifest_path: string }} Crate
 */

const INTRODUCTION = `Blunderscope is free software under the GNU General Public License, version 3 or later.
Source: ${process.env.SOURCE_URL ?? 'ask the publisher of this site'}

It is shipped with:

Stockfish 19 and 17.1, by the Stockfish developers (GPL-3.0)
  https://github.com/official-stockfish/Stockfish
Stockfish.js, their WebAssembly builds, by Nathan Rugg and Chess.com (GPL-3.0)
  https://github.com/nmrugg/stockfish.js
The cburnett chess pieces, by Colin M. L. Burnett (GPL-2.0-or-later), as packaged in Chessground
  https://github.com/lichess-org/chessground
The Celtic, Fantasy and Spatial chess pieces, by Maurizio Monge, as packaged in Kokopu-React (LGPL-3.0-or-later)
  https://github.com/yo35/kokopu-react
Opening names from Lichess (CC0)
  https://github.com/lichess-org/chess-openings
Workbox, by Google (MIT)
  https://github.com/GoogleChrome/workbox`;

/** @param {string[]} words */
const cargo = (...words) => execFileSync('cargo', words, { encoding: 'utf8', maxBuffer: 2 ** 26 });

/** @returns {Crate[]} */
function shippedCrates() {
  const target = 'wasm32-unknown-unknown';
  const tree = cargo('tree', '--target', target, '--edges=normal,no-proc-macro', '--prefix=none');
  const shipped = new Set(tree.split('\n').map((line) => line.split(' ', 2).join(' ')));
  /** @type {Crate[]} */
  const crates = JSON.parse(cargo('metadata', '--format-version=1', '--filter-platform', target)).packages;
  return crates.filter((crate) => crate.source && shipped.has(`${crate.name} v${crate.version}`));
}

/** @param {string} folder */
async function licenceTexts(folder) {
  const entries = await readdir(folder, { withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile() && /^(licen[cs]e|copying)/i.test(entry.name));
  return Promise.all(files.map((file) => readFile(join(folder, file.name), 'utf8')));
}

/** @param {string} site */
export async function writeNotices(site) {
  const crates = shippedCrates();
  const list = crates.map(
    (crate) => `${crate.name} ${crate.version} (${crate.license ?? 'see below'})\n  ${crate.repository ?? ''}`,
  );
  const folders = ['.', 'node_modules/workbox-precaching', 'node_modules/kokopu-react', ...crates.map((crate) => dirname(crate.manifest_path))];
  const texts = new Set((await Promise.all(folders.map(licenceTexts))).flat().map((text) => text.trim()));
  const sections = [`${INTRODUCTION}\n${list.join('\n')}`, ...texts];
  await writeFile(join(site, 'licenses.txt'), `${sections.join(`\n\n${'-'.repeat(78)}\n\n`)}\n`);
}
