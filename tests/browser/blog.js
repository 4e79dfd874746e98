import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { serve } from '../../build/serve.js';
import { expect, test as base } from './fixtures.js';

/** `publish(html)` opens the HTML as a post on a blog of another origin. */
export const test = base.extend({
  publish: async ({ page }, use) => {
    const root = await mkdtemp(join(tmpdir(), 'blog-'));
    const blog = await serve({ root });
    await use(async (html) => {
      const head = html.startsWith('<!doctype') ? '' : '<!doctype html><meta charset="utf-8"><body style="margin:0">';
      await writeFile(join(root, 'index.html'), head + html);
      await page.goto(blog.url);
    });
    await blog.stop();
    await rm(root, { recursive: true });
  },
});

/** How far a frame's content reaches past its right and bottom edges. */
export function overflowOf(frame) {
  return frame.locator('html').evaluate((root) => [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight]);
}

/** The frame is exactly as tall as its content. */
export async function expectSnug(frame) {
  await expect.poll(() => frame.locator('body').evaluate((body) => Math.ceil(body.getBoundingClientRect().height) - innerHeight)).toBe(0);
  expect(await overflowOf(frame)).toEqual([0, 0]);
}
