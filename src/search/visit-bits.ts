// A search writes in the spare bits of each cell, so it needs no second array and touches one byte for each step.
// The bundler turns these into literals only if their file imports nothing.

/** Two bits hold the direction of the move that first entered the cell. */
export const PARENT_SHIFT = 4;
export const VISITED = 0x40;
/** A cell to stop at. */
export const TARGET = 0x80;
