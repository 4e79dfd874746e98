import { expectSnug, test } from './blog.js';
import { copied, expect, expectAccessible, expectFinished } from './fixtures.js';
import { backUp, openLibrary, restore } from './library-page.js';
import { button, expectStatus, FROZEN_LINK, moveInList, shareItem, square } from './review-page.js';

const [BLUE, GREEN, BROWN] = ['rgb(147, 171, 191)', 'rgb(143, 178, 113)', 'rgb(196, 156, 116)'];
const REVIEW = `./?tool=review#${FROZEN_LINK}`;

const dialog = (page) => page.getByRole('dialog', { name: 'Settings' });
const pictureOfKing = (page) => page.locator('.board piece.white.king').first().evaluate((it) => getComputedStyle(it).backgroundImage);
const expectSquares = (page, colour) => expect(page.locator('[data-square=a1]').first()).toHaveCSS('background-color', colour);

test.use({ hasEngine: false });

test('a choice shows at once, outlives a reload, travels in a backup, and yields to an address', async ({ page, browser, host }) => {
  await page.goto(REVIEW);
  await expectSquares(page, BLUE);
  await button(page, 'Settings').press('Enter');
  await expectFinished(page, 'settings');
  await dialog(page).getByLabel('Theme').selectOption('Light');
  await dialog(page).getByLabel('Board').selectOption('Green');
  await expectSquares(page, GREEN);
  const pictures = [await pictureOfKing(page)];
  for (const name of await dialog(page).locator('[name=pieces] option').allTextContents().then((all) => all.slice(1))) {
    await dialog(page).getByLabel('Pieces').selectOption(name);
    await expect.poll(async () => [...pictures, 'none'].includes(await pictureOfKing(page))).toBe(false);
    pictures.push(await pictureOfKing(page));
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/pieces-${name}.png` });
  }
  await dialog(page).getByLabel('Coordinates').uncheck();
  await dialog(page).getByLabel('Animation').uncheck();
  await dialog(page).getByLabel('Notation').selectOption('figurines');
  await expect(moveInList(page, 9)).toContainText('♘xf7');
  await button(page, 'Close').click();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await moveInList(page, 3).click();
  await expect(page.locator('.board-piece.is-sliding').first()).toHaveCSS('animation-name', 'none');
  expect(await square(page, 'a1').evaluate((it) => getComputedStyle(it, '::before').display)).toBe('none');
  expect(await pictureOfKing(page)).toBe(pictures.at(-1));

  await page.goto('./?tool=analysis&board=brown');
  await expectSquares(page, BROWN);
  await button(page, 'Settings').click();
  await expect(dialog(page).getByLabel('Board')).toHaveValue('brown');
  await dialog(page).getByLabel('Board').selectOption('Green');
  await expectSquares(page, GREEN);
  await page.goto(`./?tool=review&embed=1&theme=light#${FROZEN_LINK}`);
  await expectSquares(page, BLUE);

  await openLibrary(page);
  const other = await browser.newPage({ baseURL: host.url, serviceWorkers: 'block', colorScheme: 'dark' });
  await openLibrary(other);
  await restore(other, await backUp(page));
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'light');
  await other.goto(REVIEW);
  await expectSquares(other, GREEN);
  await other.close();
});

test('sounds start off, and a capture knocks twice', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.knocks = 0;
    OscillatorNode.prototype.start = function counted(at) {
      window.knocks++;
      start.call(this, at);
    };
  });
  await page.goto(`./?tool=review&ply=4#${FROZEN_LINK}`);
  async function step(ply, knocks) {
    await button(page, 'Next move').click();
    await expect(moveInList(page, ply)).toHaveAttribute('aria-current');
    expect(await page.evaluate(() => window.knocks)).toBe(knocks);
  }
  await step(5, 0);
  await button(page, 'Settings').click();
  await dialog(page).getByLabel('Sounds').check();
  await button(page, 'Close').click();
  await step(6, 1);
  await step(7, 3);
});

test('where nothing can be stored, a choice holds for the tab and says so', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('forbidden') }));
  await page.goto('./');
  await button(page, 'Settings').click();
  await dialog(page).getByLabel('Theme').selectOption('Dark');
  await expect(dialog(page).getByRole('status')).toContainText('for this tab only');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test.describe('for a reader whose system is dark', () => {
  test.use({ colorScheme: 'dark' });

  const post = (host, style, attributes) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title><style>${style}</style>
    <script src="${host.url}embed.js"></script><main><h1>Post</h1><blunder-scope ${attributes}></blunder-scope></main>`;

  test('an embed takes its page’s background, and follows it without losing what was typed', async ({ page, host, publish }) => {
    await publish(post(host, 'body { background: #fdf6e3 } .night body { background: oklch(0 0 0); color: #eee }', 'tool="impact"'));
    const frame = page.frameLocator('iframe');
    await expect(frame.locator('.calculator')).toHaveCSS('background-color', 'rgb(253, 246, 227)');
    await frame.locator('[name=rating]').fill('900');
    await page.locator('html').evaluate((root) => root.classList.add('night'));
    await expect(frame.locator('.calculator')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
    await expect(frame.locator('html')).toHaveAttribute('data-theme', 'dark');
    await expect(frame.locator('[name=rating]')).toHaveValue('900');
    expect(await frame.locator('html').evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);

    await publish(post(host, 'body { background: linear-gradient(#000, #222); color: #eee }', 'tool="impact"'));
    await expect(frame.locator('html')).toHaveAttribute('data-theme', 'dark');
    await publish(post(host, '', 'tool="impact" theme="system"'));
    await expect(frame.locator('html')).toHaveAttribute('data-theme', 'dark');
  });

  for (const [background, accent] of [['fdf6e3', 'ffff00'], ['808080', '808080'], ['7a0019', '000']]) {
    test(`on ${background} with the accent ${accent}, everything can be read`, async ({ page }) => {
      for (const content of ['tool=classify', `tool=review#${FROZEN_LINK}`]) {
        await page.goto(`./?embed=1&background=${background}&accent=${accent}&${content}`);
        await expect(page.getByRole('link', { name: 'Open in Blunderscope' })).toBeVisible();
        if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/on-${background}-${content.slice(5, 11)}.png` });
        await expectAccessible(page);
      }
    });
  }

  test('the embed dialog sets the whole look, in its preview and in its code', async ({ page, publish }) => {
    await page.goto(REVIEW);
    await expectStatus(page, 'done');
    await (await shareItem(page, 'Embed options…')).click();
    await page.locator('input[name=accent]').fill('#8b1a1a');
    await page.locator('input[name=background]').fill('#fdf6e3');
    for (const [name, value] of [['board', 'brown'], ['pieces', 'celtic'], ['lang', 'es']]) {
      await page.locator(`select[name=${name}]`).selectOption(value);
    }
    const frame = page.frameLocator('iframe');
    async function expectLook() {
      await expect(frame.locator('.reason')).toContainText('5…Dxg2');
      await expect(frame.locator('.embed-credit a')).toHaveCSS('color', 'rgb(139, 26, 26)');
      await expect(frame.locator('body')).toHaveCSS('background-color', 'rgb(253, 246, 227)');
      await expectSquares(frame, BROWN);
      expect(await pictureOfKing(frame)).toContain('image/png');
    }
    await expectLook();
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/embed-look.png` });
    const [script, plain] = [await copied(page, button(page, 'Copy script')), await copied(page, button(page, 'Copy frame'))];
    await publish(plain);
    await expectLook();
    await publish(script);
    await expectLook();
    await expectSnug(frame);
  });
});
