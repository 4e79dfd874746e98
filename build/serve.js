// A static host for the tests and benchmarks: gzip, no special headers, the site in a subfolder.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const FOLDER = '/chess/blunderscope/';

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/**
 * @typedef {object} Host
 * @property {string} url The site's address, ending in a slash.
 * @property {string} root The folder served. Change it to publish another release.
 * @property {string[]} requests Each file asked for so far.
 * @property {(file: string, response: import('node:http').ServerResponse) => boolean} intercept
 *   Returns true where it has answered in the file's place.
 * @property {() => Promise<void>} stop
 */

/** @param {{ root?: string, gzip?: boolean }} [options] @returns {Promise<Host>} */
export async function serve({ root = 'dist', gzip = false } = {}) {
  /** @type {Host} */
  const host = { url: '', root, requests: [], intercept: () => false, stop };

  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '', host.url).pathname;
    const file = path.slice(FOLDER.length).replace(/(^|\/)$/, '$1index.html');
    host.requests.push(file);
    if (host.intercept(file, response)) return;
    const body = path.startsWith(FOLDER) && (await readFile(join(host.root, file)).catch(() => null));
    if (!body) {
      response.writeHead(404).end('Not found');
      return;
    }
    response.setHeader('Content-Type', TYPES[extname(file)] ?? 'application/octet-stream');
    if (gzip) response.setHeader('Content-Encoding', 'gzip');
    response.end(gzip ? gzipSync(body) : body);
  });

  /** @returns {Promise<void>} */
  function stop() {
    return new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  }

  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(null)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  host.url = `http://127.0.0.1:${port}${FOLDER}`;
  return host;
}
