// Minified scripts and styles, and files named by their content.

import { createHash } from 'node:crypto';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';

import { build } from 'esbuild';

/** @param {string | Uint8Array} content @param {'hex' | 'base64'} encoding */
export function digest(content, encoding) {
  return createHash('sha256').update(content).digest(encoding);
}

/** @param {import('esbuild').BuildOptions} options */
async function bundle(options) {
  const result = await build({ bundle: true, minify: true, ...options, write: false });
  return result.outputFiles[0].text.trim();
}

/** @param {string} entry @param {import('esbuild').BuildOptions} [options] */
export function bundleScript(entry, options) {
  return bundle({ entryPoints: [entry], format: 'iife', target: 'es2020', ...options });
}

/** embed.js. @param {string} siteUrl may be empty */
export async function bundleLoader(siteUrl) {
  // A host may report `http:` though it serves both, and a secure blog could not frame that.
  const define = { SITE_URL: JSON.stringify(siteUrl.replace(/^http:/, '')) };
  // Speed plugins join scripts. The semicolon ends the one before, and keeps "use strict" from the one after.
  return `;${await bundleScript('src/js/embed.js', { define })}`;
}

/** The style sheets in the folder, in the order of their names. @param {string} folder @param {(name: string) => boolean} [isWanted] */
export async function bundleStyles(folder, isWanted = () => true) {
  const names = (await readdir(folder)).filter((name) => name.endsWith('.css') && isWanted(parse(name).name)).toSorted();
  const contents = names.map((name) => `@import "./${name}";`).join('');
  return bundle({
    stdin: { contents, loader: 'css', resolveDir: folder },
    target: ['safari16', 'chrome110', 'firefox115'],
  });
}

/**
 * A name that follows the content lets no cache give a page a file of another release.
 * @param {string} site @param {string} file @param {string | Uint8Array} content
 * @returns {Promise<string>} the address, relative to the page
 */
export async function addAsset(site, file, content) {
  const { name, ext } = parse(file);
  const address = `./assets/${name}-${digest(content, 'hex').slice(0, 12)}${ext}`;
  await mkdir(join(site, 'assets'), { recursive: true });
  await writeFile(join(site, address), content);
  return address;
}

/**
 * One name for the whole folder keeps the page's list of files short.
 * @param {string} site @param {string} name @param {[string, string][]} files each with its content
 * @returns {Promise<string>} the folder's address, relative to the page
 */
export async function addAssets(site, name, files) {
  const address = `./assets/${name}-${digest(JSON.stringify(files), 'hex').slice(0, 12)}`;
  await mkdir(join(site, address), { recursive: true });
  await Promise.all(files.map(([file, content]) => writeFile(join(site, address, file), content)));
  return address;
}

/**
 * Each import's name ends in 16 random digits, which no compression helps. A count of the same length does as well.
 * @param {string} glue @param {Buffer} wasm @returns {[string, Buffer]}
 */
export function withPlainImports(glue, wasm) {
  const names = [...new Set(glue.match(/__wbg_\w+_[\da-f]{16}/g))];
  const stemOf = (/** @type {string} */ name) => name.slice(0, -16);
  /** @param {string} name */
  const plain = (name) => stemOf(name) + String(names.filter((it) => stemOf(it) === stemOf(name)).indexOf(name)).padStart(16, '0');
  const renamed = (/** @type {string} */ text) => text.replace(new RegExp(names.join('|'), 'g'), plain);
  return [renamed(glue), Buffer.from(renamed(wasm.toString('latin1')), 'latin1')];
}
