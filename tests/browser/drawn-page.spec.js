// The home page as the build draws it, and the live page's taking over.

import { readFileSync } from 'node:fs';

import { calculator, expectLive, layout } from './calculator-page.js';
import { expect, test } from './fixtures.js';

/** Holds back the light binary, and gives the function that lets it through. */
function holdBinary(host) {
  const { promise, resolve } = promiseWithResolve();
  host.intercept = (file, response) => {
    if (!/light.*\.wasm$/.test(file)) return false;
    promise.then(() => response.writeHead(200, { 'Content-Type': 'application/wasm' }).end(readFileSync(`dist/${file}`)));
    return true;
  };
  return resolve;
}

function promiseWithResolve() {
  const made = {};
  made.promise = new Promise((resolve) => Object.assign(made, { resolve }));
  return made;
}

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the results, charts and questions are there', async ({ page }) => {
    await page.goto('./');
    await expect(calculator(page, 'impact').output('impact')).toHaveText('169.8');
    await expect(calculator(page, 'accuracy').output('accuracy')).toBeVisible();
    await expect(page.locator('form .chart svg')).toHaveCount(3);
    await expect(page.locator('.questions:has(dt)')).toHaveCount(3);
  });
});

for (const width of [360, 1366]) {
  test(`the live page takes over the same elements, and moves none, at ${width} px`, async ({ page, host }) => {
    const release = holdBinary(host);
    await page.setViewportSize({ width, height: 720 });
    await page.goto('./');
    const [before, chart] = [await layout(page), await page.locator('form svg').first().elementHandle()];
    release();
    await expectLive(page);
    expect(await layout(page)).toEqual(before);
    expect(await chart.evaluate((it) => it.isConnected)).toBe(true);
  });
}

test('what is done before the page is live is kept, and the old result is not shown for it', async ({ page, host }) => {
  const release = holdBinary(host);
  await page.goto('./');
  const [impact, accuracy] = [calculator(page, 'impact'), calculator(page, 'accuracy')];
  await accuracy.button('One more: Blunder').click();
  await impact.type({ before: '5', rating: '12' });
  await expect(impact.output('impact')).toBeHidden();
  release();
  await expectLive(page);
  await page.keyboard.type('00');
  await expect(impact.input('rating')).toHaveValue('1200');
  await expect(impact.output('impact')).toHaveText('424.6');
  await expect(accuracy.input('blunder')).toHaveValue('1');
});

test('a link that is pressed before the page is live takes what was typed along', async ({ page, host }) => {
  const release = holdBinary(host);
  await page.goto('./');
  await calculator(page, 'impact').type({ before: '5' });
  await page.getByRole('link', { name: 'Blunder impact' }).click();
  release();
  await expect(page).toHaveURL(/tool=impact&before=5/);
});

for (const query of ['?tool=impact&before=5', '?embed=1&tool=impact&before=5', '?tool=review']) {
  test(`${query} never shows the example’s result`, async ({ page, host }) => {
    const release = holdBinary(host);
    await page.addInitScript(() => {
      const look = () => {
        window.hasShownExample ||= document.querySelector('output')?.value === '169.8';
        requestAnimationFrame(look);
      };
      look();
    });
    await page.goto(`./${query}`);
    await expect(page.locator('#splash')).toBeVisible();
    release();
    await expectLive(page);
    expect(await page.evaluate(() => window.hasShownExample)).toBe(false);
  });
}

test('what was typed on the home page is there, where it was, after a reload and after Back', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  await page.goto('./');
  const accuracy = calculator(page, 'accuracy');
  await accuracy.type({ best: '5' });
  await expect(accuracy.output('accuracy')).toHaveText('95.0%');
  const expectKept = async () => {
    await expect(accuracy.output('accuracy')).toHaveText('95.0%');
    await expect(accuracy.input('best')).toHaveValue('5');
    await expect(accuracy.input('best')).toBeInViewport();
  };
  await page.reload();
  await expectKept();
  await page.getByRole('link', { name: 'Library' }).dispatchEvent('click');
  await expect(page.getByRole('heading', { name: 'Library' })).toBeVisible();
  await page.goBack();
  await expectKept();
  await page.goto('./blog-example.html');
  await page.goBack();
  await expectKept();
});
