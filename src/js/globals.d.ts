interface Binary {
  script: string;
  wasm: string;
}

/** Filled in by build/finish.js. */
declare const FILES: { light: Binary; heavy: Binary; framed: Binary; heavyStyle: string };

interface Window {
  installOffer?: Event;
  loadHeavy(): Promise<void>;
}
