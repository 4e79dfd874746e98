interface Binary {
  script: string;
  wasm: string;
}

/** Filled in by build/finish.js. */
declare const FILES: Record<'light' | 'heavy' | 'framed' | 'homework' | 'decoder', Binary> &
  Record<'heavyStyle' | 'framedStyle' | 'homeworkStyle', string>;

/** Filled in by build/bundle.js: the site's address, or nothing if the build was not told. */
declare const SITE_URL: string;

interface Window {
  installOffer?: Event;
  runDecoder(bytes: Uint8Array): Promise<string[]>;
  replayEvents(): void;
  loadHeavy(): Promise<void>;
}
