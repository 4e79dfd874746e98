// How the tests, the benchmarks and the pictures start Chromium. ./dev finds the program.

import { chromium } from '@playwright/test';

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
  args: ['--disable-gpu', '--disable-quic'],
};

/** @param {string[]} [args] */
export function launchChromium(args = []) {
  return chromium.launch({ ...launchOptions, args: [...launchOptions.args, ...args] });
}
