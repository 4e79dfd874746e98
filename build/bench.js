// Runs every script in benches/, one at a time, or the first argument's with the rest as its own.

import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { parse } from 'node:path';

const all = readdirSync('benches')
  .filter((file) => file.endsWith('.js'))
  .map((file) => parse(file).name);
const [chosen, ...options] = process.argv.slice(2);

if (chosen && !all.includes(chosen)) {
  console.error(`No benchmark is called ${chosen}. There are: ${all.join(', ')}.`);
  process.exit(2);
}
const failed = [];
for (const name of chosen ? [chosen] : all) {
  console.log(`\n== ${name}`);
  const { status } = spawnSync(process.execPath, [`benches/${name}.js`, ...options], { stdio: 'inherit' });
  if (status !== 0) failed.push(name);
}
if (failed.length > 0) {
  console.error(`\nFailed: ${failed.join(', ')}.`);
  process.exitCode = 1;
}
