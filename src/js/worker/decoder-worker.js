// Answers a file's bytes with its texts. In a worker, a large file neither blocks the page nor stays in its memory.

import start, { decode } from 'decoder';

self.addEventListener('message', (event) => {
  const { wasm, bytes } = /** @type {MessageEvent} */ (event).data;
  start({ module_or_path: wasm })
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A worker has only its page to post to.
    .then(() => self.postMessage(decode(bytes)))
    .catch(reportError);
});
