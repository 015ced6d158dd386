import { pngOf, sketch } from "../support/bitmaps";

export const [ROUTE, FLOOR, WALL] = ["e6192d", "ffffff", "000000"];
export const [OPENED_WALL, CLOSED_WALL] = ["00c9a7", "7a1fd9"];

const drawn = (text: string) => pngOf(sketch(...text.trim().split(/\s+/)));

const CORRIDORS = `
  #.#.......#
  #.#.#####.#
  #.#.#...#.#
  #.#.###.#.#
  #...#.....#`;

/** 22 steps from 1,0 to 9,6, and 14 if the wall at 2,1 is opened. */
export const WINDING = drawn(`#.######### ${CORRIDORS} #########.#`);
/** 20 steps from 1,1 to 9,5. */
export const CLOSED = drawn(`########### ${CORRIDORS} ###########`);
/** 14 steps. */
export const SHORT_CUT = drawn(`#.######### ${CORRIDORS.replace("#.#.", "#...")} #########.#`);
export const BLOCKED = drawn(`#.######### ${CORRIDORS.replace(".......", "...#...")} #########.#`);

/** No grid: 21 steps from 1,0 to 10,6, and 15 through the wall at 3,2. */
export const ROOMS = drawn(`
  #.##########
  #..#...#...#
  #..#...#...#
  #..#.#.....#
  #..#.#.##..#
  #....#.#...#
  ##########.#`);

/** No wall that touches 1,1 leads to 5,5. */
export const ISLAND = drawn(`
  ###########
  #.........#
  #.#######.#
  #.#.....#.#
  #.#.###.#.#
  #.#.#...#.#
  #.#.###.#.#
  #.#.....#.#
  #.###.###.#
  #.........#
  ###########`);
