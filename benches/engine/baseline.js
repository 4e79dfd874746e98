// Chesskit's default search: Stockfish 17.1 Lite, three lines to depth 14, first position to last, one worker.

import { referenceEngine } from '../../build/engines.js';
import { SETTLE_MS } from './product.js';

/**
 * In the page. Gives the time, and a PGN comment with the score and top move of each position.
 * @param {{ script: string, moves: string[], settleMs: number }} game
 */
async function search({ script, moves, settleMs }) {
  const worker = new Worker(script);
  /** @param {string[]} commands @param {string} last How the last line starts. @returns {Promise<string[]>} */
  const ask = (commands, last) =>
    new Promise((resolve) => {
      /** @type {string[]} */
      const lines = [];
      const listen = (/** @type {MessageEvent} */ { data }) => {
        lines.push(data);
        if (!data.startsWith(last)) return;
        worker.removeEventListener('message', listen);
        resolve(lines);
      };
      worker.addEventListener('message', listen);
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A worker takes none.
      for (const command of commands) worker.postMessage(command);
    });

  const fens = [];
  for (let ply = 0; ply <= moves.length; ply += 1) {
    const diagram = await ask([`position startpos moves ${moves.slice(0, ply).join(' ')}`, 'd', 'isready'], 'readyok');
    fens.push(diagram.join('\n').match(/Fen: (.*)/)?.[1]);
  }
  // As warm as the product's workers are.
  await ask(['position startpos', 'go nodes 80000'], 'bestmove');
  await new Promise((resolve) => setTimeout(resolve, settleMs));

  const start = performance.now();
  await ask(['setoption name MultiPV value 3', 'ucinewgame', 'isready'], 'readyok');
  const comments = [];
  for (const [ply, fen] of fens.entries()) {
    const lines = await ask([`position fen ${fen}`, 'go depth 14'], 'bestmove');
    const [, unit, value, top] = lines.findLast((line) => line.includes(' multipv 1 '))?.match(/score (\w+) (\S+).* pv (\S+)/) ?? [];
    const forWhite = ply % 2 === 0 ? Number(value) : -Number(value);
    comments.push(top ? `{[%eval ${unit === 'mate' ? `#${forWhite}` : (forWhite / 100).toFixed(2)}] [%best ${top}]}` : '');
  }
  return { ms: performance.now() - start, comments };
}

/** Gives its scores as PGN, for the product to label. @param {import('./product.js').Site} site @param {import('./product.js').Move[]} moves */
export async function runBaseline({ browser, url }, moves) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(url, { waitUntil: 'networkidle' });
  const game = { script: referenceEngine[0], moves: moves.map(({ uci }) => uci), settleMs: SETTLE_MS };
  const { ms, comments } = await page.evaluate(search, game);
  await page.close();
  const text = moves.map(({ san }, index) => `${Math.floor(index / 2) + 1}${index % 2 ? '...' : '.'} ${san} ${comments[index + 1]}`);
  return { ms, pgn: `[Event "Baseline"]\n\n${comments[0]} ${text.join(' ')} *` };
}
