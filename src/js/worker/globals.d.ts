/** Filled in by build/offline.js. */
declare const RELEASE: {
  id: string;
  files: { url: string; integrity: string }[];
  onDemand: string[];
};
