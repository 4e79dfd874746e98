interface Binary {
  script: string;
  wasm: string;
}

/** Filled in by build/finish.js. */
declare const FILES: Record<'light' | 'heavy' | 'framed' | 'homework' | 'decoder', Binary> &
  Record<'heavyStyle' | 'framedStyle' | 'homeworkStyle' | 'text' | 'pieces', string>;

/** Also by it: `de:Deutsch,en:English`, and the names of the piece sets with the default first. */
declare const LANGUAGES: string;
declare const PIECE_SETS: string[];

/** What src/browser/language.rs reads. */
declare var language: Record<'code' | 'wanted' | 'catalog' | 'notation' | 'names', string>;

/** Filled in by build/bundle.js: the site's address, or nothing if the build was not told. */
declare const SITE_URL: string;

interface Window {
  installOffer?: Event;
  runDecoder(bytes: Uint8Array): Promise<string[]>;
  replayEvents(): void;
  loadHeavy(): Promise<void>;
}

/** WordPress's editor, and what our plugin tells its block. */
declare const wp: any;
declare const blunderscopeAddress: string;
