/** Prints a figure against its limit. A missed one fails the benchmark. @param {string} figure @param {boolean} isMet */
export function judge(figure, isMet) {
  console.log(`${isMet ? 'met   ' : 'MISSED'}  ${figure}`);
  if (!isMet) process.exitCode = 1;
}
