import { readFileSync } from 'node:fs';

import { expect, test } from './fixtures.js';
import * as library from './library-page.js';
import { backUp, count, goTo, heading, openLibrary, restore, rows } from './library-page.js';
import { played } from './services.js';

const frozen = readFileSync(library.FROZEN_BACKUP, 'utf8');
const FROZEN_DATABASE = 'tests/fixtures/library/database-v1.json';

async function expectFrozenLibrary(page) {
  await expect(count(page)).toHaveText('6 games');
  await expect(rows(page).filter({ hasText: 'Rival0' })).toContainText(/97%.*Tobin.*83%.*Lost/);
  expect(JSON.parse(await backUp(page)).games).toEqual(JSON.parse(frozen).games);
  await goTo(page, 'Practice');
  await expect(page.getByText('Tried so far: 1 of')).toBeVisible();
}

test('the first version of the backup restores', async ({ page }) => {
  await openLibrary(page);
  await restore(page, frozen);
  await expectFrozenLibrary(page);
});

test('the first version of the database opens, and its summaries are made anew', async ({ page }) => {
  const database = JSON.parse(readFileSync(FROZEN_DATABASE, 'utf8'));
  // As if that release had scored differently, and had written one summary in another shape.
  const [first, ...others] = Object.values(database.stores.summaries.rows);
  first.summary = '{}';
  for (const row of others) row.summary = row.summary.replaceAll(/"accuracy":\d+/g, '"accuracy":1');

  await page.goto('./licenses.txt');
  await page.evaluate(async ({ name, version, stores }) => {
    const request = indexedDB.open(name, version);
    request.addEventListener('upgradeneeded', () => {
      for (const [storeName, { indexes, rows: saved }] of Object.entries(stores)) {
        const store = request.result.createObjectStore(storeName);
        for (const [index, field] of Object.entries(indexes)) store.createIndex(index, field);
        for (const [key, value] of Object.entries(saved)) store.put(value, key);
      }
    });
    await new Promise((resolve) => request.addEventListener('success', resolve));
    request.result.close();
  }, database);
  await openLibrary(page);
  await expect(count(page)).toHaveText('6 games');
  await expect(page.getByText('accuracy 1%')).toHaveCount(0);
  await expectFrozenLibrary(page);
});

test('restoring merges, and a file that is refused changes nothing', async ({ page }) => {
  await openLibrary(page);
  await library.addGames(page, [played(40), played(99)]);
  const before = await backUp(page);
  for (const [content, message] of [
    [frozen.slice(0, -500), 'damaged or incomplete'],
    [played(1).pgn, 'not a Blunderscope backup'],
    [frozen.replace('Rival2', 'Rival3'), 'damaged or incomplete'],
    [frozen.replace('"version":1', '"version":2'), 'made by a newer Blunderscope'],
    // The checksum passes over spaces, so this is met only after the other games have been written.
    [frozen.replace(/("best":"-?\d+) (?![^]*"best":"-?\d+ )/, '$1'), 'damaged or incomplete'],
  ]) {
    await restore(page, content);
    await expect(page.getByRole('alert')).toContainText(new RegExp(`${message}.* Nothing was changed.`));
    expect(await backUp(page)).toBe(before);
  }

  await restore(page, frozen);
  await expect(page.getByText('Restored 6 games. New to this library: 5 games.')).toBeVisible();
  await expect(count(page)).toHaveText('7 games');
  await expect(rows(page).filter({ hasText: 'Rival40' })).not.toContainText('Not reviewed');
  const merged = await backUp(page);
  await restore(page, frozen);
  await expect(page.getByText('New to this library: 0 games.')).toBeVisible();
  expect(await backUp(page)).toBe(merged);
});

test('a page that is closed in the middle of a write leaves none of it', async ({ page, context }) => {
  await openLibrary(page);
  await library.addGames(page, [played(99)]);
  const before = await backUp(page);
  // After the third game, the page only keeps its transaction busy.
  await page.evaluate(() => {
    const { get } = IDBObjectStore.prototype;
    let games = 0;
    IDBObjectStore.prototype.get = function (key) {
      if (this.name !== 'games' || ++games <= 3) return get.call(this, key);
      const spin = () => get.call(this, key).addEventListener('success', spin);
      spin();
      return {};
    };
  });
  await restore(page, frozen);
  await expect(page.getByRole('progressbar', { name: 'Restoring' })).toHaveAttribute('value', '50');
  await page.close();

  const next = await context.newPage();
  await openLibrary(next);
  await expect(heading(next, 'Which player are you?')).toBeVisible();
  await expect(count(next)).toHaveText('1 game');
  expect(await backUp(next)).toBe(before);
});
