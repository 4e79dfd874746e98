// Reviews real games with the engine, since Lichess's scores do not say which move was its top one.

import { appendFileSync, existsSync, readFileSync } from 'node:fs';

import { launchChromium } from '../../build/chromium.js';
import { serve } from '../../build/serve.js';
import { withoutScores } from '../engine/games.js';
import { openReviewPage, review, reviewedGames } from '../engine/product.js';

/** A line for each game: its place in the list, and the label of each ply. It lets a run go on from the last. */
export const SAMPLE_FILE = 'target/norms-sample.ndjson';
const GAMES_A_PAGE = 40;
/** A prime, so that the first games of any sample are spread over the whole list. */
const STRIDE = 1009;

/** @returns {[number, (string | null)[]][]} */
export function sampled() {
  const lines = existsSync(SAMPLE_FILE) ? readFileSync(SAMPLE_FILE, 'utf8').split('\n') : [];
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** Three in four are among the games set aside, which are each fifth. @param {string[]} games @param {number} count */
export async function sample(games, count) {
  const fifths = Math.floor(games.length / 5);
  const places = Array.from({ length: count }, (_, at) => 5 * ((at * STRIDE) % fifths) + (at % 4 === 0 ? 0 : 4));
  const done = new Set(sampled().map(([place]) => place));
  const due = places.filter((place) => !done.has(place));
  const [host, browser] = [await serve({ root: process.env.SITE }), await launchChromium()];
  while (due.length > 0) {
    console.log(`${due.length} games to review`);
    const page = await openReviewPage({ browser, url: host.url }, 'effort=standard&workers=2');
    for (const place of due.splice(0, GAMES_A_PAGE)) {
      await review(page, withoutScores(games[place]));
      const [{ moves }] = await reviewedGames(page);
      appendFileSync(SAMPLE_FILE, `${JSON.stringify([place, moves.map((it) => it.label)])}\n`);
    }
    await page.close();
  }
  await browser.close();
  await host.stop();
}
