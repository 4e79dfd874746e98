/** Filled in by build/offline.js. */
declare const RELEASE: {
  id: string;
  files: { url: string; integrity: string }[];
  languages: { url: string; integrity: string }[];
  onDemand: string[];
};

/** src/bin/decoder.rs, as wasm-bindgen presents it. */
declare module 'decoder' {
  export default function start(options: { module_or_path: string }): Promise<unknown>;
  export function decode(bytes: Uint8Array): string[];
}
