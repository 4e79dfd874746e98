// Makes a release's binaries small.

import { execFile } from 'node:child_process';
import { appendFile, readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

import { namesByLikeness } from './function-order.js';

const run = promisify(execFile);

const FEATURES = ['bulk-memory', 'nontrapping-float-to-int', 'sign-ext', 'mutable-globals', 'reference-types', 'multivalue'];
/** Code compresses best when it is left to repeat itself. */
const KEEP_REPEATS = ['--skip-pass=merge-similar-functions', '--skip-pass=local-cse', '--one-caller-inline-max-function-size=20'];

/** In place. @param {string} file @param {string[]} options for wasm-opt */
export async function optimise(file, ...options) {
  const wasmOpt = (/** @type {string[]} */ ...passes) =>
    run('wasm-opt', [file, '-o', file, ...FEATURES.map((name) => `--enable-${name}`), ...passes]);
  // By Rust's names first, so that the copies of a generic function are called by like numbers.
  await wasmOpt(...options, ...KEEP_REPEATS, '--low-memory-unused', '--strip-producers', '--reorder-functions-by-name');
  await appendFile(file, namesByLikeness(await readFile(file)));
  await wasmOpt('--reorder-functions-by-name');
}
