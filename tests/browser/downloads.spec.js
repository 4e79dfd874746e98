// What a visitor downloads, each file gzipped.

import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

import { expectLive } from './calculator-page.js';
import { expect, test } from './fixtures.js';
import { expectStatus, FROZEN_LINK, pgnField } from './review-page.js';

/** Only an unoptimised binary keeps the names of its functions. */
function isUnoptimised() {
  const binary = readdirSync('dist/assets').find((file) => /^light.*\.wasm$/.test(file));
  return WebAssembly.Module.customSections(new WebAssembly.Module(readFileSync(`dist/assets/${binary}`)), 'name').length > 0;
}

const sizeOf = (file) => gzipSync(readFileSync(`dist/${file}`)).length;
const weigh = (files) => [...new Set(files)].reduce((sum, file) => sum + sizeOf(file), 0);

function expectAtMost(limit, files) {
  console.log(`${weigh(files)} bytes of at most ${limit}: ${[...new Set(files)].map((file) => `${file} ${sizeOf(file)}`).join(', ')}`);
  expect(weigh(files)).toBeLessThanOrEqual(limit);
}

test.skip(() => !process.env.RELEASE_SITE && isUnoptimised(), 'The limits are for the release site.');

test('the first download, until the calculators work', async ({ page, host }) => {
  await page.goto('./', { waitUntil: 'networkidle' });
  await expectLive(page);
  await expect(page.locator('form .chart svg')).toHaveCount(3);
  expectAtMost(150_000, [...host.requests, 'icons/icon.svg']);
});

test('another language adds at most 10 KB to it, by its own page or by the address', async ({ page, host }) => {
  async function firstDownload(address) {
    host.requests.length = 0;
    await page.goto(address);
    await expectLive(page);
    return [...host.requests, 'icons/icon.svg'];
  }
  const english = weigh(await firstDownload('./'));
  for (const code of ['de', 'es', 'fr', 'ru']) {
    for (const address of [`./${code}.html`, `./?lang=${code}`]) expectAtMost(english + 10_000, await firstDownload(address));
  }
});

test('what the review page adds to it, besides the engine, with a game reviewed', async ({ page, host }) => {
  await page.goto('./', { waitUntil: 'networkidle' });
  await expectLive(page);
  const first = [...host.requests];
  await page.goto('./?tool=review&effort=quick');
  await pgnField(page).fill('1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#');
  await expectStatus(page, 'done');
  expectAtMost(850_000, host.requests.filter((file) => !first.includes(file) && !file.startsWith('engine/')));
});

test('a later part that fails says so, and comes at the next try with the open game kept, from a host that names no type', async ({ page, host }) => {
  const isPart = (file) => /^assets\/(split|chunk)_/.test(file);
  host.intercept = (file, response) => isPart(file) && response.writeHead(503).end();
  await page.goto(`./?tool=review#${FROZEN_LINK}`);
  await expectStatus(page, 'done');
  expect(host.requests.filter(isPart)).toEqual([]);
  await page.getByRole('navigation').getByRole('link', { name: 'Library' }).click();
  await expect(page.getByRole('alert').filter({ visible: true })).toContainText('could not be downloaded');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('button', { name: 'Reload the page' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Try again' })).toBeFocused();

  host.intercept = (file, response) => isPart(file) && response.end(readFileSync(`dist/${file}`));
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('heading', { name: 'Library', level: 1 })).toBeVisible();
  await page.goBack();
  host.intercept = (file, response) => isPart(file) && response.writeHead(503).end();
  await page.getByRole('button', { name: /details/i }).click();
  const retry = page.getByRole('dialog').getByRole('button', { name: 'Try again' });
  await retry.click();
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Reload the page' })).toBeVisible();
  await expect(retry).toBeFocused();
  await page.keyboard.press('Escape');
  host.intercept = () => false;
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Copy link' })).toBeVisible();
});

test('a review or puzzle embed, with its loader', async ({ page, host }) => {
  await page.goto(`./?tool=review&embed=1#${FROZEN_LINK}`, { waitUntil: 'networkidle' });
  await expectStatus(page, 'done');
  await page.goto(`./?tool=review&embed=1&puzzle=7#${FROZEN_LINK}`, { waitUntil: 'networkidle' });
  await expect(page.getByRole('status')).toContainText('4.Nxe5');
  expectAtMost(400_000, ['embed.js', ...host.requests]);
});

test('a set of homework, with its loader', async ({ page, host }) => {
  await page.goto(`./?tool=homework&at=1#${readFileSync('tests/fixtures/homework-v1.txt')}`, { waitUntil: 'networkidle' });
  await expect(page.getByText('Find a better move')).toBeVisible();
  expectAtMost(400_000, ['embed.js', ...host.requests]);
});

test('the loader of embeds', () => {
  expectAtMost(3000, ['embed.js']);
});
