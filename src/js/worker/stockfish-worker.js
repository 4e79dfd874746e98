// Runs Stockfish, and lets the page talk to it in whole batches.
//
// Stockfish's own worker takes one search at a time and posts each line alone. For searches of a few
// milliseconds, those messages and the waits for a busy page cost a good part of the time.
//
// The first message is the address of the engine's script. Every other, either way, is lines of UCI.

const post = self.postMessage.bind(self);

/** @type {string[]} */
const waiting = [];
/** @type {string[]} */
const printed = [];
let isSearching = false;

/** @type {(command: string) => void} */
let obey = () => {};

/** What is printed goes out together, as soon as the engine pauses. @param {string} line */
function print(line) {
  if (printed.push(line) > 1) return;
  queueMicrotask(() => {
    post(printed.splice(0).join('\n'));
    // A search that has paused resets the engine's stack in a microtask that is queued by now. If the next
    // began before that, a "stop" would write over its frames.
    queueMicrotask(feed);
  });
}

/** @param {string} command */
const isSearch = (command) => command.startsWith('go ');

function feed() {
  for (let command; !isSearching && (command = waiting.shift()); ) {
    isSearching = isSearch(command);
    obey(command);
  }
}

/** @param {string} commands */
function receive(commands) {
  if (isSearching && commands === 'stop') {
    // Every search ends with a `bestmove`, also one that never began.
    for (const _ of waiting.splice(0).filter(isSearch)) print('bestmove (none)');
    obey(commands);
  } else if (isSearching && commands === 'isready') {
    obey(commands);
  } else {
    waiting.push(...commands.split('\n'));
    feed();
  }
}

/** @param {string} script */
function start(script) {
  // The engine looks for its WebAssembly file beside `location`.
  Object.defineProperty(self, 'location', { value: new URL(script) });
  self.postMessage = (/** @type {string} */ line) => {
    if (line.startsWith('bestmove')) isSearching = false;
    print(line);
  };
  importScripts(script);
  const listener = self.onmessage;
  obey = (data) => listener?.call(self, new MessageEvent('message', { data }));
  // oxlint-disable-next-line unicorn/prefer-add-event-listener -- This takes the engine's listener off.
  self.onmessage = ({ data }) => receive(data);
}

self.addEventListener('message', (event) => start(/** @type {MessageEvent} */ (event).data), { once: true });
// Or the page would not hear of an engine that fails to compile.
self.addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  reportError(event.reason);
});
