// What the tests of the review page share.

import { readFileSync } from 'node:fs';

import { expect } from './fixtures.js';

export const OPERA = 'src/chess/classics/opera-depth18.pgn';

/** A game with names, ratings, clocks, a comment and a score for every move. */
export const BLITZ = `[Event "Club blitz"]
[White "Velden, Mara"]
[Black "Okoru, Tobin"]
[WhiteElo "1500"]
[BlackElo "1620"]
[TimeControl "300+0"]
[Result "0-1"]

1. e4 {[%eval 0.2] [%clk 0:05:00]} e5 {[%eval 0.2] [%clk 0:05:00]} 2. Nf3 {[%eval 0.2] [%clk 0:04:58]}
Nc6 {[%eval 0.2] [%clk 0:04:57]} 3. Bc4 {[%eval 0.1] [%clk 0:04:55]} Nd4 {[%eval 0.7] [%clk 0:04:50] A known trap.}
4. Nxe5 {[%eval -0.6] [%clk 0:04:40]} Qg5 {[%eval -0.6] [%clk 0:04:47]} 5. Nxf7 {[%eval -5.6] [%clk 0:04:00]}
Qxg2 {[%eval -5.6] [%clk 0:04:44]} 6. Rf1 {[%eval -6] [%clk 0:03:10]} Qxe4+ {[%eval -6] [%clk 0:04:40]}
7. Be2 {[%eval #-1] [%clk 0:03:05]} Nf3# {[%clk 0:04:38]} 0-1`;

/** The same game with every line that a review asks for, so it needs no engine: see `hasEngine`. */
export const ANALYSED_BLITZ = `${BLITZ.split('\n\n')[0]}

1. e4 {[%eval 0.2] [%clk 0:05:00]} e5 {[%eval 0.2] [%clk 0:05:00]} 2. Nf3 {[%eval 0.2] [%clk 0:04:58]}
Nc6 {[%eval 0.2] [%clk 0:04:57]} 3. Bc4 {[%eval 0.1] [%clk 0:04:55] [%line g8f6 d2d3 f8c5 c2c3 d7d6 e1g1]}
Nd4 {[%eval 0.7] [%clk 0:04:50] [%line f3d4 e5d4 e1g1 g8f6 f1e1 d7d6] A known trap.}
4. Nxe5 {[%eval -0.6] [%clk 0:04:40] [%line d8g5 c4f7 e8d8 e1g1 g5e5 c2c3 d4e6] [%second 0.9 d8e7]}
Qg5 {[%eval -0.6] [%clk 0:04:47] [%line c4f7 e8d8 e1g1 g5e5 c2c3 d4e6]}
5. Nxf7 {[%eval -5.6] [%clk 0:04:00] [%line g5g2 h1f1 g2e4 d1e2 d4e2 c4e2 e8f7 d2d3]}
Qxg2 {[%eval -5.6] [%clk 0:04:44] [%line h1f1 g2e4 d1e2 d4e2 c4e2 e8f7] [%second 1 g5f6]}
6. Rf1 {[%eval -6] [%clk 0:03:10] [%line g2e4 d1e2 d4e2 c4e2 e8f7 d2d3] [%second -3 d7d5]}
Qxe4+ {[%eval -6] [%clk 0:04:40] [%line d1e2 d4e2 c4e2 e8f7 d2d3 e4e6]}
7. Be2 {[%eval #-1] [%clk 0:03:05] [%line d4f3]} Nf3# {[%clk 0:04:38]} 0-1`;

/** A link as it was first released. It must open for ever, so never make it again. */
export const FROZEN_LINK = readFileSync('tests/fixtures/link-v1.txt', 'utf8').trim();

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const square = (page, name) => page.locator(`.stage [data-square=${name}]`);
export const currentMove = (page) => page.getByRole('region', { name: 'This move' });
export const moveInList = (page, ply) => page.locator(`.move-list [data-ply="${ply}"]`);
export const pgnField = (page) => page.locator('textarea[name=pgn-text]');
export const fileField = (page) => page.locator('input[type=file][name=pgn]');

/** Opens the Share menu, and gives one of its buttons. */
export async function shareItem(page, name) {
  await button(page, 'Share').click();
  return button(page, name);
}

export function expectStatus(page, status) {
  return expect(page.locator('[data-review]')).toHaveAttribute('data-review', status);
}

export async function openReview(page, query = '') {
  await page.goto(`./?tool=review${query}`);
  await expectStatus(page, 'idle');
}

export async function paste(page, pgn) {
  await pgnField(page).fill(pgn);
  await expectStatus(page, 'done');
}
