/** Values to each side that share in a mean. */
const NEIGHBOURS = 5;

/** A weighted mean round each value, after bridging the gaps that NaN marks. */
export function smoothed(gappy: number[]): number[] {
  const values = bridged(gappy);
  const means = values.slice();
  for (let i = 0; i < values.length; i++) {
    let sum = 0;
    let total = 0;
    for (let k = Math.max(0, i - NEIGHBOURS); k <= i + NEIGHBOURS && k < values.length; k++) {
      const weight = NEIGHBOURS + 1 - Math.abs(k - i);
      sum += weight * values[k];
      total += weight;
    }
    means[i] = sum / total;
  }
  return means;
}

/** Fills each gap with a straight line between its ends. A gap at either end fades to zero. */
export function bridged(gappy: number[]): number[] {
  const values = gappy.slice();
  for (let i = 0, known = -1, from = 0; i <= gappy.length; i++) {
    const to = i < gappy.length ? gappy[i] : 0;
    if (Number.isNaN(to)) continue;
    for (let k = known + 1; k <= i && k < gappy.length; k++)
      values[k] = from + ((to - from) * (k - known)) / (i - known);
    known = i;
    from = to;
  }
  return values;
}
