// How the tests, the benchmarks and the pictures start Chromium. ./dev finds the program.

import { existsSync } from 'node:fs';

import { chromium } from '@playwright/test';

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
  args: ['--disable-gpu', '--disable-quic'],
};

const HEADLESS_SHELL = `${launchOptions.executablePath}-headless-shell`;

/** The headless shell is Chromium without its windows, and opens a page in a third of the time. */
export const testLaunchOptions = existsSync(HEADLESS_SHELL) ? { ...launchOptions, executablePath: HEADLESS_SHELL } : launchOptions;

/** @param {string[]} [args] */
export function launchChromium(args = []) {
  return chromium.launch({ ...launchOptions, args: [...launchOptions.args, ...args] });
}
