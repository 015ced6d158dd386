import type { Geometry } from "../../../maze/geometry";
import { cellsOf, turnsOf } from "../../../maze/route";
import { centreOf, type Lattice, pitchOf } from "../lattice";
import { Locator } from "./locator";

/** In cells. A lens bends a long corridor, so its line needs points between the corners too. */
const LONGEST_CHORD = 6;

/** Lays cells and routes on the picture in its own perspective. `thickness` is a wall's, in cells. */
export function geometryOf(lattice: Lattice, thickness: number): Geometry {
  const locator = new Locator(lattice);
  return {
    unit: "cell",
    corridorWidth: pitchOf(lattice) * (1 - thickness),
    centreOf: (cell) => centreOf(lattice, cell),
    cellAt: (x, y) => (locator.locate(x, y) <= 0.5 ? locator.cell : -1),
    trace(route, start, goal) {
      const { directions } = route;
      const line = [...start.at];
      let straight = 0;
      cellsOf(route, lattice).forEach((cell, i) => {
        if (i > 0 && directions[i] === directions[i - 1] && ++straight < LONGEST_CHORD) return;
        line.push(...centreOf(lattice, cell));
        straight = 0;
      });
      line.push(...goal.at);
      return { line: new Float32Array(line), steps: directions.length, turns: turnsOf(route) };
    },
  };
}
