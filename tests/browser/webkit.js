// WebKitGTK, which is Safari's engine, through WebDriver. Playwright drives only a WebKit that it downloads itself.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

import { expect } from './fixtures.js';

const WAIT_MS = 60_000;

export const hasWebKit = spawnSync('sh', ['-c', 'command -v WebKitWebDriver && command -v xvfb-run']).status === 0;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function post(address, body) {
  const response = await fetch(address, { method: 'POST', body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} ${JSON.stringify(body)}`);
  return value;
}

/** Elements are found by CSS, or by XPath where the selector starts with a slash, and are waited for. */
function pageOf(session) {
  const find = (value) => post(`${session}/element`, { using: value.startsWith('/') ? 'xpath' : 'css selector', value });
  const act = async (selector, action, body = {}) => post(`${session}/element/${Object.values(await find(selector))[0]}/${action}`, body);
  const evaluate = (script, ...args) => post(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });
  const $eval = async (selector, script, ...args) => evaluate(script, await find(selector), ...args);
  return {
    evaluate,
    $eval,
    waitForSelector: find,
    goto: (url) => post(`${session}/url`, { url }),
    click: (selector) => act(selector, 'click'),
    type: (selector, text) => act(selector, 'value', { text }),
    text: (selector) => $eval(selector, (element) => element.textContent),
    enterFrame: (id) => post(`${session}/frame`, { id }),
  };
}

/** Calls `use` with a page in a new profile. */
export async function withWebKit(use, testInfo) {
  const port = await freePort();
  // WebKit's sandbox does not start as root.
  const asRoot = process.getuid() === 0 ? { WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1' } : {};
  const env = { ...process.env, ...asRoot, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  const display = ['--auto-servernum', `--auth-file=${testInfo.outputPath('Xauthority')}`, '--server-args=-screen 0 1280x1024x24'];
  const command = [...display, 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  const driver = spawn('xvfb-run', command, { env, detached: true, stdio: 'ignore' });
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`)).toPass({ intervals: [100], timeout: WAIT_MS });
    const { sessionId } = await post(`${address}/session`, { capabilities: { alwaysMatch: { timeouts: { implicit: WAIT_MS } } } });
    await use(pageOf(`${address}/session/${sessionId}`));
  } finally {
    // The whole group: the display, the driver and the browser.
    process.kill(-driver.pid);
  }
}
