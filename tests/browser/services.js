// Stand-ins for Lichess and Chess.com. Each request to either is redirected to the test's own host,
// which can stream, stall and break off as the real ones do.

import { readFileSync } from 'node:fs';
import { text as readText } from 'node:stream/consumers';

const ORIGINS = { 'https://lichess.org': 'lichess', 'https://api.chess.com': 'chesscom' };
const DAY_MS = 86_400_000;

const classic = (name) => readFileSync(`src/chess/classics/${name}-depth18.pgn`, 'utf8').split('\n\n')[1].trim();

/** Moves with a score for each, and moves with none. Black errs in all of them. */
export const SCORED = ['opera', 'immortal', 'evergreen'].map(classic);
export const SCHOLAR = '1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0';

/** The `nth` game of Tobin, who has Black: one a day from the start of 2024. */
export function played(nth, moves = SCHOLAR, white = `Rival${nth}`) {
  const time = Date.UTC(2024, 0, 1, 12) + nth * DAY_MS;
  const date = new Date(time).toISOString().slice(0, 10).replaceAll('-', '.');
  const tags = { Event: 'Rated game', Date: date, White: white, Black: 'Tobin', Result: '1-0', TimeControl: '300+0' };
  const head = Object.entries(tags).map(([name, value]) => `[${name} "${value.replaceAll('"', '\\"')}"]`);
  return { nth, time, pgn: `${head.join('\n')}\n\n${moves}\n` };
}

/** Of the `nth` game on Lichess, and of its chapter in the study or round `study123`. */
export const gameId = (nth) => `game${1000 + nth}`;

export const lichessLine = ({ time, pgn, variant = 'standard' }) =>
  `${JSON.stringify({ createdAt: time, variant, pgn })}\n`;

function lichess(services, url, response) {
  const path = url.pathname.toLowerCase();
  const byId = (id) => services.lichess.filter(({ nth }) => gameId(nth) === id);
  const pgns = (games) => games.map(({ pgn }) => `${pgn}\n\n`).join('');
  if (path === '/api/games/export/_ids' && response.req.method === 'POST') {
    return readText(response.req).then((ids) => response.end(pgns(ids.split(',').flatMap(byId))));
  }
  // A browser sees the demand for a login as a network error.
  if (path.startsWith('/game/export/')) return response.destroy();
  if (['/api/study/study123.pgn', '/api/broadcast/round/study123.pgn'].includes(path)) return response.end(pgns(services.lichess));
  const chapter = byId(path.match(/^\/api\/study\/study123\/(\w+)\.pgn$/)?.[1]);
  if (chapter.length > 0) return response.end(pgns(chapter));
  if (path !== '/api/games/user/tobin') return response.writeHead(404).end('<html>Page not found</html>');

  const bound = (name, otherwise) => Number(url.searchParams.get(name) ?? otherwise);
  const games = services.lichess.filter(({ time }) => time >= bound('since', 0) && time <= bound('until', Infinity));
  const text = games.toReversed().slice(0, bound('max', Infinity)).map(lichessLine).join('');
  // The pause makes two chunks, which part in the middle of a line.
  response.write(text.slice(0, 100));
  return setTimeout(() => response.end(text.slice(100)), 20);
}

function chesscom(services, url, response) {
  const base = '/pub/player/tobin/games/';
  if (!url.pathname.startsWith(base)) return response.writeHead(404).end('{"code":0}');
  const monthOf = ({ time }) => new Date(time).toISOString().slice(0, 7).replace('-', '/');
  const asked = url.pathname.slice(base.length);
  if (asked === 'archives') {
    // The last month is empty.
    const months = [...new Set(services.chesscom.map(monthOf)), '2025/01'];
    return response.end(JSON.stringify({ archives: months.map((month) => url.origin + base + month) }));
  }
  const listed = ({ nth, time, pgn, rules = 'chess' }) => ({
    url: `https://www.chess.com/game/live/${1000 + nth}`,
    end_time: time / 1000,
    pgn,
    rules,
  });
  return response.end(JSON.stringify({ games: services.chesscom.filter((it) => monthOf(it) === asked).map(listed) }));
}

/** Fill `lichess` and `chesscom` with Tobin's games, oldest first. `fault` answers in their place. */
export async function standIn(context, host) {
  const services = { lichess: [], chesscom: [], fault: null, asked: [], open: 0, mostOpen: 0 };
  await context.route(
    (url) => url.origin !== new URL(host.url).origin,
    (route) => {
      const url = new URL(route.request().url());
      if (!ORIGINS[url.origin]) return route.abort();
      const location = `${host.url}stand-in?address=${encodeURIComponent(url.href)}`;
      return route.fulfill({ status: 307, headers: { location, 'access-control-allow-origin': '*' } });
    },
  );
  host.intercept = (file, response) => {
    if (file !== 'stand-in') return false;
    const url = new URL(new URL(response.req.url, host.url).searchParams.get('address'));
    services.asked.push(url);
    services.mostOpen = Math.max(services.mostOpen, ++services.open);
    response.on('close', () => services.open--);
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('Cache-Control', 'no-store');
    if (services.fault) services.fault(response);
    else ({ lichess, chesscom })[ORIGINS[url.origin]](services, url, response);
    return true;
  };
  return services;
}
