import { expect, test } from './fixtures.js';
import { fileField, openReview, pgnField } from './review-page.js';

test('the heavy binary is fetched on first use, without a reload', async ({ page, host }) => {
  await page.goto('./');
  const review = page.getByRole('navigation').getByRole('link', { name: 'Review' });
  await expect(review).toBeVisible();
  expect(host.requests.filter((file) => file.includes('heavy'))).toEqual([]);

  await review.click();
  await expect(page.locator('#heavy h1')).toBeAttached();
  expect(host.requests.filter((file) => file === 'index.html')).toHaveLength(1);
});

test('the policy forbids inline scripts and eval', async ({ page }) => {
  await page.goto('./');
  const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toMatch(/script-src 'self' 'wasm-unsafe-eval' 'sha256-[\w+/=]+';/);
});

test('a browser’s offer to install becomes a button', async ({ page }) => {
  await page.goto('./');
  await page.locator('form').first().waitFor();
  await page.evaluate(() => {
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: () => (document.title = 'Prompted') }));
  });
  await page.getByRole('button', { name: 'Install' }).click();
  await expect(page).toHaveTitle('Prompted');
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile Safari' });

  test('Install shows the steps', async ({ page }) => {
    await page.goto('./');
    await page.getByRole('button', { name: 'Install' }).click();
    await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says so', async ({ page }) => {
    await page.goto('./');
    await expect(page.locator('noscript p')).toBeVisible();
  });
});

test('without WebAssembly the page says so', async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto('./');
  await expect(page.getByRole('status').first()).toContainText('needs WebAssembly');
});

test('without WebAssembly SIMD the page says so, and the engine is not fetched', async ({ page, host }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await openReview(page);
  await pgnField(page).fill('1. a3 h6');
  await expect(page.getByRole('alert').filter({ hasText: 'browser is too old' })).toBeVisible();
  expect(host.requests.filter((file) => file.includes('stockfish'))).toEqual([]);
});

test('only a file that is not UTF-8 fetches the decoder, and a failed download is told in words', async ({ page, host }) => {
  const choose = (encoding) =>
    fileField(page).setInputFiles({ name: 'game.pgn', mimeType: 'text/plain', buffer: Buffer.from(`[White "Jörg ${encoding}"] 1. e4 {[%eval 0.2]}`, encoding) });
  await openReview(page);
  await choose('utf8');
  await expect(page.getByText('Jörg utf8').first()).toBeVisible();
  expect(host.requests.filter((file) => file.includes('decoder'))).toEqual([]);

  for (const failing of [/decoder.*js$/, /decoder.*wasm$/]) {
    await openReview(page);
    host.intercept = (file, response) => failing.test(file) && response.writeHead(503).end();
    await choose('latin1');
    await expect(page.getByText('encodings other than UTF-8')).toBeVisible();
  }
  host.intercept = () => false;
  await choose('latin1');
  await expect(page.getByText('Jörg latin1').first()).toBeVisible();
});

for (const ending of ['.js', '.wasm']) {
  test(`a failed download of ${ending} is told in words`, async ({ page, host }) => {
    const failing = (binary) => (file, response) =>
      file.startsWith(`assets/${binary}`) && file.endsWith(ending) && response.writeHead(503).end();
    host.intercept = failing('light');
    await page.goto('./?tool=review');
    await expect(page.getByRole('status')).toContainText('could not be loaded');

    host.intercept = failing('heavy');
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('could not be downloaded');
    host.intercept = () => false;
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.locator('#heavy h1:visible')).toBeAttached();
  });
}
