import { Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_STYLE, hexOf, LAYERS, type Layer, parseColour } from "../drawing/style";
import { outputFormatOf } from "../image/encode";
import type { Colour } from "../image/picture";
import type { Point } from "../maze/geometry";
import { ALGORITHM_NAMES } from "../maze/statistics";
import type { Choices } from "../solution";

declare const VERSION: string;

export interface Options extends Choices {
  out?: string;
  route?: string;
  layers: readonly Layer[];
  color: Colour;
  save: boolean;
  analyze?: boolean;
  json?: boolean;
}

export const EXIT_ERROR = 2;

const EXAMPLES = `
Examples:
  solve-maze maze.png                            writes maze.solved.png
  solve-maze photo.jpg --start 40,12 --goal 610,455
  solve-maze maze.png --algorithm dfs --layers route,explored --out dfs.png
  solve-maze maze.png --route route.svg
  solve-maze mazes --analyze --json --no-save    reports on a whole folder

Exit status: 0 if all are solved, 2 on an error or wrong usage, otherwise 1.`;

export function parseArguments(): { paths: string[]; options: Options; refuse(message: string): never } {
  const command = new Command("solve-maze")
    .description("Solves pictures of mazes, and saves a traced copy beside each.")
    .argument("<images...>", "PNG, JPEG, BMP, GIF, WebP, TIFF or SVG files, or folders of them")
    .option("--start <x,y>", "start at this pixel, counted from the top left", parsePoint)
    .option("--goal <x,y>", "end at this pixel", parsePoint)
    .addOption(new Option("--algorithm <name>", "how to search").choices(ALGORITHM_NAMES).default("bfs"))
    .option("--swapped", "take the walls for floor and the floor for walls")
    .option("--out <file>", "save the traced picture here; its extension picks the format", parseOut)
    .option("--route <file>", "save the route's corner points as JSON, or as SVG if the name ends in .svg")
    .addOption(
      new Option("--layers <list>", `what to draw, of ${LAYERS}`)
        .argParser(parseLayers)
        .default(DEFAULT_STYLE.layers, "route"),
    )
    .addOption(
      new Option("--color <#rrggbb>", "the route's colour")
        .argParser(parseRouteColour)
        .default(DEFAULT_STYLE.routeColour, hexOf(DEFAULT_STYLE.routeColour)),
    )
    .addOption(new Option("--no-save", "save no traced picture").conflicts("out"))
    .option("--analyze", "add facts about the maze: perfect or not, loops, dead ends")
    .option("--json", "print one JSON report a line")
    .version(VERSION)
    .addHelpText("after", EXAMPLES)
    .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT_ERROR))
    .parse();
  return { paths: command.args, options: command.opts(), refuse: (message) => command.error(`error: ${message}`) };
}

// PowerShell takes 40,12 for a list, and passes it on with a space for the comma.
function parsePoint(text: string): Point {
  const [, x, y] =
    /^\s*(-?\d+(?:\.\d+)?)(?:\s*,\s*|\s+)(-?\d+(?:\.\d+)?)\s*$/.exec(text) ?? invalid("Write it like 40,12.");
  return [Number(x), Number(y)];
}

function parseOut(path: string): string {
  return outputFormatOf(path) ? path : invalid("End the name in .png, .jpg, .webp, .tif, .gif or .bmp.");
}

function parseLayers(text: string): Layer[] {
  return text
    .split(/[,\s]+/)
    .map((name) => LAYERS.find((layer) => layer === name) ?? invalid(`The layers are ${LAYERS}.`));
}

function parseRouteColour(text: string): Colour {
  return parseColour(text) ?? invalid('Write it like "#e6192d".');
}

function invalid(advice: string): never {
  throw new InvalidArgumentError(advice);
}
