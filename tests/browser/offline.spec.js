import { cp, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { chromium } from '@playwright/test';

import { digest } from '../../build/bundle.js';
import { launchOptions } from '../../build/chromium.js';
import { writeServiceWorker } from '../../build/offline.js';
import { expect, test as base } from './fixtures.js';
import { expectStatus, fileField } from './review-page.js';

const WESTERN = 'tests/fixtures/pgn/western-name-read-as-cyrillic.pgn';

const inlineScript = (html) => html.match(/<script>(.*?)<\/script>/s)[1];

const test = base.extend({
  /** The folder of a later release, in which none of this one's assets is left. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  nextRelease: async ({}, use) => {
    const site = await mkdtemp(join(tmpdir(), 'release-'));
    await cp('dist', site, { recursive: true });
    const old = await readFile(join(site, 'index.html'), 'utf8');
    const renamed = (text) => text.replace(/(assets\/\w+)-/g, '$1-next');
    await Promise.all(old.match(/assets\/[\w.-]+/g).map((file) => rename(join(site, file), join(site, renamed(file)))));
    const [before, after] = [old, renamed(old)].map((html) => digest(inlineScript(html), 'base64'));
    await writeFile(join(site, 'index.html'), renamed(old).replace(before, after));
    await writeServiceWorker(site, ['index.html']);
    await use(site);
    await rm(site, { recursive: true });
  },
});

test.use({ serviceWorkers: 'allow' });

const releaseOf = (page) => page.locator('html').getAttribute('data-release');
const storedReleases = (page) => page.evaluate(async () => (await caches.keys()).flatMap((name) => name.match(/release (\w+)$/)?.[1] ?? []));

async function visit(page, address = './') {
  await page.goto(address);
  await expect(page.getByText('Ready offline')).toBeVisible();
}

async function expectHeavyPageWorks(page) {
  await page.getByRole('navigation').getByRole('link', { name: 'Review' }).click();
  await expect(page.locator('#heavy h1:visible')).toBeAttached();
}

/** Makes the page look for a release, and gives the state in which that one's worker comes to rest. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener('updatefound', () => resolve(registration.installing)));
    dispatchEvent(new Event('online'));
    const worker = await found;
    await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker.state;
  });
}

const deleteCaches = (page) => page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
const goOnline = (page) => page.evaluate(() => dispatchEvent(new Event('online')));
const cutOff = (pattern) => (file, response) =>
  pattern.test(file) && response.writeHead(200, { 'Content-Length': 1000 }).write('\0asm', () => response.destroy());

test('only the reader’s language is stored, and it works offline, also after an update', async ({ page, host, context, nextRelease }) => {
  await page.goto('./de.html');
  await expect(page.getByRole('banner').getByRole('status')).toContainText(/offline/i);
  host.root = nextRelease;
  expect(await lookForUpdate(page)).toBe('installed');
  expect(host.requests.filter((file) => /^(es|fr|ru)\.html|\/(es|fr|ru)-/.test(file))).toEqual([]);
  await host.stop();
  await Promise.all([page.waitForEvent('load'), page.locator('.device > .primary').click()]);
  await expect(page.locator('output[name=accuracy]')).toHaveText(/98,8/);
  await page.locator('nav a[href*=library]').click();
  await expect(page.locator('#heavy h1:visible')).toHaveText('Sammlung');

  const other = await context.newPage();
  await other.goto('./?lang=fr');
  await expect(other.locator('html')).toHaveAttribute('lang', 'en');
  await other.getByRole('button', { name: 'Settings' }).click();
  await expect(other.getByRole('dialog')).toContainText('That language is not on this device yet.');
});

test('a first download that is cut off is tried again, and deleted caches are filled again', async ({ page, host, nextRelease }) => {
  const status = page.getByRole('banner').getByRole('status');
  await page.clock.install();
  host.intercept = cutOff(/^engine.*wasm/);
  await page.goto('./?tool=impact');
  await expect(status).toContainText('Will retry');
  host.intercept = () => false;
  await page.clock.fastForward(15_000);
  await expect(status).toHaveText('Ready offline');

  await deleteCaches(page);
  host.intercept = cutOff(/^engine.*wasm/);
  await page.reload();
  await expect(status).toContainText('Will retry');
  host.intercept = () => false;
  await goOnline(page);
  await expect(status).toHaveText('Ready offline');
  host.intercept = cutOff(/./);
  await page.goto('./?tool=classify');
  await expectHeavyPageWorks(page);

  const first = await releaseOf(page);
  await expect(status).toHaveText('Ready offline');
  await deleteCaches(page);
  Object.assign(host, { root: nextRelease, intercept: () => false });
  await page.goto('./?tool=classify');
  await expect(page.locator('output[name=lost]')).toHaveText('7.9');
  expect(await releaseOf(page)).not.toBe(first);
});

test('after one visit, addresses never opened work with the server stopped', async ({ page, host }) => {
  await visit(page, './?tool=impact');
  expect(host.requests.filter((file) => file.startsWith('engine/')).toSorted()).toEqual([
    'engine/stockfish-19-lite-single.js',
    'engine/stockfish-19-lite-single.wasm',
  ]);
  await host.stop();

  await page.goto('./?tool=accuracy&best=25&excellent=15');
  await expect(page.locator('output[name=accuracy]')).toHaveText('96.3%');
  await expectHeavyPageWorks(page);
  await fileField(page).setInputFiles(WESTERN);
  await expect(page.getByText('Küçük, Ali').first()).toBeVisible();
  await expectStatus(page, 'done');
  await page.goto('./blog-example.html');
  await expect(page.locator('iframe').first().contentFrame().locator('output[name=label]')).toHaveText('Mistake');
});

test('an update keeps what was typed, and an open page keeps its own release', async ({ page, context, host, nextRelease }) => {
  await visit(page);
  const other = await context.newPage();
  await visit(other);
  const first = await releaseOf(page);
  await page.locator('form[name=impact] input[name=stage]').fill('0');
  await page.locator('input[name=best]').fill('half typed');

  await page.setViewportSize({ width: 320, height: 720 });
  const menu = await page.getByRole('navigation').boundingBox();

  host.root = nextRelease;
  host.requests.length = 0;
  expect(await lookForUpdate(page)).toBe('installed');
  expect(host.requests.filter((file) => file.startsWith('engine/'))).toEqual([]);
  expect(await releaseOf(page)).toBe(first);

  const update = page.getByRole('button', { name: 'Update' });
  await expect(update).toBeVisible();
  const offer = await update.locator('..').boundingBox();
  expect(await page.getByRole('navigation').boundingBox()).toEqual(menu);
  expect(offer.y + offer.height).toBeLessThanOrEqual(menu.y);
  await Promise.all([page.waitForEvent('load'), update.click()]);
  const second = await releaseOf(page);
  expect(second).not.toBe(first);
  await expect(page.locator('output[name=impact]')).toHaveText('24.3');
  await expect(page.locator('input[name=best]')).toHaveValue('half typed');

  // The new page has asked for a tidy-up by now, and the worker takes a second over it.
  await expect(page.getByText('Ready offline')).toBeVisible();
  await page.waitForTimeout(2000);
  const asked = [];
  other.on('request', (request) => asked.push(request.url()));
  await expectHeavyPageWorks(other);
  expect(asked.filter((url) => url.includes('-next'))).toEqual([]);
  await expect(other.getByRole('button', { name: 'Update' })).toBeVisible();
  expect(await storedReleases(page)).toEqual([first, second]);

  await other.goto('about:blank');
  await expect.poll(() => storedReleases(page)).toEqual([second]);
});

for (const [fault, intercept] of Object.entries({
  'is cut off halfway': cutOff(/heavy-next.*wasm/),
  'brings a wrong file': (file, response) => /light-next.*js/.test(file) && response.end('<h1>Hotel login</h1>'),
  'brings another release’s page': (file, response) => file === 'index.html' && response.end('<html data-release="0">'),
})) {
  test(`an update that ${fault} leaves the old release working`, async ({ page, host, nextRelease }) => {
    await visit(page);
    const first = await releaseOf(page);
    Object.assign(host, { root: nextRelease, intercept });
    expect(await lookForUpdate(page)).toBe('redundant');
    await expect(page.getByRole('button', { name: 'Update' })).toHaveCount(0);

    await host.stop();
    await page.goto('./?tool=classify');
    expect(await releaseOf(page)).toBe(first);
    await expect(page.locator('output[name=lost]')).toHaveText('7.9');
    await expectHeavyPageWorks(page);
    await expect.poll(() => storedReleases(page)).toEqual([first]);
  });
}

test('Chromium finds the app installable', async ({ host }, { outputDir }) => {
  // A private window, as other tests have, never offers to install.
  const profile = await chromium.launchPersistentContext(outputDir, launchOptions);
  const page = await profile.newPage();
  await visit(page, host.url);
  const devtools = await profile.newCDPSession(page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);

  const { icons, screenshots } = JSON.parse(data);
  for (const { src, sizes } of [...icons, ...screenshots, { src: 'icons/apple-touch-icon.png', sizes: '180x180' }]) {
    const png = await readFile(join('dist', src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  await profile.close();
});
