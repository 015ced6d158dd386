/** Reused, because a poster asks for thousands of small quantiles and a new typed array costs more than each. */
let scratch = new Float64Array(256);

/** The value that this share of the values lies below, not counting NaN, or 0 if there are none. */
export function quantile(values: ArrayLike<number>, share: number): number {
  if (scratch.length < values.length) scratch = new Float64Array(values.length);
  let count = 0;
  for (let i = 0; i < values.length; i++) if (!Number.isNaN(values[i])) scratch[count++] = values[i];
  return count && select(scratch, count, Math.floor(share * count));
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
