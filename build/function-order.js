// gzip looks back only 32 KB, so a binary downloads faster when like functions stand side by side.

/** The bytes in a run that two functions can share. */
const RUN = 6;
/** A run that this many functions have is always in reach. */
const COMMON = 150;
/** The bytes of code that the next function should be like. */
const REACH = 16_000;
/** Counted as runs of every function, so that a tiny one does not win by chance. */
const BIAS = 30;
const CODE_SECTION = 10;

/** @param {number} value @returns {number[]} */
const leb128 = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >>> 7)]);
/** @param {number[]} bytes */
const sized = (bytes) => [...leb128(bytes.length), ...bytes];

/** @param {Buffer} wasm */
function functionBodies(wasm) {
  let at = 8;
  /** @returns {number} */
  const number = () => (wasm[at] < 128 ? wasm[at++] : wasm[at++] - 128 + 128 * number());
  const block = () => {
    const size = number();
    return wasm.subarray(at, (at += size));
  };
  while (at < wasm.length) {
    if (wasm[at++] === CODE_SECTION) {
      number();
      return Array.from({ length: number() }, block);
    }
    block();
  }
  return [];
}

/** Each function is followed by the one that has the largest share of its runs in reach. @param {Buffer[]} bodies */
function byLikeness(bodies) {
  /** @type {Map<number, { owners: number[], inReach: number }>} */
  const known = new Map();
  const runs = bodies.map((body, nth) => {
    const keys = new Set(Array.from({ length: body.length - RUN + 1 }, (_, at) => body.readUIntLE(at, RUN)));
    return [...keys].map((key) => {
      const run = known.get(key) ?? { owners: [], inReach: 0 };
      known.set(key, run);
      run.owners.push(nth);
      return run;
    });
  });
  const shares = new Float64Array(bodies.length);
  /** @param {number} nth @param {1 | -1} change */
  const reach = (nth, change) => {
    for (const run of runs[nth]) {
      const wasInReach = run.inReach > 0;
      run.inReach += change;
      if (run.owners.length >= COMMON || wasInReach === run.inReach > 0) continue;
      for (const owner of run.owners) shares[owner] += change / (runs[owner].length + BIAS);
    }
    return change * bodies[nth].length;
  };
  const order = [];
  for (let [oldest, bytes] = [0, 0]; order.length < bodies.length; ) {
    let next = 0;
    for (let nth = 1; nth < shares.length; nth++) if (shares[nth] > shares[next]) next = nth;
    order.push(next);
    shares[next] = -Infinity;
    bytes += reach(next, 1);
    while (bytes > REACH && oldest < order.length - 1) bytes += reach(order[oldest++], -1);
  }
  return order;
}

/** A name section that calls each function by its place in that order, for wasm-opt to sort by. @param {Buffer<ArrayBuffer>} wasm */
export function namesByLikeness(wasm) {
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter((it) => it.kind === 'function').length;
  const order = byLikeness(functionBodies(wasm));
  const names = [...order.entries()]
    .sort((one, other) => one[1] - other[1])
    .flatMap(([place, nth]) => [...leb128(imported + nth), ...sized([...Buffer.from(`f${100_000 + place}`)])]);
  const functionNames = [1, ...sized([...leb128(order.length), ...names])];
  return Buffer.from([0, ...sized([...sized([...Buffer.from('name')]), ...functionNames])]);
}
