/**
 * For every pattern of `squares` bits, the moves of four cells as one little-endian word.
 * Looking these up is what lets a reader build cells without a branch.
 */
export function movesTable(
  squares: number,
  movesOf: (square: (fromLeft: number) => number, cell: number) => number,
): Int32Array {
  return new Int32Array(1 << squares).map((_, pattern) => {
    const square = (fromLeft: number) => (pattern >> (squares - 1 - fromLeft)) & 1;
    return movesOf(square, 0) | (movesOf(square, 1) << 8) | (movesOf(square, 2) << 16) | (movesOf(square, 3) << 24);
  });
}
