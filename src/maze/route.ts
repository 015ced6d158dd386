/** A way through a maze, with no wrong turns. */
export interface Route {
  firstCell: number;
  lastCell: number;
  /** The direction of each move. */
  directions: Uint8Array;
}

export function turnsOf({ directions }: Route): number {
  let turns = 0;
  // A route never doubles back, so a turn always changes the low bit of the direction.
  for (let i = 1; i < directions.length; i++) turns += (directions[i] ^ directions[i - 1]) & 1;
  return turns;
}
