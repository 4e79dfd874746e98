import { readFileSync } from 'node:fs';

import AxeBuilder from '@axe-core/playwright';

import { expectSnug, overflowOf, test } from './blog.js';
import { MARKUP, copied, download, expect, expectAccessible, expectFinished } from './fixtures.js';
import { button, currentMove, expectStatus, moveInList, shareItem } from './review-page.js';

const FROZEN = readFileSync('tests/fixtures/link-v1.txt', 'utf8').trim();
const ANNOTATED = readFileSync('tests/fixtures/link-v2.txt', 'utf8').trim();

async function openFrozen(page) {
  await page.goto(`./?tool=review#${FROZEN}`);
  await expectStatus(page, 'done');
}

async function play(frame, from, to) {
  await frame.locator(`[data-square=${from}]`).click();
  await frame.locator(`[data-square=${to}]`).click();
}

async function atWidths(page, name, check) {
  for (const width of [800, 340]) {
    await page.setViewportSize({ width, height: 1100 });
    await check();
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${width}.png` });
  }
}

async function expectDialogFinished(page, name) {
  for (const [width, height, colorScheme] of [[360, 720, 'dark'], [1366, 768, 'light']]) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    expect(await page.getByRole('dialog').evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${width}.png` });
  }
  // The page behind the dialog is inert, but axe would count its landmarks as twins of the preview's.
  expect((await new AxeBuilder({ page }).disableRules('landmark-unique').analyze()).violations).toEqual([]);
}

test('a review embed works on another origin, and takes keys only with the focus', async ({ page, publish, host }) => {
  await openFrozen(page);
  const code = await copied(page, await shareItem(page, 'Copy embed code'));
  await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await page.goto('about:blank');
  host.requests.length = 0;
  await publish(`<input aria-label="Comment">${code}`);
  const frame = page.frameLocator('iframe');
  await expectStatus(frame, 'done');
  const heading = currentMove(frame).getByRole('heading');
  await expect(heading).toContainText('5.Nxf7');
  await expect(frame.locator('.reason')).toContainText('5…Qxg2');
  await expect(currentMove(frame)).toContainText('<b>Greedy</b> & losing.');
  await expect(frame.getByRole('slider')).toBeVisible();
  await atWidths(page, 'review-embed', () => expectSnug(frame));

  await page.keyboard.press('ArrowLeft');
  await frame.locator('.board').click();
  await page.keyboard.press('ArrowRight');
  await expect(heading).toContainText('5…Qxg2');
  await page.getByLabel('Comment').click();
  await page.keyboard.press('ArrowRight');
  await button(frame, 'Previous move').click();
  await expect(heading).toContainText('5.Nxf7');
  expect(host.requests.filter((file) => /^engine|^sw|(heavy|light).*wasm/.test(file))).toEqual([]);
  expect(await frame.locator('html').evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test('a plain frame has the caption, side and move that its author chose', async ({ page, publish }) => {
  await openFrozen(page);
  await (await shareItem(page, 'Embed options…')).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Caption').fill(MARKUP);
  await dialog.getByLabel('Starting move').selectOption({ label: '7.Be2' });
  await dialog.getByLabel('Black', { exact: true }).check();
  await expect(dialog.frameLocator('iframe').getByRole('heading', { level: 1 })).toHaveText(MARKUP);
  await expectDialogFinished(page, 'embed-dialog');
  await publish(await copied(page, button(dialog, 'Copy frame')));

  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('heading', { level: 1 })).toHaveText(MARKUP);
  await expect(frame.locator('.reason')).toContainText('allows a smothered mate in 1: 7…Nf3#.');
  await expect(frame.locator('[data-square]').first()).toHaveAttribute('data-square', 'h1');
  await atWidths(page, 'review-frame', async () => expect(await overflowOf(frame)).toEqual([0, 0]));
});

for (const means of ['mouse', 'touch', 'keyboard']) {
  test.describe(`by ${means} alone`, () => {
    test.use({ hasEngine: false, hasTouch: means === 'touch', viewport: { width: means === 'mouse' ? 1366 : 360, height: 720 } });

    test('an annotated game is embedded at a variation, with only its author’s words', async ({ page, publish }) => {
      async function use(control, key = 'Enter') {
        if (means !== 'keyboard') return means === 'touch' ? control.tap() : control.click();
        await expect(control).toBeVisible();
        const hasFocus = () => control.evaluate((it) => it === document.activeElement && document.hasFocus());
        for (let tabs = 0; tabs < 80 && !(await hasFocus()); tabs++) await page.keyboard.press('Tab');
        await expect(control).toBeFocused();
        return page.keyboard.press(key);
      }
      await page.goto(`./?tool=review#${ANNOTATED}`);
      await expectStatus(page, 'done');
      await use(button(page, 'Share'));
      await use(button(page, 'Embed options…'));
      const dialog = page.getByRole('dialog');
      await expect(dialog.getByLabel('Starting move')).toHaveValue('6.1.0');
      await use(dialog.getByLabel('Hide the engine’s text'), 'Space');
      const code = await copied(page, { click: () => use(button(dialog, 'Copy script')) });
      expect(code).toContain(' engine="0"');

      await publish(code);
      const frame = page.frameLocator('iframe');
      const card = currentMove(frame);
      await expect(card.getByRole('heading')).toHaveText('4.Nxd4!');
      await expect(card).toContainText('The knight was the only active piece.');
      await expect(frame.locator('[data-shape=Gd1h5]')).toBeAttached();
      await expect(frame.locator('.move-list [aria-current]')).toBeVisible();
      await use(button(frame, 'Next move'));
      await expect(card.getByRole('heading')).toHaveText('4…exd4');
      await use(button(frame, 'Previous move'));
      await use(card.getByRole('button', { name: '4.Nxe5' }));
      await expect(card.getByRole('heading')).toHaveText('4.Nxe5??');
      await expect(card).toContainText('I took the bait.');
      await expect(frame.locator('[data-shape]')).toHaveCount(2);
      await expect(frame.locator('.badge, .reason:visible, .eval-bar:visible, .graph, [data-arrow], [data-score]')).toHaveCount(0);
      await expect(frame.locator('.shared')).not.toContainText('accuracy');
      await expectSnug(frame);
      if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/authors-embed-${means}.png`, fullPage: true });
    });
  });
}

test('an annotated embed shows the author’s variations beside the review, and fits its plain frame', async ({ page, publish }) => {
  await page.goto(`./?tool=review&ply=6.1.2#${ANNOTATED}`);
  await (await shareItem(page, 'Embed options…')).click();
  await page.getByLabel('Starting move').selectOption('6.1.1');
  await publish(await copied(page, button(page, 'Copy frame')));
  const frame = page.frameLocator('iframe');
  await expect(currentMove(frame).getByRole('heading')).toContainText('4…exd4');
  await frame.locator('.move-list').getByRole('button', { name: /Nxe5/ }).click();
  await expect(currentMove(frame)).toContainText('I took the bait.');
  await expect(frame.locator('.reason')).toContainText('4…Qg5');
  await atWidths(page, 'annotated-frame', async () => expect(await overflowOf(frame)).toEqual([0, 0]));

  await page.goto(await frame.locator('html').evaluate(() => location.href.replace('6.1.1', '7')));
  await expectFinished(page, 'annotated-embed');
});

test('a position on the analysis board becomes a puzzle, a link and both pictures', async ({ page }) => {
  await page.goto(`./?tool=analysis&fen=${encodeURIComponent('6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1')}`);
  for (const name of ['Download image', 'Download diagram']) await download(page, await shareItem(page, name));
  const link = await copied(page, await shareItem(page, 'Copy link'));
  await (await shareItem(page, 'Make a puzzle')).click();
  await expect(page.getByRole('dialog')).toContainText('The puzzle accepts 1.Ra8#', { timeout: 60_000 });
  const frame = page.frameLocator('iframe');
  await play(frame, 'a1', 'a8');
  await expect(frame.getByRole('status')).toContainText('Correct: 1.Ra8# is the best move.');
  await page.goto(link);
  await expectStatus(page, 'done');
  await expect(page.locator('[data-review] .stage [data-square=a1]')).toHaveAccessibleName(/white rook/);
});

test('a puzzle accepts every good move, and gives the answer and the reason', async ({ page, publish }) => {
  await openFrozen(page);
  await moveInList(page, 7).click();
  await (await shareItem(page, 'Make a puzzle')).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(/The puzzle accepts 4\.Nxd4, .*4\.O-O/, { timeout: 60_000 });
  const [script, plain] = [await copied(page, button(dialog, 'Copy script')), await copied(page, button(dialog, 'Copy frame'))];

  await publish(script);
  const frame = page.frameLocator('iframe');
  const said = frame.getByRole('status');
  await expect(said).toContainText('White played 4.Nxe5 here.');
  await play(frame, 'f3', 'e5');
  await expect(said).toContainText('4.Nxe5 is the move that was played.');
  await play(frame, 'c4', 'a6');
  await expect(said).toContainText('4.Ba6 is not good enough.');
  await play(frame, 'e1', 'g1');
  await expect(said).toContainText('Correct: 4.O-O is about as good as the best move.');
  await expect(said).toContainText('4…Qg5 wins a knight for two pawns');
  await atWidths(page, 'puzzle', () => expectSnug(frame));
  await button(frame, 'Show why 4.Nxe5 fails').click();
  await expect(frame.locator('[data-square=g5]')).toHaveAccessibleName(/black queen/);

  await publish(plain);
  await button(frame, 'Show the answer').click();
  await expect(said).toContainText('The best move is 4.Nxd4.');
  await atWidths(page, 'puzzle-frame', async () => expect(await overflowOf(frame)).toEqual([0, 0]));
});

test('the author’s own move can be the answer, with a warning where it is bad', async ({ page, publish }) => {
  await page.goto(`./?tool=review&ply=7#${ANNOTATED}`);
  await (await shareItem(page, 'Make a puzzle')).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByLabel('Engine: 4.Nxd4')).toBeChecked({ timeout: 60_000 });
  await dialog.getByLabel('Played: 4.Nxe5').check();
  await expect(dialog).toContainText('The engine finds 4.Nxe5 much worse than');
  await expect(dialog.frameLocator('iframe').getByRole('status')).toHaveText('Find White’s move.');
  await expectDialogFinished(page, 'puzzle-dialog');

  await dialog.getByLabel('After 4.Nxe5').check();
  await expect(dialog).toContainText('The puzzle accepts 4…Qg5.', { timeout: 60_000 });
  await publish(await copied(page, button(dialog, 'Copy script')));
  const frame = page.frameLocator('iframe');
  const said = frame.getByRole('status');
  await play(frame, 'd8', 'e7');
  await expect(said).toContainText('4…Qe7 is not the answer.');
  await play(frame, 'd8', 'g5');
  await expect(said).toContainText('Correct: 4…Qg5 is the answer.');
  await expect(said).toContainText('4…Qg5!! Two targets at once.');
  await button(frame, 'Play the answer').click();
  await expect(frame.getByText('5…Qxg2 The rook must move.')).toBeVisible();
});

test('a variation’s move is a puzzle, and a puzzle can do without the engine’s text', async ({ page }) => {
  const open = (query) => page.goto(`./?tool=review&embed=1${query}#${ANNOTATED}`);
  const said = page.getByRole('status');
  await open('&puzzle=6.1.0');
  await play(page, 'f3', 'd4');
  await expect(said).toContainText('Simple and good is 4.Nxd4! The knight was the only active piece.');
  await button(page, 'Play the answer').click();
  await expect(page.locator('[data-square=f6]')).toHaveAccessibleName(/black knight/);
  await expect(page.getByText('White is ahead in development.')).toBeVisible();
  await expectFinished(page, 'puzzle-solved');

  for (const [query, reasons] of [['', 1], ['&engine=0', 0]]) {
    await open(`&puzzle=7${query}`);
    await button(page, 'Show the answer').click();
    await expect(said).toContainText('4.Nxe5?? I took the bait.');
    await expect(page.getByText('The game went 4.Nxe5.')).toHaveCount(reasons);
  }
});

test('forced dark mode leaves a light embed its true colours', async ({ page, host, publish }) => {
  // Chromium lets a page decline only where the system is dark too, as on a phone with this mode.
  await page.emulateMedia({ colorScheme: 'dark' });
  await publish(`<iframe src="${host.url}?tool=Review&embed=1&theme=light#${FROZEN}" width="360" height="600"></iframe>`);
  const frame = page.frameLocator('iframe');
  await expectStatus(frame, 'done');
  expect(host.requests.filter((file) => /(heavy|light).*wasm/.test(file))).toEqual([]);
  const picture = () => frame.locator('[data-square=e2]').screenshot({ animations: 'disabled' });
  const before = await picture();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await picture()).equals(before)).toBe(true);
  await frame.locator('html').evaluate((root) => (root.style.colorScheme = 'light'));
  expect((await picture()).equals(before), 'the mode was on').toBe(false);
});

test('both embeds are accessible, and say what is wrong with a bad one', async ({ page }) => {
  const open = (query, fragment = FROZEN) => page.goto(`./?tool=review&embed=1${query}#${fragment}`);
  await open('&ply=0');
  await expect(currentMove(page)).toContainText('White lost through 5.Nxf7');
  await expectFinished(page, 'embedded-story');
  await open('&puzzle=7');
  await play(page, 'c2', 'c3');
  await expect(page.getByRole('status')).toContainText('Also good: 4.Nxd4, 4.O-O.');
  await expectAccessible(page);
  await open('&puzzle=2');
  await expect(page.getByRole('status')).toHaveText('Find Black’s move.');
  await open('&puzzle=15');
  await expect(page.getByRole('alert')).toContainText('a ply from 1 to 14');
  await open('', FROZEN.slice(0, 100));
  await expect(page.getByRole('alert')).toContainText('truncated');
  await expectStatus(page, 'failed');
});
