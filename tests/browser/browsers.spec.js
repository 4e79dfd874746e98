// The main paths outside Chromium.

import { launch } from 'puppeteer-core';

import { test as base } from './blog.js';
import { BARE_OPERA } from './engine-page.js';
import { expect } from './fixtures.js';
import { FROZEN_LINK } from './review-page.js';
import { hasWebKit, withWebKit } from './webkit.js';

/** WebDriver's code for it. */
const END_KEY = '\uE010';

const THIS_MOVE = '[aria-label="This move"]';

/** The Opera Game's JSON at Standard effort. It uses only what the pages of all three drivers have. */
async function review(page, site, workers) {
  await page.goto(`${site}?tool=review&workers=${workers}`);
  await page.waitForSelector('[data-review=idle]');
  await page.$eval('[name=pgn-text]', (field, text) => {
    field.value = text;
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }, BARE_OPERA);
  await page.waitForSelector('[data-review=done]', { timeout: 60_000 });
  return downloadedJson(page);
}

function downloadedJson(page) {
  return page.evaluate(() => new Promise((resolve) => {
    // Takes the file on its way to the download.
    URL.createObjectURL = (blob) => (resolve(blob.text()), '#');
    HTMLAnchorElement.prototype.click = () => {};
    const button = (name) => [...document.querySelectorAll('button')].find((it) => it.textContent.trim() === name);
    const download = () => (button('Download JSON') ? button('Download JSON').click() : setTimeout(download, 50));
    button('Share').click();
    download();
  }));
}

async function reviewInChromium(browser, host) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const json = await review(page, host.url, 2);
  expect(page.workers()).toHaveLength(2);
  expect(JSON.parse(json).games[0].moves.filter(({ label }) => label)).toHaveLength(33);
  await page.close();
  return json;
}

let reviewed;

const test = base.extend({
  // A fixture of the worker's scope would put these long tests last, with nothing to run beside them.
  chromiumJson: async ({ browser, host }, use) => use((reviewed ??= await reviewInChromium(browser, host))),
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  webkit: ({}, use, testInfo) => withWebKit(use, testInfo),
});

// In one worker, so that Chromium reviews the game once.
test.describe.configure({ mode: 'default' });

test('Firefox with three workers gives the JSON of Chromium with two', async ({ host, chromiumJson }) => {
  const firefox = await launch({ browser: 'firefox', executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr' });
  const json = await review(await firefox.newPage(), host.url, 3).finally(() => firefox.close());
  expect(json).toBe(chromiumJson);
});

test.describe('WebKit', () => {
  test.skip(!hasWebKit, 'It needs WebKitWebDriver and xvfb-run, which only Linux has.');

  test('with one worker it gives the same JSON, and reopens the game from the library', async ({ webkit, host, chromiumJson }) => {
    expect(await review(webkit, host.url, 1)).toBe(chromiumJson);
    await webkit.evaluate(() => sessionStorage.clear());
    await webkit.goto(`${host.url}?tool=library`);
    expect(await webkit.text('.saved-game')).toContain('Morphy');
    await webkit.click('.saved-game');
    await webkit.waitForSelector('[data-review=done]');
    expect(await downloadedJson(webkit)).toBe(chromiumJson);
  });

  test('the calculators, a link and an embed work', async ({ webkit, host, blog }) => {
    await webkit.goto(host.url);
    await webkit.type('form[name=impact] input[name=minutes]', `${END_KEY}:30`);
    await expect.poll(() => webkit.text('output[name=impact]')).toBe('161.5');
    expect(await webkit.text('form[name=impact] svg')).toContain('161.5');
    expect([await webkit.text('output[name=accuracy]'), await webkit.text('output[name=lost]')]).toEqual(['98.8%', '7.9']);

    await webkit.goto(`${host.url}?tool=review#${FROZEN_LINK}`);
    expect(await webkit.text('.reason')).toContain('5…Qxg2 wins a queen and a pawn');
    await webkit.click('.move-list [data-ply="13"]');
    await expect.poll(() => webkit.text(THIS_MOVE)).toContain('allows a smothered mate in 1');

    await webkit.goto(await blog(`<script src="${host.url}embed.js" async></script><blunder-scope review="${FROZEN_LINK}"></blunder-scope>`));
    await webkit.enterFrame(await webkit.$eval('blunder-scope', (embed) => embed.shadowRoot.querySelector('iframe')));
    expect(await webkit.text(THIS_MOVE)).toContain('5.Nxf7');
    await expect.poll(() => webkit.evaluate(() => Math.ceil(document.body.getBoundingClientRect().height) - innerHeight)).toBe(0);
  });
});
