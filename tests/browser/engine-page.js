// What the tests with the real engine share.

import { readFileSync } from 'node:fs';

import { download } from './fixtures.js';
import { OPERA, shareItem } from './review-page.js';

export const DEFAULT_ENGINE = 'engine/stockfish-19-lite-single';

export const SCORED_OPERA = readFileSync(OPERA, 'utf8');
export const BARE_OPERA = SCORED_OPERA.replaceAll(/\{[^}]*\}/g, '');

export const sample = (name) => readFileSync(`tests/fixtures/pgn/ordinary/${name}.pgn`, 'utf8');

export async function jsonText(page) {
  const { bytes } = await download(page, await shareItem(page, 'Download JSON'));
  return bytes.toString();
}

export const reviewedMoves = async (page) => JSON.parse(await jsonText(page)).games[0].moves;
