import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { serve } from '../../build/serve.js';
import { expect, test as base } from './fixtures.js';

export const test = base.extend({
  /** `blog(html)` gives the address of the HTML as a post on a blog of another origin. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  blog: async ({}, use) => {
    const root = await mkdtemp(join(tmpdir(), 'blog-'));
    const blog = await serve({ root });
    await use(async (html) => {
      const head = html.startsWith('<!doctype') ? '' : '<!doctype html><meta charset="utf-8"><body style="margin:0">';
      await writeFile(join(root, 'index.html'), head + html);
      return blog.url;
    });
    await blog.stop();
    await rm(root, { recursive: true });
  },
  /** `publish(html)` opens such a post. */
  publish: ({ page, blog }, use) => use(async (html) => page.goto(await blog(html))),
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
