import { execFileSync } from 'node:child_process';

/** What a program in examples/ prints. @param {string} name @param {string} input @param {string[]} options */
export function runExample(name, input, ...options) {
  const command = ['run', '--quiet', '--release', '--example', name, '--', ...options];
  return execFileSync('cargo', command, { input, encoding: 'utf8', maxBuffer: 2 ** 28, stdio: ['pipe', 'pipe', 'inherit'] });
}
