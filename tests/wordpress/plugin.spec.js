import { existsSync, readFileSync } from 'node:fs';

import { expectSnug } from '../browser/blog.js';
import { copied, expect, test as base } from '../browser/fixtures.js';
import { button, FROZEN_LINK, shareItem } from '../browser/review-page.js';
import { startWordpress } from './site.js';

const test = base.extend({
  blog: async ({ context }, use) => {
    const blog = await startWordpress();
    await context.route((url) => url.hostname !== '127.0.0.1', (route) => route.abort());
    await use(blog);
    const logged = existsSync(blog.log) ? readFileSync(blog.log, 'utf8') : '';
    await blog.stop();
    expect(logged).not.toContain('blunderscope');
  },
});

async function logIn(page, blog, name) {
  await page.context().clearCookies();
  await page.request.get(`${blog.url}/wp-login.php`);
  await page.request.post(`${blog.url}/wp-login.php`, { form: { log: name, pwd: 'password' } });
}

async function install(page, blog, address) {
  await logIn(page, blog, 'admin');
  await page.goto(`${blog.url}/wp-admin/plugin-install.php?tab=upload`);
  await page.locator('#pluginzip').setInputFiles('dist/blunderscope-wordpress.zip');
  await button(page, 'Install Now').click();
  await page.getByRole('link', { name: 'Activate Plugin' }).click();
  await expect(page.getByText('Plugin activated.')).toBeVisible();
  await page.goto(`${blog.url}/wp-admin/options-writing.php`);
  await page.getByLabel('Blunderscope’s address').fill(`${address}es.html?tool=impact`);
  await button(page, 'Save Changes').click();
  await expect(page.getByLabel('Blunderscope’s address')).toHaveValue(address);
}

test('an author who may not write HTML embeds with the block and the shortcode, and can frame no other site', async ({ page, blog, host }) => {
  await page.goto(`./?tool=review#${FROZEN_LINK}`);
  const link = await copied(page, await shareItem(page, 'Copy link'));
  await (await shareItem(page, 'Embed options…')).click();
  await page.getByLabel('Caption').fill('Greed [part 1] & "after"');
  await page.locator('select[name=lang]').selectOption('de');
  const shortcode = await copied(page, button(page, 'Copy shortcode'));

  await install(page, blog, host.url);
  await logIn(page, blog, 'author');
  await page.goto(`${blog.url}/wp-admin/post-new.php`);
  await page.waitForFunction(() => window.wp?.data?.select('core/editor')?.getCurrentPostId() && document.querySelector('.components-modal__frame'));
  await page.keyboard.press('Escape');
  await page.evaluate((texts) => {
    const { createBlock } = wp.blocks;
    const blocks = [createBlock('blunderscope/embed'), ...texts.map((text) => createBlock('core/shortcode', { text }))];
    wp.data.dispatch('core/block-editor').insertBlocks([...blocks, createBlock('core/html', { content: '<script>window.planted = 1</script>' })]);
  }, [
    shortcode,
    '[blunderscope url="https://other.example/?tool=accuracy&best=30&blunder=2&onclick=planted" accent="8b1a1a" style="position:fixed"]',
    '[blunderscope url="javascript:planted"]',
  ]);
  const editor = page.frame('editor-canvas') ?? page;
  await editor.getByLabel('Blunderscope link').fill(link.replace('#', '&ply=7#'));
  await expect(editor.frameLocator('iframe[title=Preview]').locator('.current-move h2')).toContainText('4.Nxe5');
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/wordpress-editor.png` });
  const post = await page.evaluate(async () => {
    await wp.data.dispatch('core/editor').editPost({ title: 'A trap', status: 'publish' });
    await wp.data.dispatch('core/editor').savePost();
    return wp.data.select('core/editor').getPermalink();
  });
  await page.goto(post);
  await expect(page.locator('.blunderscope-problem')).toHaveText(/this is not the link of a review/);

  await page.context().clearCookies();
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(post);
  await expect(page.locator('blunder-scope')).toHaveCount(3);
  await expect(page.locator('.blunderscope-problem, blunder-scope[style], [onclick]')).toHaveCount(0);
  expect(await page.evaluate(() => window.planted)).toBeUndefined();
  for (const [nth, [selector, text]] of [['.current-move h2', '4.Nxe5'], ['.shared', /^Greed \[part 1\] & "after".*5…Dxg2/], ['output[name=accuracy]', '93.8%']].entries()) {
    const frame = page.frameLocator('iframe').nth(nth);
    await page.locator('iframe').nth(nth).scrollIntoViewIfNeeded();
    await expect(frame.locator(selector)).toContainText(text);
    await expect(frame.locator('body')).toHaveCSS('background-color', 'rgb(253, 246, 227)');
    expect(await page.locator('iframe').nth(nth).getAttribute('src')).toContain(host.url);
    await expectSnug(frame);
  }
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/wordpress-post.png`, fullPage: true });
});
