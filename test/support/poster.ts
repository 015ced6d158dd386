// Scenes of posters: one entrance, a logo in a central room, and what happens to a poster on a wall.
import { outlineOf } from "../../training/scenes/brush";
import { jittered } from "../../training/scenes/maze-styles";
import { movesOf } from "./print";
import { PLAIN, sceneOf } from "./scenes";

const [INK, PAPER] = [{ colour: [25, 27, 32] }, { colour: [232, 226, 210] }];
const PENS = [
  [40, 150, 60],
  [215, 45, 45],
  [45, 70, 200],
];

/** A smudge blocks the route, and the first two pens start at the entrance. Cells are given by their numbers. */
export async function drawPoster({ seed, side, pitch, smudged = false, pens = 0, sealed = false }) {
  const roomReach = Math.max(2, Math.floor(side * 0.077));
  const look = { thickness: 0.22, cap: "square", margin: 6, wall: INK, floor: PAPER, ground: PAPER };
  let smudge: number[] | undefined;
  const { picture, plan, at } = await sceneOf(
    seed,
    { ...PLAIN, ...look, columns: side, rows: side, pitch, ends: "centre", roomReach },
    (studio) => {
      const { brush, plan, random } = studio;
      const middle = [side / 2, side / 2];
      brush.stroke([outlineOf({ left: -6, top: -6, right: side + 6, bottom: side + 6 })], 2, INK, "square");
      brush.text("FIND THE WAY", [side / 2, -3], 2.5, INK.colour, "bold");
      brush.discs([middle], 0.6 * roomReach, { colour: [20, 60, 150] });
      brush.text("M", middle, 0.8 * roomReach, PAPER.colour, "bold");
      if (sealed) {
        const door = plan.edges.find(
          ({ isOpen, cells }) => isOpen && cells.filter((cell) => cell.isInRoom).length === 1,
        );
        door.isOpen = false;
        brush.stroke([door.ends], look.thickness, INK, "square");
      }
      // Pen and dirt darken what is under them.
      brush.context.globalCompositeOperation = "multiply";
      for (let pen = 0; pen < pens; pen++) {
        const line = wander(pen < 2 ? plan.route[0] : random.pick(plan.cells), 3 * side, random).map(({ centre }) =>
          jittered(centre, 0.15, random),
        );
        brush.stroke([line], 0.24, { colour: PENS[pen % PENS.length] });
      }
      if (smudged) smudge = paintSmudges(studio);
    },
  );
  const numberOf = (cell) => plan.cells.indexOf(cell);
  const way = plan.route.slice(0, plan.route.findIndex((cell) => cell.isInRoom) + 1);
  return {
    raster: picture,
    moves: movesOf(plan),
    route: way.map(numberOf),
    room: plan.cells.filter((cell) => cell.isInRoom).map(numberOf),
    smudge: smudge && at(smudge),
    centreOf: (cell) => at(plan.cells[cell].centre),
  };
}

/** One across the route, which it gives, and a few blots well away from it. */
function paintSmudges({ brush, plan: { route, cells }, random }) {
  const grey = { colour: [51, 51, 51] };
  const step = Math.floor(random.between(0.2, 0.7) * route.length);
  const { middle } = route[step].edges.find((edge) => edge.cells.includes(route[step + 1]));
  brush.discs([middle], random.between(0.42, 0.5), grey);
  const isApart = ({ centre }) =>
    route.every((cell) => Math.hypot(cell.centre[0] - centre[0], cell.centre[1] - centre[1]) > 1);
  for (const { centre } of Array.from({ length: 5 }, () => random.pick(cells)).filter(isApart))
    brush.discs([centre], random.between(0.25, 0.4), grey);
  return middle;
}

/** Someone's attempt, as far as its first dead end. */
function wander(first, longest, random) {
  const cells = [first];
  while (cells.length < longest) {
    const onward = cells
      .at(-1)
      .edges.flatMap((edge) => (edge.isOpen ? edge.cells : []))
      .filter((cell) => !cells.includes(cell));
    if (!onward.length) break;
    cells.push(random.pick(onward));
  }
  return cells;
}
