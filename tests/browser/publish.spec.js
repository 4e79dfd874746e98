import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

import { copied, download, expect, expectFinished, test } from './fixtures.js';
import { BLITZ, FROZEN_LINK, OPERA, button, currentMove, expectStatus, moveInList, openReview, paste, pgnField, shareItem, square } from './review-page.js';

const json = async (page) => JSON.parse((await download(page, await shareItem(page, 'Download JSON'))).bytes).games[0];

async function openFrozen(page) {
  await page.goto(`./?tool=review#${FROZEN_LINK}`);
  await expectStatus(page, 'done');
}

test('a searched game gives the same review from its link in a new profile, and from its PGN', async ({ page, browser, host }) => {
  await openReview(page);
  await paste(page, readFileSync(OPERA, 'utf8').replaceAll(/\{[^}]*\}/g, ''));
  await expect(currentMove(page)).toContainText('The opening was Philidor Defense (C41)');
  await expect(page.locator('.coach')).toContainText(/lost|turning point/);
  await expectFinished(page, 'story');
  const original = await json(page);
  expect(original.moves.filter((move) => move.special === 'brilliant').map((move) => move.san)).toContain('Qb8+');
  const isMarked = (move) => ['inaccuracy', 'mistake', 'blunder'].includes(move.label);
  expect(original.moves.map((move) => move.reason !== null)).toEqual(original.moves.map(isMarked));

  await moveInList(page, 18).click();
  const link = await copied(page, await shareItem(page, 'Copy link'));
  const pgn = (await download(page, await shareItem(page, 'Download PGN'))).bytes.toString();
  await page.close();

  const profile = await browser.newContext({ serviceWorkers: 'block' });
  const reader = await profile.newPage();
  host.requests.length = 0;
  await reader.goto(link);
  await expectStatus(reader, 'done');
  await expect(currentMove(reader).getByRole('heading')).toContainText('9…b5');
  expect(await json(reader)).toEqual(original);
  expect(host.requests.filter((file) => file.startsWith('engine/'))).toEqual([]);

  await reader.goto(`${host.url}?tool=review&workers=1`);
  await paste(reader, pgn);
  expect(await json(reader)).toEqual(original);
  await profile.close();
});

test('the Share menu fits a phone, and works by keyboard', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openFrozen(page);
  const [share, menu] = [button(page, 'Share'), page.locator('.menu-list')];
  for (const [width, height] of [[1366, 768], [360, 720]]) {
    await page.setViewportSize({ width, height });
    await share.click();
    await expect(button(page, 'Copy link')).toBeVisible();
    await expect(menu).toBeInViewport({ ratio: 1 });
    await page.mouse.click(2, 2);
    await expect(menu).toBeHidden();
  }
  await share.press('Enter');
  await expectFinished(page, 'share-menu');
  for (const key of ['ArrowDown', 'ArrowLeft', 'Escape']) await page.keyboard.press(key);
  await expect(menu).toBeHidden();
  await expect(share).toBeFocused();
  await expect(currentMove(page).getByRole('heading')).toContainText('5.Nxf7');
  for (const key of ['Enter', 'End', 'Tab']) await page.keyboard.press(key);
  await expect(menu).toBeHidden();
  await share.press('Enter');
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByText('Link copied.')).toBeInViewport({ ratio: 1 });
  await expect(share).toBeFocused();
  await share.click();
  await menu.getByRole('button', { name: /^Embed/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await expect(share).toBeFocused();
});

test.describe('before the engine has answered', () => {
  test.use({ hasEngine: false });

  test('each export says that the review is not finished', async ({ page }) => {
    await openReview(page);
    await pgnField(page).fill(BLITZ);
    const said = page.locator('.share').getByRole('status');
    await copied(page, await shareItem(page, 'Copy link'));
    await expect(said).toContainText('Link copied. The review is not finished');
    await download(page, await shareItem(page, 'Download image'));
    await expect(said).toContainText('Picture downloaded. The review is not finished');
    await download(page, await shareItem(page, 'Download PGN'));
    await expect(said).toContainText('Game downloaded. The review is not finished');
    await button(page, 'Dismiss').click();
    await expect(said).toBeEmpty();
  });
});

test('the frozen link explains its blunder, draws it and plays it out', async ({ page }) => {
  await openFrozen(page);
  await expect(page.locator('.reason')).toContainText('5…Qxg2 wins a queen and a pawn within 4 moves.');
  await expect(currentMove(page)).toContainText('It was played in 2 seconds, with 4 minutes left.');
  await expect(currentMove(page)).toContainText('<b>Greedy</b> & losing.');
  await expect(page.locator('[data-arrow=g5g2], [data-arrow=c4f7]')).toHaveCount(2);
  await expectFinished(page, 'reason');
  await button(page, 'Play the refutation 5…Qxg2').click();
  await expect(square(page, 'e4')).toHaveAccessibleName(/black queen/);
  await button(page, 'Back to game').click();
  await expect(square(page, 'e4')).toHaveAccessibleName(/white pawn/);
});

test('python-chess reads the PGN, with its scores, clocks, marks and lines', async ({ page }) => {
  await openFrozen(page);
  const { bytes } = await download(page, await shareItem(page, 'Download PGN'));
  const env = { ...process.env, PYTHONPATH: '.tools/python' };
  const read = JSON.parse(execFileSync('python3', ['tests/browser/read_pgn.py'], { input: bytes, env }));
  const { moves } = await json(page);
  expect(read.errors).toEqual([]);
  expect(read.moves).toEqual(
    moves.map((move) => ({
      uci: move.uci,
      eval: move.eval,
      clock_s: move.clock_s,
      nags: { inaccuracy: [6], mistake: [2], blunder: [4] }[move.label] ?? { great: [1], brilliant: [3] }[move.special] ?? [],
      better: move.reason?.better ?? null,
    })),
  );
});

test('a truncated, damaged, oversized or newer link says so, and a good one still opens', async ({ page }) => {
  await openFrozen(page);
  for (const [fragment, message] of [
    [FROZEN_LINK.slice(0, -40), /truncated/],
    [FROZEN_LINK.slice(0, 60) + FROZEN_LINK.slice(64), /damaged/],
    [`v1.${'A'.repeat(200_000)}.z`, /too large/],
    [FROZEN_LINK.replace('v1', 'v3'), /newer version/],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), fragment);
    await expect(page.getByRole('alert')).toContainText(message);
    await expectStatus(page, 'failed');
  }
  await page.evaluate((hash) => (location.hash = hash), FROZEN_LINK);
  await expectStatus(page, 'done');
});

test('both pictures are PNG files with the review drawn in them', async ({ page }) => {
  await openFrozen(page);
  const BLUNDER = [0xd5, 0x36, 0x2c];
  const BLACK_PIECE = [0, 0, 0];
  for (const [name, width, colours] of [
    ['Download image', 1200, [BLUNDER]],
    ['Download diagram', 960, [BLUNDER, BLACK_PIECE]],
  ]) {
    const { bytes } = await download(page, await shareItem(page, name));
    if (process.env.SCREENSHOTS) writeFileSync(`${process.env.SCREENSHOTS}/${name}.png`, bytes);
    const found = await page.evaluate(
      async ([base64, wanted]) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
        const count = ([red, green, blue]) => pixels.filter((it) => it === (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0).length;
        return { width: image.width, least: Math.min(...wanted.map(count)) };
      },
      [bytes.toString('base64'), colours],
    );
    expect(found.width).toBe(width);
    expect(found.least).toBeGreaterThan(800);
  }
});
