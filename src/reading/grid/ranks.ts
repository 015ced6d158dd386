/** The value that this share of the values lies below, not counting NaN, or 0 if there are none. */
export function quantile(values: ArrayLike<number>, share: number): number {
  const sorted = new Float32Array(values).sort();
  let count = sorted.length;
  while (Number.isNaN(sorted[count - 1])) count--;
  return sorted[Math.floor(share * count)] || 0;
}
