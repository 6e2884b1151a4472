// The rows that the benchmark prints.

/** @param {number} time */
export const ms = (time) => `${Number(time.toPrecision(3))} ms`;

/** @type {(what: string, figure: string, beside: string, target?: string, met?: boolean) => void} */
export function row(what, figure, beside, target, met) {
  const verdict = target ? `${target}: ${met ? "met" : "NOT MET"}` : "";
  console.log(`  ${what.padEnd(42)}${figure.padStart(11)}   ${beside.padEnd(36)}${verdict}`.trimEnd());
}

/**
 * A time beside another from the same run. `least` is how many times as fast it should be.
 * @type {(what: string, time: number, other: string, otherTime: number, least?: number) => void}
 */
export function ratioRow(what, time, other, otherTime, least) {
  const ratio = otherTime / time;
  const target = least ? `at least ${least}x` : undefined;
  row(what, ms(time), `${other} ${ms(otherTime)}, ${ratio.toFixed(1)}x`, target, ratio >= (least ?? 0));
}
