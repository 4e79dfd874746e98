// The compiled messages of each language, cut down to what each binary uses.

import { execFileSync } from 'node:child_process';

/**
 * @typedef {object} Messages
 * @property {string[]} numbered Each English template, as a binary holds it.
 * @property {string[]} pseudo
 * @property {Record<string, { templates: string[], page: Record<string, string> }>} languages
 */

/** Fails where a language does not match English. @returns {Messages} */
export function compileMessages() {
  const words = ['run', '--quiet', '--locked', '--package', 'messages'];
  return JSON.parse(execFileSync('cargo', words, { encoding: 'utf8', maxBuffer: 2 ** 26, stdio: ['ignore', 'pipe', 'inherit'] }));
}

/** @param {Messages} messages @param {Record<string, Buffer>} binaries @returns {[string, string][]} each file's name and text */
export function catalogs({ numbered, languages }, binaries) {
  const translations = Object.entries(languages).filter(([code]) => code !== 'en');
  return Object.entries(binaries).flatMap(([name, wasm]) => {
    const isUsed = numbered.map((template) => wasm.includes(template));
    return translations.map(([code, { templates }]) => {
      const text = templates.map((template, at) => (isUsed[at] ? template : '')).join('\n');
      return /** @type {[string, string]} */ ([`${code}-${name}.txt`, text]);
    });
  });
}

/** Fills in each `%page.ID%`. @param {string} html @param {Record<string, string>} page */
export function withPageText(html, page) {
  const unused = Object.keys(page).filter((id) => id !== 'language' && !html.includes(`%page.${id}%`));
  if (unused.length > 0) throw new Error(`index.html does not use ${unused.join(', ')} of page.ftl`);
  return html.replace(/%page\.([\w-]+)%/g, (_, id) => page[id].replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`));
}
