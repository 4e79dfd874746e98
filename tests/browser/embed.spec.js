import { readFile, writeFile } from 'node:fs/promises';

import { bundleLoader } from '../../build/bundle.js';
import { expectSnug, overflowOf, test } from './blog.js';
import { MARKUP, copied, download, expect, expectAccessible, expectFinished } from './fixtures.js';

const script = (host) => `<script src="${host.url}embed.js" async></script>`;
const framesOf = (page) => [0, 1].map((at) => page.locator('blunder-scope iframe').nth(at).contentFrame());

test.use({ viewport: { width: 340, height: 800 } });

test.describe('with service workers allowed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the example post fits on a blog of another origin, and leaves no trace', async ({ page, host, publish }) => {
    await page.clock.install();
    const post = await readFile('dist/blog-example.html', 'utf8');
    await publish(post.replace('<script src="embed.js" async></script>', script(host).repeat(2)).replaceAll('href="./', `href="${host.url}`));
    const entries = await page.evaluate(() => history.length);
    const [label, accuracy] = framesOf(page);
    for (const frame of [label, accuracy]) {
      await frame.owner().scrollIntoViewIfNeeded();
      await frame.locator('form').waitFor();
      await expectSnug(frame);
    }
    await expect(label.locator('output[name=label]')).toHaveText('Mistake');
    await expect(accuracy.locator('html')).toHaveAttribute('data-theme', 'dark');
    await expect(accuracy.getByRole('navigation')).toHaveCount(0);
    expect(await page.evaluate(() => document.activeElement.tagName)).toBe('BODY');
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/blog.png`, fullPage: true });

    const height = async () => (await accuracy.owner().boundingBox()).height;
    const closed = await height();
    await accuracy.getByText('The working').click();
    await expect.poll(height).toBeGreaterThan(closed);
    await expectSnug(accuracy);
    await accuracy.getByText('The working').click();
    await expect.poll(height).toBe(closed);

    await accuracy.locator('input[name=blunder]').fill('0');
    await expect(accuracy.locator('output[name=accuracy]')).toHaveText('85.0%');
    await expect(accuracy.getByRole('link')).toHaveAttribute('href', /tool=accuracy.*blunder=0$/);

    await page.clock.runFor(10_000);
    const stored = await accuracy.locator('html').evaluate(async () => [
      localStorage.length,
      sessionStorage.length,
      document.cookie.length,
      (await indexedDB.databases()).length,
      (await caches.keys()).length,
      (await navigator.serviceWorker.getRegistrations()).length,
    ]);
    expect(stored).toEqual([0, 0, 0, 0, 0, 0]);
    expect(await page.evaluate(() => history.length)).toBe(entries);
    expect(host.requests.filter((file) => !/^(embed\.js|index\.html|assets\/light-.*)$/.test(file))).toEqual([]);
  });
});

test('an embed follows its attributes, and heeds neither the host’s styles nor strangers', async ({ page, host, publish }) => {
  await publish(`${script(host)}
    <style>iframe { display: none !important } blunder-scope { display: inline !important; height: 9px !important; overflow: hidden !important }</style>
    <blunder-scope tool="Impact"></blunder-scope><blunder-scope tool="classify" top theme="Dark"></blunder-scope>`);
  const [impact, label] = framesOf(page);
  await expect(impact.locator('output[name=impact]')).toHaveText('169.8');
  await expect(impact.owner()).toHaveAttribute('title', /Blunder impact/);
  await expect(impact.owner()).toHaveAttribute('loading', 'lazy');
  const entries = await page.evaluate(() => history.length);

  const element = page.locator('blunder-scope').first();
  await element.evaluate((first) => first.setAttribute('stage', '0'));
  await expect(impact.locator('output[name=impact]')).toHaveText('24.3');
  await expectSnug(impact);
  expect(await page.evaluate(() => history.length)).toBe(entries);

  const box = await element.boundingBox();
  expect(box).toEqual(await impact.owner().boundingBox());
  await label.owner().scrollIntoViewIfNeeded();
  await expect(label.locator('input[name=top]')).toBeChecked();
  await expect(label.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expectSnug(label);
  await page.evaluate(() => postMessage({ type: 'blunderscope:height', height: 40 }, '*'));
  await label.locator('html').evaluate(() => parent.postMessage({ type: 'blunderscope:height', height: 50 }, '*'));
  await expect(label.owner()).toHaveCSS('height', '50px');
  expect((await element.boundingBox()).height).toBe(box.height);
});

test('a copy of the loader on the blog finds the app', async ({ page, host, publish }) => {
  const [unaware, aware] = await Promise.all(['', host.url].map(bundleLoader));
  const asFile = (code) => `<script src="data:text/javascript,${encodeURIComponent(code)}"></script>`;
  const inlined = (code) => `<script>var before = 1\n${code}\nafter = 2</script>`;
  const old = '<blunder-scope tool="impact"><a href="elsewhere.html?page=1">The game</a></blunder-scope>';
  const linked = `<blunder-scope tool="impact"><a href="${host.url}?tool=impact">Impact</a></blunder-scope>`;
  const astray = script(host) + old + linked.replace(host.url, `${host.url}moved/`);
  for (const post of [asFile(unaware) + linked, inlined(unaware) + old + linked, asFile(aware) + old, astray]) {
    await publish(post);
    await expect(framesOf(page)[0].locator('output[name=impact]')).toHaveText('169.8');
  }
  await publish(inlined(unaware) + old);
  await expect(page.getByText('cannot find Blunderscope')).toBeVisible();
  await publish(linked);
  await expect(page.getByRole('link')).toBeVisible();
});

test('markup in every attribute stays text', async ({ page, host, publish }) => {
  await publish(`${script(host)}<blunder-scope tool="impact"></blunder-scope><blunder-scope></blunder-scope>`);
  await page.locator('blunder-scope').evaluateAll(([first, second], markup) => {
    for (const name of ['before', 'after', 'stage', 'minutes', 'rating', 'theme', 'title']) first.setAttribute(name, markup);
    for (const name of ['tool', 'review', 'puzzle', 'caption']) second.setAttribute(name, markup);
  }, MARKUP);
  const [impact, review] = framesOf(page);
  await expect(impact.locator('input[name=rating]')).toHaveValue(MARKUP);
  await expect(impact.owner()).toHaveAttribute('title', MARKUP);
  await review.owner().scrollIntoViewIfNeeded();
  await review.locator('[data-review=failed]').waitFor();
  for (const frame of page.frames()) await expect(frame.locator('#planted')).toHaveCount(0);
});

// Each with the longest sentences that its calculator has.
for (const [tool, query, [field, typed], output, result] of [
  ['impact', 'before=-1.5&after=M3&stage=0.9&rating=1200', ['minutes', '0:30'], 'impact', '1640.9'],
  ['accuracy', 'best=25', ['excellent', '15'], 'accuracy', '96.3%'],
  ['classify', 'before=-0.8&top=1', ['after', '1.35'], 'lost', '19.5'],
]) {
  test(`both snippets of ${tool} follow the preview, and work when pasted`, async ({ page, publish }) => {
    await page.goto(`./?tool=${tool}&${query}`);
    const embed = page.getByRole('button', { name: 'Embed' });
    await embed.click();
    const entries = await page.evaluate(() => history.length);
    const preview = page.getByTitle('Preview').contentFrame();
    const input = preview.locator(`input[name=${field}]`);
    await input.fill(typed);
    await expect(page.getByLabel('Script, which')).toHaveValue(new RegExp(`${field}="${typed}"`));
    await page.getByLabel('Theme').focus();
    await page.getByLabel('Theme').selectOption('Dark');
    await expect(preview.locator('html')).toHaveAttribute('data-theme', 'dark');
    await expect(preview.locator(`output[name=${output}]`)).toHaveText(result);
    expect(await page.evaluate(() => history.length)).toBe(entries);
    const element = await copied(page, page.getByRole('button', { name: 'Copy script' }));
    const plain = await copied(page, page.getByRole('button', { name: 'Copy frame' }));
    if (tool === 'impact') await expectFinished(page, 'embed-dialog');
    await (tool === 'impact' ? page.keyboard : input).press('Escape');
    await expect(embed).toBeFocused();

    await publish(plain + element);
    for (const frame of [page.locator('body > iframe').contentFrame(), framesOf(page)[0]]) {
      await frame.owner().scrollIntoViewIfNeeded();
      await expect(frame.locator(`output[name=${output}]`)).toHaveText(result);
      await expect(frame.locator('html')).toHaveAttribute('data-theme', 'dark');
    }
    for (const width of [300, 800]) {
      await page.setViewportSize({ width, height: 800 });
      await page.locator('body > iframe').scrollIntoViewIfNeeded();
      await expect.poll(() => overflowOf(page.locator('body > iframe').contentFrame())).toEqual([0, 0]);
    }
  });
}

test('an embed is accessible', async ({ page }) => {
  await page.goto('./?tool=classify&embed=1');
  await page.locator('form').waitFor();
  await expectAccessible(page);
});

for (const [tool, words, [colour, least]] of [
  ['impact', 'Blunder impact: 169.8 · Serious', ['31,102,193', 1000]],
  ['accuracy', 'Weighted accuracy: 98.8% · Elite', ['29,124,9', 7000]],
  ['classify', '7.9 points lost', ['31,102,193', 1000]],
]) {
  test(`${tool} can be taken away as a picture and as text`, async ({ page, host }) => {
    await page.goto(`./?tool=${tool}`);
    const text = await copied(page, page.getByRole('button', { name: 'Copy result' }));
    expect(text).toContain(words);
    expect(text).toContain(`${host.url}?tool=${tool}`);

    const { name, bytes } = await download(page, page.getByRole('button', { name: 'Download image' }));
    if (process.env.SCREENSHOTS) await writeFile(`${process.env.SCREENSHOTS}/${name}`, bytes);
    const picture = await page.evaluate(async ([base64, wanted]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      // The chart lies between the text and the credit.
      const { data } = canvas.getImageData(0, image.height - 640, image.width, 560);
      let matching = 0;
      for (let at = 0; at < data.length; at += 4) matching += data.subarray(at, at + 3).join() === wanted;
      return { width: image.width, matching };
    }, [bytes.toString('base64'), colour]);
    expect([name, picture.width]).toEqual([`blunderscope-${tool}.png`, 760]);
    expect(picture.matching).toBeGreaterThan(least);
  });
}
