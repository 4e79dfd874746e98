interface Binary {
  script: string;
  wasm: string;
}

/** Filled in by build/finish.js. */
declare const FILES: { light: Binary; heavy: Binary; framed: Binary; decoder: Binary; heavyStyle: string };

interface Window {
  installOffer?: Event;
  decodeText(bytes: Uint8Array): Promise<string>;
  loadHeavy(): Promise<void>;
}
