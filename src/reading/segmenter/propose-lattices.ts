// Even grids, in perspective, that may lie under what the network saw.
import { distance, type Point } from "../../maze/geometry";
import type { Lattice } from "../lattice/lattice";
import { componentsOf } from "../planes/components";
import { distanceTransform, nearestPixel, STEP, setPixels } from "../planes/plane";
import { areaOf, homographyTo, hullOf, quadrilateralRound } from "../planes/quadrilateral";
import type { Segmentation } from "./locate";

/** Evenly spaced lines across the maze: where the first and last lie, as shares of its side. */
interface Spacing {
  cells: number;
  first: number;
  last: number;
}

/** How many spacings are tried each way. */
const CANDIDATES = 3;

/** In pixels of the window, those with the squarest cells first. A maze that is not four-sided has none. */
export function* proposeLattices(seen: Segmentation): Generator<Lattice> {
  const { maps, pitch } = seen;
  const corners = outlineOf(seen);
  if (!corners) return;
  const warp = homographyTo(corners);
  const lengths = [1, 3].map((far) =>
    Math.ceil(Math.max(distance(corners[0], corners[far]), distance(corners[2], corners[4 - far]))),
  );
  const [across, down] = [0, 1].map((axis) => {
    const rows = Math.min(200, Math.ceil(lengths[1 - axis] / 3));
    const profile = Float32Array.from({ length: lengths[axis] }, (_, i) => {
      let sum = 0;
      for (let row = 0; row < rows; row++) {
        const along = (i + 0.5) / lengths[axis];
        const aside = (row + 0.5) / rows;
        sum += 1 - maps.floor[nearestPixel(maps, axis ? warp(aside, along) : warp(along, aside))];
      }
      return sum / rows;
    });
    return spacingsOf(profile, pitch);
  });

  const sideOf = ({ first, last, cells }: Spacing) => (last - first) / cells;
  const oblongness = ([x, y]: Spacing[]) => Math.abs(Math.log((lengths[0] * sideOf(x)) / (lengths[1] * sideOf(y))));
  const pairs = across.flatMap((x) => down.map((y) => [x, y])).sort((a, b) => oblongness(a) - oblongness(b));
  for (const [x, y] of pairs) {
    const posts = Array.from({ length: (x.cells + 1) * (y.cells + 1) }, (_, post) =>
      warp(x.first + sideOf(x) * (post % (x.cells + 1)), y.first + sideOf(y) * Math.floor(post / (x.cells + 1))),
    );
    const [xs, ys] = [0, 1].map((axis) => Float32Array.from(posts, (post) => post[axis]));
    yield { columns: x.cells, rows: y.cells, xs, ys };
  }
}

/** The maze's four corners. It is eroded first and widened again after, which sheds the stubs that lead to its openings. */
function outlineOf({ maps, region, pitch }: Segmentation): Point[] | undefined {
  const values = new Uint8Array(maps.wall.length).fill(1);
  setPixels(values, region.pixels, 0);
  const depths = distanceTransform({ ...maps, values }, 1).values;
  const radius = Math.round(0.75 * pitch);
  const [core] = componentsOf(maps, (pixel) => depths[pixel] > STEP * radius);
  const inner = core && quadrilateralRound(hullOf(core, maps.width));
  if (inner?.length !== 4) return undefined;
  const warp = homographyTo(inner);
  const [u, v] = [1, 3].map(
    (far) => (2 * radius) / (distance(inner[0], inner[far]) + distance(inner[2], inner[4 - far])),
  );
  const corners = [warp(-u, -v), warp(1 + u, -v), warp(1 + u, 1 + v), warp(-u, 1 + v)];
  return Math.abs(region.pixels.length / areaOf(corners) - 1) < 0.18 ? corners : undefined;
}

/** The spacings whose lines lie on the most wall, and whose middles on the least. */
function spacingsOf(profile: Float32Array, pitch: number): Spacing[] {
  const { length } = profile;
  const spacings: (Spacing & { score: number })[] = [];
  for (let cells = Math.max(2, Math.floor(length / pitch / 2.3)); cells <= (2.3 * length) / pitch; cells++) {
    let best = { cells, first: 0, last: 1, score: Number.NEGATIVE_INFINITY };
    const side = length / cells;
    // The outer wall's middle is a little way in, or none if the picture cuts it off.
    const insets = Array.from({ length: 9 }, (_, i) => 0.07 * (i - 1) * side);
    for (const first of insets) {
      for (const inset of insets) {
        const score = scoreOf(profile, cells, first, (length - inset - first) / cells);
        if (score > best.score) best = { cells, first: first / length, last: 1 - inset / length, score };
      }
    }
    spacings.push(best);
  }
  spacings.sort((a, b) => b.score - a.score);
  return spacings.filter(({ score }, rank) => rank < CANDIDATES && score > 0.45 * spacings[0].score);
}

function scoreOf(profile: Float32Array, cells: number, first: number, spacing: number): number {
  const at = (line: number) => profile[Math.max(0, Math.min(profile.length - 1, Math.floor(first + line * spacing)))];
  const near = (line: number) => at(line - 0.14) + at(line) + at(line + 0.14);
  let score = 0;
  for (let line = 0, before = near(0); line < cells; line++) {
    const after = near(line + 1);
    score += (before + after) / 2 - near(line + 0.5);
    before = after;
  }
  return score / Math.sqrt(cells);
}
