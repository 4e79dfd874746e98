// The service worker, with the list of this release's files in it.

import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';

import { bundleScript, digest } from './bundle.js';
import { referenceEngine } from './engines.js';

/** Only link previews and the install dialog show the pictures, and index.html can show any language. @param {string} url */
const isNeededOffline = (url) => !/^(sw\.js$|pictures\/|..\.html$)|\.zip$/.test(url) && !referenceEngine.includes(url);

/** @param {{ url: string }} file */
const isCatalog = ({ url }) => url.startsWith('assets/text-');

/** Also stamps the pages with the release, so each can say which one it runs. @param {string} site @param {string[]} pages */
export async function writeServiceWorker(site, pages) {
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

  const all = await Promise.all(urls.map(describe));
  const contents = { files: all.filter((it) => !isCatalog(it)), languages: all.filter(isCatalog), onDemand: referenceEngine };
  const id = digest(await bundleWorker(contents), 'hex').slice(0, 12);
  await Promise.all(
    pages.map(async (name) => {
      const page = await readFile(join(site, name), 'utf8');
      await writeFile(join(site, name), page.replace(/(<html lang="\w+")[^>]*>/, `$1 data-release="${id}">`));
    }),
  );
  await writeFile(join(site, 'sw.js'), await bundleWorker({ ...contents, id }));
}
