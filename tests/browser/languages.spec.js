import { readFileSync } from 'node:fs';

import { compileMessages } from '../../build/languages.js';
import { test } from './blog.js';
import { expectLive } from './calculator-page.js';
import { copied, download, expect, expectFinished } from './fixtures.js';
import { restore } from './library-page.js';
import { ANALYSED_BLITZ, expectStatus, FROZEN_LINK, moveInList, paste, pgnField, square } from './review-page.js';

const HOMEWORK = readFileSync('tests/fixtures/homework-v1.txt', 'utf8').trim();
const RESULT = readFileSync('tests/fixtures/homework-result-v1.txt', 'utf8').trim();
const BACKUP = readFileSync('tests/fixtures/library/backup-v4.json', 'utf8');

const html = (page) => page.locator('html');
const menuLink = (page, tool) => page.locator(`nav a[href*=${tool}]`);

test.use({ hasEngine: false });

test.describe('in a Mexican browser', () => {
  test.use({ locale: 'es-MX' });

  test('the app follows the browser, then the choice, and an address outranks both', async ({ page, host }) => {
    await page.goto('./');
    await expect(menuLink(page, 'library')).toHaveText('Biblioteca');
    await expect(page.locator('output[name=accuracy]')).toHaveText('98,8\u00a0%');
    expect(host.requests.filter((file) => file.includes('/text-')).join()).toMatch(/^[^,]*es-light.txt$/);

    await page.locator('.settings-button').click();
    await page.locator('select[name=lang]').selectOption('Deutsch');
    await expect(html(page)).toHaveAttribute('lang', 'de');
    await expect(page.locator('select[name=lang]')).toBeFocused();
    await page.goto('./?lang=RU');
    await menuLink(page, 'library').click();
    await expect(page.locator('#heavy h1:visible')).toHaveText('База');
    await page.goto('./?lang=xx');
    await expect(menuLink(page, 'library')).toHaveText('Sammlung');
    await page.getByRole('link', { name: 'English' }).click();
    await expect(menuLink(page, 'library')).toHaveText('Library');
    await page.goBack();
    await expect(menuLink(page, 'library')).toHaveText('Sammlung');
  });

  test('the element follows the page that it stands in, and a plain frame stays English', async ({ page, host, publish }) => {
    await publish(`<!doctype html><html lang="fr-CA"><meta charset="utf-8"><script src="${host.url}embed.js"></script>
      <blunder-scope review="${FROZEN_LINK}"></blunder-scope>
      <div lang="it"><blunder-scope tool="impact"></blunder-scope></div>
      <blunder-scope lang="de" tool="impact"></blunder-scope>
      <iframe src="${host.url}?tool=impact&embed=1" sandbox="allow-scripts allow-same-origin"></iframe>`);
    const frames = ['[review] iframe', '[lang=it] iframe', '[lang=de] iframe', 'iframe[sandbox]'].map((it) => page.locator(it));
    for (const [nth, code] of ['fr', 'en', 'de', 'en'].entries()) {
      await frames[nth].scrollIntoViewIfNeeded();
      await expect(html(frames[nth].contentFrame())).toHaveAttribute('lang', code);
    }
    await expect(frames[0].contentFrame().locator('.reason')).toContainText('5…Dxg2');
    await expect(frames[0]).toHaveAttribute('title', /partie/i);
    await expect(frames[0].contentFrame().locator('.embed-credit a')).toHaveAttribute('href', /^\.\/\?tool=review&lang=fr#/);
  });
});

for (const code of ['de', 'es', 'fr', 'ru']) {
  test(`${code}: the calculators show before any binary, and then follow a keystroke`, async ({ page, host }) => {
    host.intercept = (file) => file.endsWith('.wasm');
    await page.goto(`./${code}.html`, { waitUntil: 'domcontentloaded' });
    await expect(page.locator('output[name=impact]')).toHaveText('169,8');
    await expect(page.locator('form .chart svg')).toHaveCount(3);
    const drawn = await page.locator('main').innerText();
    host.intercept = () => false;
    await page.reload();
    await expectLive(page);
    expect(await page.locator('main').innerText()).toBe(drawn);
    await expectFinished(page, `home-${code}`);
    await page.locator('form[name=impact] [name=minutes]').fill('5,5');
    await expect(page.locator('output[name=impact]')).toHaveText('161,5');
    await menuLink(page, 'review').click();
    await expect(page).toHaveURL(`${host.url}?tool=review&lang=${code}`);
    await paste(page, ANALYSED_BLITZ);
    await moveInList(page, 9).click();
    await expectFinished(page, `review-${code}`);
  });
}

test('a page that cannot start says so in the reader’s language', async ({ page, host }) => {
  host.intercept = (file, response) => file.endsWith('.wasm') && Boolean(response.writeHead(404).end());
  await page.goto('./?tool=impact&lang=ru');
  await expect(page.getByRole('status')).toHaveText(/^[^a-z]*Blunderscope[^a-z]{40,}$/);
});

test('JSON, PGN and addresses are the same in every language and notation', async ({ page }) => {
  async function exports(query) {
    await page.goto('about:blank');
    await page.goto(`./?tool=review${query}#${FROZEN_LINK}`);
    await expectStatus(page, 'done');
    const found = [];
    for (const name of [/JSON/, /PGN/]) {
      await page.locator('.menu > button').click();
      found.push((await download(page, page.getByRole('button', { name }))).bytes.toString());
    }
    await page.locator('.menu > button').click();
    found.push(await copied(page, page.locator('.menu-list button').first()));
    return [...found, await page.locator('#heavy a[href^="./?"]').evaluateAll((links) => links.map((it) => it.search))];
  }
  const english = await exports('');
  expect(await exports('&lang=ru')).toEqual(english);
  await expect(moveInList(page, 9)).toContainText('Кxf7');
  expect(await exports('&lang=fr&notation=figurines')).toEqual(english);
  await expect(moveInList(page, 9)).toContainText('♘xf7');
});

test('moves are typed in the language’s letters', async ({ page }) => {
  await page.goto('./?tool=analysis&lang=fr&moves=e2e4+e7e5');
  await page.locator('input[name=move]:visible').fill('Re2 Cf6');
  await page.keyboard.press('Enter');
  await expect(square(page, 'e2')).toHaveAccessibleName(/roi blanc/i);
  await expect(page.locator('.move-list')).toContainText(/Re2.*Cf6/);
});

/** Every word in plain letters that the page shows, draws or says. */
function plainWords(page) {
  return page.evaluate(() => {
    const spoken = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder', 'alt', 'label'];
    const texts = [...document.querySelectorAll('body *:not(noscript, textarea, iframe, [lang])')].flatMap((element) => [
      ...spoken.map((name) => element.getAttribute(name) ?? ''),
      ...[...element.childNodes].filter((it) => it.nodeType === Node.TEXT_NODE).map((it) => it.data),
    ]);
    return [...new Set([document.title, ...texts].join(' ').split(/[^\p{L}\d]+/u))].filter((word) => /^[A-Z]?[a-z]{2,}$/.test(word));
  });
}

/** The innermost elements whose content reaches out of them. */
function overflowing(page) {
  return page.locator(':is(a, button, h1, h2, label, th, p, div, fieldset, section, dialog):visible').evaluateAll((all) =>
    all
      .filter((it) => !it.closest('.visually-hidden, .board, .graph') && getComputedStyle(it).textOverflow !== 'ellipsis')
      .filter((it) => it.scrollWidth > it.clientWidth + 2 && it.clientWidth > 0 && getComputedStyle(it).overflowX !== 'auto')
      .filter((it, _, found) => !found.some((other) => other !== it && it.contains(other)))
      .map((it) => it.outerHTML.slice(0, 160)),
  );
}

test('in a made-up language that is 40% longer, no English is left and nothing overflows a phone', async ({ page, host }) => {
  const catalog = compileMessages().pseudo.join('\n');
  host.intercept = (file, response) => file.startsWith('engine/') || (/\/de-\w+\.txt$/.test(file) && Boolean(response.end(catalog)));
  await page.addInitScript(() => location.host && localStorage.setItem('blunderscope.preferences.v1', 'lang=de&notation=figurines'));
  await page.setViewportSize({ width: 360, height: 720 });
  // Names of products, and what the games and links themselves say.
  const given = `Blunderscope Stockfish Lite Cburnett Celtic Fantasy Spatial Lichess Chess com Deutsch English
    Morphy Paul Duke of Brunswick and Count Isouard Anderssen Adolf Kieseritzky Lionel Dufresne Jean
    Velden Mara Okoru Tobin Club blitz known trap Greedy losing Italian Game Blackburne Gambit
    Anna Ben anna ben Week Checks first too Free pieces Queen King Pawn Wayward Attack Mengarini Opening Evans Defense
    Accepted Bishop Bryan Countergambit Philidor`;
  const allowed = new Set(given.split(/\s+/));

  const faults = [];
  async function check(name) {
    await expect(page.locator(':is(dialog, .menu-list) .splash')).toHaveCount(0);
    await page.locator('details').evaluateAll((all) => all.forEach((it) => (it.open = true)));
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/pseudo-${name}.png`, fullPage: true });
    const english = (await plainWords(page)).filter((word) => !allowed.has(word)).join(' ');
    const sideways = await html(page).evaluate((it) => it.scrollWidth - it.clientWidth);
    faults.push(...[english, ...(await overflowing(page)), sideways].filter(Boolean).map((it) => `${name}: ${it}`));
  }
  async function open(address, ready) {
    await page.goto('about:blank');
    await page.goto(`./${address}`);
    await expect(page.locator(`${ready}:visible`).first()).toBeVisible();
    await check(address.split('#')[0].replace(/\W+/g, '-'));
  }
  async function inDialog(name, opener) {
    await opener.click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await check(name);
    await page.keyboard.press('Escape');
  }

  await open('', '.calculator');
  await inDialog('settings', page.locator('.settings-button'));
  await open('?tool=accuracy&rating=1300&total=99&best=x', '.calculator');
  await inDialog('embed', page.locator('.calculator .actions button').last());
  await open('?tool=review', '[data-review=idle]');
  await pgnField(page).fill('1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf3 4. d3');
  await expect(page.locator('.repair')).toBeVisible();
  await check('repair');
  await open(`?tool=review&ply=9#${FROZEN_LINK}`, '.reason');
  await page.locator('.menu > button').click();
  await check('share');
  await open(`?tool=review&embed=1&lang=de#${FROZEN_LINK}`, '.reason');
  await open(`?tool=review&embed=1&lang=de&puzzle=7#${FROZEN_LINK}`, '.board');
  await open('?tool=analysis', '.board');
  await open('?tool=play', '.board');
  await open('?tool=library', 'h1');
  await restore(page, BACKUP);
  await expect(page.locator('.backup-outcome:not(:has(progress)) .notice')).toBeVisible();
  await open('?tool=library', '.saved-game');
  await open('?tool=practice', '.practice .card');
  await open('?tool=practice&drill=all', '.exercise');
  await open('?tool=insights', '.tiles');
  await open('?tool=openings', '.opening-moves');
  await open('?tool=homework', '.exercise-choices');
  await open(`?tool=players#${RESULT}`, '#heavy .card');
  await open(`?tool=homework#${HOMEWORK}`, '.solver button');
  await open(`?tool=homework&at=1#${HOMEWORK}`, '.board');
  await open(`?tool=homework&print=1#${HOMEWORK}`, '.board');
  expect(faults).toEqual([]);
});
