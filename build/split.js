// Divides the heavy binary where src/bin/heavy.rs says, and optimises the parts.

import { execFile } from 'node:child_process';
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

import { optimise } from './optimise.js';

const run = promisify(execFile);

/**
 * Puts the first part and its script in place of Trunk's whole binary.
 * @param {string} site @returns {Promise<[string, Buffer][]>} the other parts, by the names that the script has for them
 */
export async function splitHeavy(site) {
  const whole = join(process.env.CARGO_TARGET_DIR ?? 'target', 'wasm32-unknown-unknown/site/heavy.wasm');
  const folder = await mkdtemp(join(tmpdir(), 'blunderscope-'));
  const [first, bound] = ['heavy.wasm', 'heavy_bg.wasm'].map((name) => join(folder, name));
  await run('wasm-split-cli', [whole, folder, '--out-name', 'heavy']);
  await run('wasm-bindgen', [first, '--target=web', '--out-dir', folder, '--no-typescript', '--keep-lld-exports', '--no-demangle']);
  await rm(first);
  // Streaming needs the type application/wasm, which not every host sends.
  const [loader, streamed] = [join(folder, '__wasm_split.js'), 'instantiateStreaming(src,'];
  await writeFile(loader, (await readFile(loader, 'utf8')).replaceAll(streamed, 'instantiate(await (await src).arrayBuffer(),'));
  const binaries = (await readdir(folder)).map((name) => join(folder, name)).filter((file) => file.endsWith('.wasm'));
  await Promise.all(binaries.map((file) => optimise(file, '-Os')));
  const later = binaries.filter((file) => file !== bound);
  const parts = await Promise.all(later.map(async (file) => /** @type {[string, Buffer]} */ ([file.slice(folder.length + 1), await readFile(file)])));
  await cp(folder, site, { recursive: true, filter: (file) => !later.includes(file) });
  await rm(folder, { recursive: true });
  return parts;
}
