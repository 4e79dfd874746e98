import { readFileSync } from 'node:fs';

import { BARE_OPERA, DEFAULT_ENGINE, jsonText, reviewedMoves } from './engine-page.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { button, expectStatus, openReview, paste, pgnField } from './review-page.js';

const QUICK = '&effort=quick&workers=1';
const QUICK_BY_TWO = '&effort=quick&workers=2';

let undisturbed;

/** The Opera Game's review where nothing goes wrong. */
async function expectedJson(browser, host) {
  if (!undisturbed) {
    const page = await browser.newPage({ baseURL: host.url, serviceWorkers: 'block' });
    await openReview(page, QUICK);
    await paste(page, BARE_OPERA);
    undisturbed = await jsonText(page);
    await page.close();
  }
  return undisturbed;
}

/** While `isOn()`, a new worker is the real engine, but runs `mishap` in place of `search`: Quick’s second round. */
function sabotage(host, mishap, isOn, search = 'go nodes 12000') {
  const script = `${readFileSync(`dist/${DEFAULT_ENGINE}.js`, 'utf8')}
    const obey = onmessage;
    onmessage = (event) => { if (event.data === '${search}') { ${mishap} } else obey(event); };`;
  host.intercept = (file, response) => {
    const isForWorker = file === `${DEFAULT_ENGINE}.js` && response.req.headers['sec-fetch-dest'] === 'script';
    if (!isForWorker || !isOn()) return false;
    response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(script);
    return true;
  };
}

test('a worker that is killed halfway is replaced, and the review is the same', async ({ page, browser, host }) => {
  const expected = await expectedJson(browser, host);
  let started = 0;
  sabotage(host, 'close()', () => ++started === 1);
  await page.clock.install();
  await openReview(page, QUICK);
  const killed = page.workers()[0] ?? (await page.waitForEvent('worker'));
  await Promise.all([killed.waitForEvent('close'), pgnField(page).fill(BARE_OPERA)]);
  await expectStatus(page, 'provisional');
  // The page is not told, and finds out by the silence.
  await expect.poll(async () => (await page.clock.runFor(3000), started)).toBe(2);
  await expectStatus(page, 'done');
  expect(await jsonText(page)).toBe(expected);
});

test('an engine that keeps crashing gets a message, keeps the scores, and can be tried again', async ({ page, browser, host }) => {
  const expected = await expectedJson(browser, host);
  let isBroken = true;
  sabotage(host, 'throw new Error("Out of memory")', () => isBroken);
  await openReview(page, QUICK_BY_TWO);
  await pgnField(page).fill(BARE_OPERA);
  await expectStatus(page, 'failed');
  await expect(page.getByRole('alert').filter({ hasText: 'keeps crashing' })).toBeVisible();
  await expect(page.locator('.move-list [data-score]')).toHaveCount(32);
  await expectAccessible(page);

  isBroken = false;
  await button(page, 'Try again').click();
  await expectStatus(page, 'done');
  expect(await jsonText(page)).toBe(expected);
});

test('a download that fails is retried, then reported', async ({ page, host }) => {
  let failures = Infinity;
  host.intercept = (file, response) => file === `${DEFAULT_ENGINE}.wasm` && failures-- > 0 && Boolean(response.writeHead(503).end());
  await openReview(page, QUICK);
  await pgnField(page).fill('1. a3 h6');
  await expectStatus(page, 'failed');
  await expect(page.getByRole('alert').filter({ hasText: 'could not be downloaded' })).toBeVisible();

  failures = 2;
  await button(page, 'Try again').click();
  await expectStatus(page, 'done');
});

test('an engine whose file is damaged is reported at once', async ({ page, host }) => {
  const damaged = (response) => response.writeHead(200, { 'Content-Type': 'application/wasm' }).end('half a file');
  host.intercept = (file, response) => file === `${DEFAULT_ENGINE}.wasm` && Boolean(damaged(response));
  await openReview(page, QUICK);
  await pgnField(page).fill('1. a3 h6');
  await expectStatus(page, 'failed');
});

test('a cancelled review goes on to the same result', async ({ page, browser, host }) => {
  const expected = await expectedJson(browser, host);
  sabotage(host, 'obey(self.isFree ? event : { data: "go infinite" }); self.isHeld = true', () => true);
  await openReview(page, QUICK_BY_TWO);
  await pgnField(page).fill(BARE_OPERA);
  await expect.poll(() => page.workers()[0]?.evaluate(() => self.isHeld)).toBe(true);
  await button(page, 'Cancel').click();
  await expectStatus(page, 'idle');
  await expect(page.locator('.move-list [data-score]')).toHaveCount(32);

  const workers = page.workers();
  await Promise.all(workers.map((worker) => worker.evaluate(() => (self.isFree = true))));
  await button(page, 'Continue').click();
  await expectStatus(page, 'done');
  expect(await jsonText(page)).toBe(expected);
  expect(page.workers().every((worker) => workers.includes(worker))).toBe(true);
});

test('a new game cancels the old one, and gets none of its scores', async ({ page }) => {
  await openReview(page, '&effort=deep');
  await pgnField(page).fill(BARE_OPERA);
  await expectStatus(page, 'provisional');
  await paste(page, '[FEN "7k/8/8/8/8/8/R7/KR6 w - - 0 1"] 1. Ra7 Kg8 2. Rb8#');
  expect((await reviewedMoves(page)).map((move) => move.eval)).toEqual(['#1', '#1', null]);
});

test('a worker that is still warming up ends when the page is left', async ({ page, host }) => {
  sabotage(host, 'self.isHeld = true; obey({ data: "go infinite" })', () => true, 'go nodes 80000');
  await openReview(page);
  await expect.poll(() => page.workers()[0]?.evaluate(() => self.isHeld)).toBe(true);
  await page.locator('header a').first().click();
  await expect.poll(() => page.workers().length).toBe(0);
});

test('idle workers end, and come back for the next game', async ({ page }) => {
  await page.clock.install();
  await openReview(page, QUICK);
  await paste(page, '1. a3 h6');
  await expect.poll(async () => (await page.clock.fastForward(31_000), page.workers().length)).toBe(0);
  await paste(page, '1. f3 e5 2. g4');
  expect((await reviewedMoves(page)).at(-1).eval).toBe('#-1');
});

test('stopping the second search of a batch does not crash the engine', async ({ page, host }) => {
  // The engine pauses by its clock, so on a slow device even a short search does.
  const fastClock = 'let time = 0; performance.now = Date.now = () => (time += 500);';
  host.intercept = (file, response) =>
    file === 'stockfish-worker.js' &&
    Boolean(response.writeHead(200, { 'content-type': 'text/javascript' }).end(fastClock + readFileSync(`dist/${file}`)));
  await page.goto('./');
  const answer = await page.evaluate(async () => {
    const worker = new Worker('stockfish-worker.js');
    const until = (word) =>
      new Promise((resolve, reject) => {
        worker.addEventListener('message', ({ data }) => data.includes(word) && resolve(data.slice(data.indexOf(word))));
        worker.addEventListener('error', reject);
      });
    worker.postMessage(new URL('engine/stockfish-19-lite-single.js', location.href).href);
    worker.postMessage('uci\nisready');
    await until('readyok');
    const search = 'position startpos moves e2e4 e7e5\ngo nodes';
    worker.postMessage(`${search} 4000\n${search} 4000000`);
    await until('bestmove');
    worker.postMessage('stop');
    return until('bestmove');
  });
  expect(answer).toMatch(/^bestmove [a-h]/);
});
