// The service worker, with the list of this release's files in it.

import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';

import { bundleScript, digest } from './bundle.js';
import { referenceEngine } from './engines.js';

/** Only link previews and the install dialog show the pictures. @param {string} url */
const isNeededOffline = (url) => url !== 'sw.js' && !url.startsWith('pictures/') && !referenceEngine.includes(url);

/** Also stamps index.html with the release, so a page can say which one it runs. @param {string} site */
export async function writeServiceWorker(site) {
  const entries = await readdir(site, { recursive: true, withFileTypes: true });
  const urls = entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(site, join(entry.parentPath, entry.name)))
    .filter(isNeededOffline)
    .toSorted();

  /** @param {string} url */
  async function describe(url) {
    return { url, integrity: `sha256-${digest(await readFile(join(site, url)), 'base64')}` };
  }
  /** @param {object} release */
  const bundleWorker = (release) =>
    bundleScript('src/js/worker/sw.js', {
      define: { RELEASE: JSON.stringify(release), 'process.env.NODE_ENV': '"production"' },
    });

  const contents = { files: await Promise.all(urls.map(describe)), onDemand: referenceEngine };
  const id = digest(await bundleWorker(contents), 'hex').slice(0, 12);
  const page = await readFile(join(site, 'index.html'), 'utf8');
  await writeFile(join(site, 'index.html'), page.replace(/<html[^>]*>/, `<html lang="en" data-release="${id}">`));
  await writeFile(join(site, 'sw.js'), await bundleWorker({ ...contents, id }));
}
