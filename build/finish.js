// Trunk's last step: turns the compiled binaries into the whole site.

import { readFileSync } from 'node:fs';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

import { addAsset, addAssets, bundleLoader, bundleScript, bundleStyles, digest, withPlainImports } from './bundle.js';
import { copyEngines } from './engines.js';
import { catalogs, compileMessages, withPageText } from './languages.js';
import { writeNotices } from './notices.js';
import { writeServiceWorker } from './offline.js';
import { optimise } from './optimise.js';
import { PIECE_SETS, pieceStyles } from './pieces.js';
import { splitHeavy } from './split.js';
import { writePlugin } from './wordpress.js';

const NOT_IN_EMBEDS = [
  'coach', 'coaching', 'embed-options', 'engine-lines', 'from-position', 'game-list', 'homework', 'insights', 'library',
  'library-list', 'notes', 'openings', 'position-editor', 'practice', 'review-opener', 'review-report',
];
const IN_HOMEWORK = ['board', 'homework', 'library', 'practice'];

const site = process.env.TRUNK_STAGING_DIR ?? 'dist';
const isRelease = process.env.TRUNK_PROFILE === 'release';
const siteUrl = process.env.SITE_URL ? process.env.SITE_URL.replace(/\/?$/, '/') : '';

/**
 * @param {string} name
 * @param {{ worker?: string, parts?: [string, Buffer][] }} [more] the script that runs it, if the page does not, and what it fetches later
 */
async function addBinary(name, { worker, parts = [] } = {}) {
  const [glue, wasm] = [resolve(site, `${name}.js`), resolve(site, `${name}_bg.wasm`)];
  const script = worker
    ? bundleScript(worker, { alias: { [name]: glue }, define: { 'import.meta.url': 'location.href' } })
    : bundleScript(glue, { format: 'esm', logOverride: { 'duplicate-object-key': 'silent' } });
  let [code, bytes] = withPlainImports(await script, await readFile(wasm));
  for (const [file, content] of parts) {
    if (!code.includes(`"./${file}"`)) throw new Error(`${name}.js does not fetch ${file}`);
    code = code.replace(`"./${file}"`, `"./${basename(await addAsset(site, file, content))}"`);
  }
  const binary = { script: await addAsset(site, `${name}.js`, code), wasm: await addAsset(site, `${name}.wasm`, bytes) };
  await Promise.all([rm(glue), rm(wasm)]);
  return binary;
}

/** By the light binary itself, so that it finds the page as it would have drawn it. @param {string} code @returns {Promise<string[]>} */
async function drawHomePage(code) {
  const catalog = texts.find(([file]) => file === `${code}-light.txt`)?.[1] ?? '';
  globalThis.language = { code, wanted: code, catalog, notation: '', names };
  // The query gives each language an instance of its own.
  const light = await import(`${pathToFileURL(resolve(site, 'light.js')).href}?${code}`);
  await light.default({ module_or_path: binaries.light });
  return light.drawHomePage();
}

/** @param {string} code */
const pageOf = (code) => (code === 'en' ? 'index.html' : `${code}.html`);

/** Search engines need whole addresses. */
function alternates() {
  const link = (/** @type {string} */ code) => `<link rel="alternate" hreflang="${code}" href="${encodeURI(siteUrl)}${code === 'en' ? '' : pageOf(code)}">`;
  return siteUrl && codes.map(link).join('');
}

/** @param {string} script @param {string} style */
function securityPolicy(script, style) {
  const rules = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${digest(script, 'base64')}'`,
    `style-src 'self' 'sha256-${digest(style, 'base64')}'`,
    "img-src 'self' data: blob:",
    "connect-src 'self' https://lichess.org https://api.chess.com",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${rules.join('; ')}">`;
}

await cp('public', site, { recursive: true });
await copyEngines(site);
await writeNotices(site);
await writeFile(join(site, 'embed.js'), await bundleLoader(siteUrl));
await writePlugin(site, siteUrl);

// Not the heavy binary, which is divided first, and whose later parts find the memory in use.
const LEVELS = isRelease ? { light: '-Oz', framed: '-Oz', homework: '-Oz', decoder: '-Os' } : {};
await Promise.all(Object.entries(LEVELS).map(([name, level]) => optimise(join(site, `${name}_bg.wasm`), level, '--zero-filled-memory')));

const messages = compileMessages();
const codes = Object.keys(messages.languages);
const names = codes.map((code) => `${code}:${messages.languages[code].page.language}`).join();
const binaries = Object.fromEntries(['light', 'heavy', 'framed', 'homework'].map((name) => [name, readFileSync(join(site, `${name}_bg.wasm`))]));
const texts = catalogs(messages, binaries);
/** @type {string[][]} */
const drawn = [];
for (const code of codes) drawn.push(await drawHomePage(code));

const files = {
  text: await addAssets(site, 'text', texts),
  pieces: await addAssets(site, 'pieces', pieceStyles()),
  light: await addBinary('light'),
  heavy: await addBinary('heavy', { parts: isRelease ? await splitHeavy(site) : [] }),
  framed: await addBinary('framed'),
  homework: await addBinary('homework'),
  decoder: await addBinary('decoder', { worker: 'src/js/worker/decoder-worker.js' }),
  heavyStyle: await addAsset(site, 'heavy.css', await bundleStyles('style/heavy')),
  framedStyle: await addAsset(site, 'framed.css', await bundleStyles('style/heavy', (name) => !NOT_IN_EMBEDS.includes(name))),
  homeworkStyle: await addAsset(site, 'homework.css', await bundleStyles('style/heavy', (name) => IN_HOMEWORK.includes(name))),
};
await Promise.all(['snippets', '__wasm_split.js'].map((name) => rm(join(site, name), { recursive: true, force: true })));

const style = (await bundleStyles('style/light')) + drawn[0][1];
const define = { FILES: JSON.stringify(files), LANGUAGES: JSON.stringify(names), PIECE_SETS: JSON.stringify(PIECE_SETS) };
const script = await bundleScript('src/js/boot.js', { define });
const template = await readFile(join(site, 'index.html'), 'utf8');
// The policy would block the script with which `trunk serve` reloads, and a cache would hide changes.
const isLiveReloaded = template.includes('__TRUNK_ADDRESS__');
for (const [nth, code] of codes.entries()) {
  const page = withPageText(template, messages.languages[code].page)
    .replace('<html lang="en">', `<html lang="${code}">`)
    .replace('<!-- policy -->', () => (isLiveReloaded ? '' : securityPolicy(script, style)))
    .replace('<!-- languages -->', alternates)
    .replace('<!-- style -->', () => `<style>${style}</style>`)
    .replace('<!-- script -->', () => `<script>${script}</script>`)
    .replace('<!-- home page -->', () => drawn[nth][0])
    .replace('%SITE_URL%', () => encodeURI(siteUrl))
    // Trunk leaves our notes on its links.
    .replace(/<!--.*?-->/g, '');
  await writeFile(join(site, pageOf(code)), page);
}

if (!isLiveReloaded) await writeServiceWorker(site, codes.map(pageOf));
