// Runs the native benchmark of reading and scoring, benches/reading.rs.

import { spawnSync } from 'node:child_process';

const { status } = spawnSync('cargo', ['bench', '--quiet', '--bench', 'reading'], { stdio: 'inherit' });
process.exitCode = status ?? 1;
