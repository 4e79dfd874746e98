// The WordPress plugin, as a zip that an administrator can upload.

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import { strToU8, zipSync } from 'fflate';

import { bundleLoader, bundleScript } from './bundle.js';

/** @param {string} site @param {string} siteUrl may be empty */
export async function writePlugin(site, siteUrl) {
  const address = encodeURI(siteUrl).replaceAll("'", '%27');
  const files = {
    'blunderscope.php': strToU8((await readFile('src/wordpress/blunderscope.php', 'utf8')).replace('%SITE_URL%', () => address)),
    'block.js': strToU8(await bundleScript('src/js/wordpress-block.js', { minify: false })),
    'embed.js': strToU8(await bundleLoader(siteUrl)),
    LICENSE: await readFile('LICENSE'),
  };
  await writeFile(join(site, 'blunderscope-wordpress.zip'), zipSync({ blunderscope: files }));
}
