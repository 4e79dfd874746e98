// Summing up the timed games.

import { judge } from '../common/limits.js';
import { openReviewPage, review, reviewedGames } from './product.js';

/**
 * @typedef {import('./product.js').Reviewed} Reviewed
 * @typedef {object} Measured
 * @property {import('./games.js').Game} game
 * @property {{ ms: number, pgn: string }} baseline
 * @property {Record<string, import('./product.js').Timing & { reviewed: Reviewed }>} runs
 */

/** The limits: how many times as fast as the baseline, and whether it must agree with Lichess as often. */
export const RUNS = [
  { name: 'Quick', query: 'effort=quick&workers=2', speed: 12 },
  { name: 'Standard', query: 'effort=standard&workers=2', speed: 6, mustMatch: true },
  { name: 'Standard, one worker', query: 'effort=standard&workers=1' },
  { name: 'Deep', query: 'effort=deep&workers=2', speed: 1, mustMatch: true },
];
const PROVISIONAL_SPEED = 8;

const MARKS = new Set(['inaccuracy', 'mistake', 'blunder']);

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);
/** @param {number[]} values */
const mean = (values) => sum(values) / values.length;

/** @param {import('./product.js').Move} move */
const markOf = ({ label }) => (MARKS.has(label ?? '') ? label : null);

/** @param {Measured[]} measured @param {Reviewed[]} ours @param {Reviewed[]} lichess */
function quality(measured, ours, lichess) {
  const plies = measured.flatMap(({ game }, index) => {
    const marks = game.marks ?? lichess[index].moves.filter(({ san }) => !san.endsWith('#')).map(markOf);
    return marks.map((theirs, ply) => ({ theirs, ours: markOf(ours[index].moves[ply]) }));
  });
  const agree = (/** @type {typeof plies} */ some) => some.map((ply) => 100 * Number(ply.ours === ply.theirs));
  const errors = ours.flatMap(({ accuracy }, index) =>
    /** @type {const} */ (['white', 'black']).map((side) => Number(accuracy[side]) - Number(lichess[index].accuracy[side])),
  );
  return { agreed: agree(plies), blunders: mean(agree(plies.filter((ply) => ply.theirs === 'blunder'))), errors };
}

/** @param {import('./product.js').Site} site @param {string} set @param {Measured[]} measured */
export async function printTable(site, set, measured) {
  // The product labels the baseline's scores, and works out the accuracies from Lichess's.
  const page = await openReviewPage(site, 'effort=quick&workers=2');
  await review(page, [...measured.map(({ game }) => game.pgn), ...measured.map(({ baseline }) => baseline.pgn)].join('\n\n'));
  const lichess = await reviewedGames(page);
  const baseline = { ms: sum(measured.map((it) => it.baseline.ms)), ...quality(measured, lichess.splice(measured.length), lichess) };
  await page.close();

  const rows = RUNS.filter(({ name }) => name in measured[0].runs).map((run) => {
    const all = measured.map(({ runs }) => runs[run.name]);
    return { ...run, all, ms: sum(all.map(({ ms }) => ms)), ...quality(measured, all.map(({ reviewed }) => reviewed), lichess) };
  });
  /** @param {typeof baseline} row */
  const cells = ({ ms, agreed, blunders, errors }) => ({
    's a game': (ms / 1000 / measured.length).toFixed(2),
    time: `1/${(baseline.ms / ms).toFixed(1)}`,
    agreement: `${mean(agreed).toFixed(1)}%`,
    'blunders found': `${blunders.toFixed(1)}%`,
    'accuracy error': mean(errors.map(Math.abs)).toFixed(1),
    'its bias': mean(errors).toFixed(1),
  });
  console.log(`\nThe ${set} games: ${measured.length}, with ${baseline.agreed.length} plies`);
  console.table({ Baseline: cells(baseline), ...Object.fromEntries(rows.map((row) => [row.name, cells(row)])) });

  for (const { name, speed, mustMatch, ms, agreed } of rows) {
    if (speed) judge(`${name} takes at most 1/${speed}`, ms * speed <= baseline.ms);
    if (!mustMatch) continue;
    const gains = agreed.map((value, ply) => value - baseline.agreed[ply]);
    const error = Math.sqrt((mean(gains.map((gain) => gain ** 2)) - mean(gains) ** 2) / gains.length);
    judge(`${name} agrees no less than the baseline: a lead of ${mean(gains).toFixed(2)} ± ${error.toFixed(1)}`, mean(gains) >= 0);
  }
  const standards = rows.filter(({ name }) => name.startsWith('Standard'));
  const [standard] = standards;
  const provisional = baseline.ms / sum(standard.all.map(({ provisionalMs }) => provisionalMs));
  judge(`Standard's provisional review takes at most 1/${PROVISIONAL_SPEED}: 1/${provisional.toFixed(1)}`, provisional >= PROVISIONAL_SPEED);
  const [byTwo, byOne] = standards.map(({ all }) => JSON.stringify(all.map(({ reviewed }) => reviewed)));
  if (byOne) judge('one worker and two give the same reviews', byOne === byTwo);
  const longest = Math.max(...standard.all.map(({ longestTaskMs }) => longestTaskMs));
  console.log(`The page's longest task during Standard: ${longest > 0 ? longest : 'under 50'} ms`);
}
