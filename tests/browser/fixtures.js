import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

import { serve } from '../../build/serve.js';

export { expect };

const AXE_SCRIPT = createRequire(import.meta.resolve('@axe-core/playwright')).resolve('axe-core/axe.min.js');
/** Describing every element that passes takes longer than checking it. */
const AXE_OPTIONS = { resultTypes: ['violations'] };

/** Every test has a host of its own, and fails on a crash, a panic or a breach of the security policy. */
export const test = base.extend({
  /** With `test.use({ hasEngine: false })` the engine's download never ends, which saves starting it. */
  hasEngine: [true, { option: true }],
  host: async ({ hasEngine }, use) => {
    const host = await serve();
    if (!hasEngine) host.intercept = (file) => file.startsWith('engine/');
    await use(host);
    await host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
  context: async ({ context }, use) => {
    // Tests run side by side, so each gets one engine unless its address has `workers=N`.
    await context.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 }));
    const faults = [];
    context.on('weberror', (fault) => faults.push(fault.error().message));
    context.on('console', (message) => {
      if (/panicked|Content Security Policy/.test(message.text())) faults.push(message.text());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const MARKUP = '"><img src=x onerror="document.title=1" id=planted><script>document.title=1</script>';

async function axeViolations(page) {
  // The builder reaches into frames, but loads axe twice for each run.
  if (page.frames().length > 1) return (await new AxeBuilder({ page }).options(AXE_OPTIONS).analyze()).violations;
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${await readFile(AXE_SCRIPT)};0`);
  return page.evaluate(async (options) => (await window.axe.run(options)).violations, AXE_OPTIONS);
}

export async function expectAccessible(page) {
  const violations = await axeViolations(page);
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect(found).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  expect(overflow).toBe(0);
}

/** Checks the open page on a light phone and a dark desktop. With SCREENSHOTS=folder, saves all four looks. */
export async function expectFinished(page, name) {
  for (const [width, colorScheme, isChecked] of [
    [360, 'light', true],
    [360, 'dark', false],
    [1280, 'light', false],
    [1280, 'dark', true],
  ]) {
    if (!isChecked && !process.env.SCREENSHOTS) continue;
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${width}-${colorScheme}.png`, fullPage: true });
    }
    if (isChecked) {
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    }
  }
}

/** Clicks the button, and gives the name and the bytes of what it saves. */
export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** Clicks the button, and gives what it copies. */
export async function copied(page, button) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await button.click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe('');
  return read();
}
