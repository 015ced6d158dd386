/** Reused, because a poster asks for thousands of small quantiles and a new typed array costs more than each. */
let scratch = new Float64Array(256);

/** The value that this share of the values (or of those at `indexes`) lies below. NaN is skipped, and none gives 0. */
export function quantile(values: ArrayLike<number>, share: number, indexes?: number[]): number {
  const { length } = indexes ?? values;
  if (scratch.length < length) scratch = new Float64Array(length);
  let count = 0;
  for (let i = 0; i < length; i++) {
    const value = values[indexes ? indexes[i] : i];
    if (!Number.isNaN(value)) scratch[count++] = value;
  }
  return count && select(scratch, count, Math.floor(share * count));
}

/** The quantile of so many of the values at `indexes`, evenly spread among them. */
export function sampledQuantile(values: ArrayLike<number>, share: number, indexes: Int32Array, count: number): number {
  const sample = Array.from({ length: count }, (_, i) => indexes[Math.floor((i * indexes.length) / count)]);
  return quantile(values, share, sample);
}

/** Hoare's selection: partitions only the part that holds the rank. */
function select(values: Float64Array, count: number, rank: number): number {
  for (let low = 0, high = count - 1; low < high; ) {
    const pivot = values[rank];
    let left = low;
    let right = high;
    while (left <= right) {
      while (values[left] < pivot) left++;
      while (values[right] > pivot) right--;
      if (left > right) break;
      const swapped = values[left];
      values[left++] = values[right];
      values[right--] = swapped;
    }
    if (right < rank) low = left;
    if (left > rank) high = right;
  }
  return values[rank];
}
