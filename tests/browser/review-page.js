// What the tests of the review page share.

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

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const square = (page, name) => page.locator(`.stage [data-square=${name}]`);
export const currentMove = (page) => page.getByRole('region', { name: 'This move' });
export const moveInList = (page, ply) => page.locator(`.move-list [data-ply="${ply}"]`);
export const pgnField = (page) => page.locator('textarea[name=pgn-text]');
export const fileField = (page) => page.locator('input[type=file][name=pgn]');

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
