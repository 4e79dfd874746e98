// What only a real IndexedDB can show. The workflows themselves are tested in `src/app/tests`.

import { readFileSync } from 'node:fs';

import { download, expect, expectFinished, test } from './fixtures.js';
import * as library from './library-page.js';
import { backUp, count, goTo, heading, openLibrary, restore, rows } from './library-page.js';
import { button } from './review-page.js';
import { played } from './services.js';

const fixture = (name) => readFileSync(`tests/fixtures/library/${name}.json`, 'utf8');
const frozen = fixture('backup-v1');

/** Makes the page a tab of the release that wrote this database. Its connection is `window.database`. */
async function holdDatabase(page, version) {
  await page.goto('./licenses.txt');
  await page.evaluate(async (database) => {
    const request = indexedDB.open(database.name, database.version);
    request.addEventListener('upgradeneeded', () => {
      for (const [name, { indexes, rows: saved }] of Object.entries(database.stores)) {
        const store = request.result.createObjectStore(name);
        for (const [index, field] of Object.entries(indexes)) store.createIndex(index, field);
        for (const [key, value] of Object.entries(saved)) store.put(value, key);
      }
    });
    await new Promise((resolve) => request.addEventListener('success', resolve));
    window.database = request.result;
  }, JSON.parse(fixture(`database-v${version}`)));
}

/** The version that opens, or the name of the error. */
function openDatabase(page, version) {
  const open = (asked) =>
    new Promise((resolve) => {
      const request = indexedDB.open('blunderscope', asked);
      request.addEventListener('error', () => resolve(request.error.name));
      request.addEventListener('success', () => resolve(request.result.close() ?? request.result.version));
    });
  return page.evaluate(open, version);
}

async function expectFrozenLibrary(page) {
  await expect(count(page)).toHaveText('6 games');
  await expect(rows(page).filter({ hasText: 'Rival0' })).toContainText(/97%.*Tobin.*83%.*Lost/);
  expect(JSON.parse(await backUp(page)).games).toMatchObject(JSON.parse(frozen).games);
  await goTo(page, 'Practice');
  await expect(page.getByText('Tried so far: 1 of')).toBeVisible();
}

test('the first database is migrated once an older tab lets go, and that tab cannot write again', async ({ page, context }) => {
  const older = await context.newPage();
  await holdDatabase(older, 1);
  await openLibrary(page);
  await expect(page.getByRole('alert')).toContainText('Another tab has an older Blunderscope open');

  await older.evaluate(() => window.database.close());
  await expectFrozenLibrary(page);
  expect(await openDatabase(older, 1)).toBe('VersionError');
});

test('an upgrade that is cut off leaves the first database, which is migrated at the next visit', async ({ page, context }) => {
  await holdDatabase(page, 1);
  const cut = await context.newPage();
  await cut.addInitScript(() => {
    const { createObjectStore } = IDBDatabase.prototype;
    IDBDatabase.prototype.createObjectStore = function (name) {
      const store = createObjectStore.call(this, name);
      const spin = () => store.count().addEventListener('success', spin);
      spin();
      window.isUpgrading = true;
      return store;
    };
  });
  // As the first release does.
  await page.evaluate(() => window.database.addEventListener('versionchange', () => window.database.close()));
  await openLibrary(cut);
  await cut.waitForFunction(() => window.isUpgrading);
  await cut.close();

  expect(await openDatabase(page)).toBe(1);
  await openLibrary(page);
  await expectFrozenLibrary(page);
});

for (const [version, games] of [[2, 10], [3, 11]]) {
  test(`version ${version} of the database is migrated`, async ({ page }) => {
    await holdDatabase(page, version);
    await openLibrary(page);
    await expect(count(page)).toHaveText(`${games} games`);
    const migrated = fixture(`backup-v${version}`).replaceAll(`"version":${version}`, '"version":4');
    await expect.poll(async () => JSON.parse(await backUp(page)).games).toEqual(JSON.parse(migrated).games);
  });
}

test('the fourth database opens, and gives way to a later release', async ({ page }) => {
  await holdDatabase(page, 4);
  await openLibrary(page);
  await expect(count(page)).toHaveText('13 games');
  expect(await backUp(page)).toBe(fixture('backup-v4'));

  expect(await openDatabase(page, 99)).toBe(99);
  await button(page, 'Back up').click();
  await expect(page.getByRole('alert')).toContainText('newer Blunderscope. Reload to update.');
});

test('a backup restores around a record that cannot be read, and a refused file changes nothing', async ({ page }) => {
  const file = fixture('backup-with-one-unreadable-record');
  await openLibrary(page);
  await restore(page, file.slice(0, -500));
  await expect(page.getByRole('alert')).toHaveText('This backup is damaged or incomplete. Nothing was changed.');

  await restore(page, `\u{feff}${file}`);
  await expect(page.getByText(/Restored 5 games.*One record cannot be read, and is kept as it is: .* – Tobin/)).toBeVisible();
  await expect(count(page)).toHaveText('5 games');
  await expect(heading(page, '1 saved game cannot be read')).toBeVisible();
  await expectFinished(page, 'unreadable');
  const { bytes } = await download(page, page.getByRole('button', { name: /^Download the record/ }));
  expect(file).toContain(`\n${bytes}`);
  expect(JSON.parse(bytes).pgn).toContain('Tobin');
  await button(page, 'Export PGN').click();
  await expect(page.getByText(/One record cannot be read, so the file has its game as it was given/)).toBeVisible();
});

test('a page that is closed in the middle of a write leaves none of it', async ({ page, context }) => {
  await openLibrary(page);
  await library.addGames(page, [played(99)]);
  const before = await backUp(page);
  // After the third game, the page only keeps its transaction busy.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    let games = 0;
    IDBObjectStore.prototype.put = function (value, key) {
      if (this.name !== 'games' || ++games <= 3) return put.call(this, value, key);
      const spin = () => this.count().addEventListener('success', spin);
      spin();
      return { readyState: 'pending' };
    };
  });
  await restore(page, frozen);
  await expect(page.getByRole('progressbar', { name: 'Restoring' })).toHaveAttribute('value', '50');
  await page.close();

  const next = await context.newPage();
  await openLibrary(next);
  await expect(heading(next, 'Is this you?')).toBeVisible();
  await expect(count(next)).toHaveText('1 game');
  expect(await backUp(next)).toBe(before);
});
