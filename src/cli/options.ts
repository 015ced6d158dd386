import { Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_STYLE, hexOf, LAYERS } from "../drawing/style";
import { faultOf, REQUIREMENTS, type SolveOptions } from "../library/options";
import type { Point } from "../maze/geometry";
import { ALGORITHM_NAMES } from "../maze/statistics";

declare const VERSION: string;

export interface Options extends SolveOptions {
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
  solve-maze book.pdf                            writes book.solved.pdf
  generate | solve-maze - --require perfect      checks a generator's text

Exit status: 0 if all are solved or meet --require, 2 on an error or wrong usage, otherwise 1.`;

export function parseArguments(): { paths: string[]; options: Options; refuse(message: string): never } {
  const command = new Command("solve-maze")
    .description("Solves pictures of mazes, and saves a traced copy beside each.")
    .argument("<sources...>", "pictures, PDFs, text mazes, folders of pictures and PDFs, or - for standard input")
    .option("--start <x,y>", "start at this pixel, counted from the top left", parsePoint)
    .option("--goal <x,y>", "end at this pixel", parsePoint)
    .addOption(new Option("--algorithm <name>", "how to search").choices(ALGORITHM_NAMES).default("bfs"))
    .option("--swapped", "take the walls for floor and the floor for walls")
    .option("--page <number>", "solve one page of a PDF or TIFF", Number)
    .option("--out <file>", "save the traced copy here; its extension picks the format")
    .option("--route <file>", "save the route's corner points as JSON, or as SVG if the name ends in .svg")
    .option("--export <file>", "save the maze as read, clean and upright, as .svg or .txt")
    .option("--replay <file>", "save the search as an animated .gif")
    .option("--layers <list>", `what to draw, of ${LAYERS} (default: route)`, (text) => text.split(/[,\s]+/))
    .option("--color <#rrggbb>", "the route's colour", hexOf(DEFAULT_STYLE.routeColour))
    .addOption(new Option("--no-save", "save no traced copy").conflicts("out"))
    .option("--analyze", "add facts about the maze: perfect or not, loops, dead ends")
    .addOption(
      new Option("--require <fact>", "exit with 0 only if every maze is perfect, or has one route").choices(
        REQUIREMENTS,
      ),
    )
    .option("--json", "print one JSON report a line")
    .version(VERSION)
    .addHelpText("after", EXAMPLES)
    .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT_ERROR))
    .parse();
  const options = command.opts<Options>();
  const refuse = (message: string) => command.error(`error: ${message}`);
  const fault = faultOf(options);
  if (fault) refuse(`--${fault}`);
  return { paths: command.args, options, refuse };
}

// PowerShell takes 40,12 for a list, and passes it on with a space for the comma.
function parsePoint(text: string): Point {
  const [, x, y] =
    /^\s*(-?\d+(?:\.\d+)?)(?:\s*,\s*|\s+)(-?\d+(?:\.\d+)?)\s*$/.exec(text) ?? invalid("Write it like 40,12.");
  return [Number(x), Number(y)];
}

function invalid(advice: string): never {
  throw new InvalidArgumentError(advice);
}
