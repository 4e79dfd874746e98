// Makes a release's binaries small.

import { execFile } from 'node:child_process';
import { appendFile, readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

import { namesByLikeness } from './function-order.js';

const run = promisify(execFile);

const FEATURES = ['bulk-memory', 'nontrapping-float-to-int', 'sign-ext', 'mutable-globals', 'reference-types', 'multivalue'];
/** Functions compress best when they are left whole. */
const WHOLE_FUNCTIONS = ['--skip-pass=merge-similar-functions', '--one-caller-inline-max-function-size=20'];

/** In place. @param {string} file @param {string[]} options for wasm-opt */
export async function optimise(file, ...options) {
  const wasmOpt = (/** @type {string[]} */ ...passes) =>
    run('wasm-opt', [file, '-o', file, ...FEATURES.map((name) => `--enable-${name}`), ...passes]);
  await wasmOpt(...options, ...WHOLE_FUNCTIONS, '--low-memory-unused', '--strip-producers');
  await appendFile(file, namesByLikeness(await readFile(file)));
  await wasmOpt('--reorder-functions-by-name');
}
