// The sizes of the downloads. Their limits are tests, which print what they weigh.

import { spawnSync } from 'node:child_process';

const env = { ...process.env, RELEASE_SITE: '1' };
const { status } = spawnSync('playwright', ['test', '-c', 'tests/browser', 'downloads.spec'], { stdio: 'inherit', env });
process.exitCode = status ?? 1;
