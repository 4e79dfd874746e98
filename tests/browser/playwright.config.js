import { defineConfig } from '@playwright/test';

import { testLaunchOptions } from '../../build/chromium.js';

export default defineConfig({
  outputDir: '../../target/browser-tests',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // Only a failing test waits this long, and a slow machine must not make one.
  timeout: 240_000,
  expect: { timeout: 40_000 },
  reporter: 'list',
  // Tests of offline use allow the service worker; elsewhere it would only fetch in the background.
  use: { launchOptions: testLaunchOptions, serviceWorkers: 'block' },
});
