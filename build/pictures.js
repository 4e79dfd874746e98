// Redraws the icons from icon.svg, and the screenshots from the site in dist/.

import { readFile } from 'node:fs/promises';

import { launchChromium } from './chromium.js';
import { serve } from './serve.js';

const browser = await launchChromium();
const host = await serve();
const page = await browser.newPage({ serviceWorkers: 'block' });
const icon = await readFile('public/icons/icon.svg', 'utf8');

/**
 * @param {string} name @param {number} size
 * @param {number} [margin] Percent. Given, the icon fills its square, for a system that cuts its own shape.
 */
async function drawIcon(name, size, margin) {
  const backdrop = margin === undefined ? 'none' : icon.match(/fill="(#\w+)"/)?.[1];
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="margin:${margin ?? 0}%;overflow:hidden;background:${backdrop}">${icon}`);
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}

/** @param {string} name @param {string} query @param {number} width @param {number} height @param {number} [zoom] */
async function photograph(name, query, width, height, zoom = 1) {
  const viewport = { width: Math.round(width / zoom), height: Math.round(height / zoom) };
  const shot = await browser.newPage({ viewport, deviceScaleFactor: zoom, serviceWorkers: 'block' });
  await shot.goto(host.url + query);
  if (query.includes('review')) {
    await shot.getByRole('button', { name: 'Immortal' }).click();
    await shot.locator('[data-review=done]').waitFor();
    await shot.keyboard.press('p');
    // The pieces slide to their squares.
    await shot.waitForTimeout(1000);
  } else {
    await shot.locator('form svg').last().waitFor();
    await shot.waitForLoadState('networkidle');
  }
  await shot.screenshot({ path: `public/pictures/${name}.png` });
}

await drawIcon('icon-192', 192);
await drawIcon('icon-512', 512);
await drawIcon('maskable-512', 512, 10);
await drawIcon('apple-touch-icon', 180, 4);
await photograph('wide', '', 1280, 1020);
await photograph('narrow', '?tool=impact', 390, 844);
await photograph('review', '?tool=review', 1280, 1020);
await photograph('preview', '', 1200, 630, 0.64);

await browser.close();
await host.stop();
