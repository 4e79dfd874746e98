// A fresh WordPress from Debian's package, with a database and a server of its own.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join, resolve } from 'node:path';

import { expect } from '@playwright/test';

const THEME = `<!doctype html><html <?php language_attributes() ?>><meta charset="utf-8"><?php wp_head() ?>
<body style="background:#fdf6e3;max-width:720px;margin:auto">
<?php while (have_posts()) { the_post(); the_content(); } wp_footer() ?>`;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  server.close();
  return port;
}

async function copySite(root, settings) {
  execFileSync('cp', ['-RL', '/usr/share/wordpress', root]);
  const theme = join(root, 'wp-content/themes/cream');
  await mkdir(theme, { recursive: true });
  await writeFile(join(theme, 'style.css'), '/* Theme Name: Cream */');
  await writeFile(join(theme, 'index.php'), THEME);
  const defines = Object.entries(settings).map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`);
  await writeFile(join(root, 'wp-config.php'), `<?php ${defines.join('')} $table_prefix = 'wp_'; require ABSPATH . 'wp-settings.php';`);
}

export async function startWordpress() {
  const folder = await mkdtemp(join(tmpdir(), 'wordpress-'));
  const [root, socket, log] = ['site', 'database.sock', 'php.log'].map((name) => join(folder, name));
  const options = ['--no-defaults', `--datadir=${folder}/data`, `--user=${userInfo().username}`];
  execFileSync('mariadb-install-db', [...options, '--auth-root-authentication-method=normal'], { stdio: 'ignore' });
  const database = spawn('mariadbd', [...options, `--socket=${socket}`, '--skip-networking'], { stdio: 'ignore' });
  await expect.poll(() => existsSync(socket), { timeout: 60_000 }).toBe(true);
  execFileSync('mariadb', ['--no-defaults', `--socket=${socket}`, '--user=root', '--execute=CREATE DATABASE blog']);

  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}`;
  await copySite(root, {
    DB_NAME: 'blog', DB_USER: 'root', DB_PASSWORD: '', DB_HOST: `localhost:${socket}`, DB_CHARSET: 'utf8mb4',
    WP_HOME: url, WP_SITEURL: url, FS_METHOD: 'direct', WP_HTTP_BLOCK_EXTERNAL: true, DISABLE_WP_CRON: true,
    WP_DEBUG: true, WP_DEBUG_DISPLAY: false, WP_DEBUG_LOG: log,
  });
  execFileSync('php', [resolve('tests/wordpress/install.php')], { cwd: root });
  const server = spawn('php', ['-S', address, '-t', root], { stdio: 'ignore' });
  await expect(() => fetch(url)).toPass();

  async function stop() {
    await Promise.all([server, database].map((it) => it.kill() && once(it, 'exit')));
    await rm(folder, { recursive: true });
  }
  return { url, log, stop };
}
