// What Save As makes.
import { outlineOnPage } from "../documents/answers";
import { tracedPage } from "../documents/traced-page";
import { cleanSvg, cleanText } from "../drawing/clean-maze";
import { enlargedPicture } from "../drawing/render";
import { routeFile } from "../drawing/route-files";
import { COPY_EXTENSIONS } from "../files/outputs";
import { encodePicture, outputFormatOf } from "../image/encode";
import { USER } from "../image/provenance";
import type { MazeId } from "../protocol/corrections";
import type { Mazes } from "./mazes";
import type { Job, Product } from "./messages";

/** The pieces of the file with this name. */
export async function make(
  product: Product,
  name: string,
  job: Job,
  mazes: Mazes,
  maze: MazeId,
): Promise<Uint8Array[]> {
  const { kind, scale, layers } = product;
  const { file, plan, routeColour } = job;
  const style = { layers, routeColour };
  const provenance = { source: file.name, keeper: USER };
  const endsIn = (extension: string) => name.toLowerCase().endsWith(`.${extension}`);
  const misnamed = (endings: string) => new Error(`Could not save that as ${name}; end the name in ${endings}.`);

  if (kind === "copy") {
    const { copy } = await mazes.solveAll(plan, routeColour);
    if (!copy) throw new Error("There is no route to save; solve the maze first.");
    if (!endsIn(COPY_EXTENSIONS[copy.format])) throw misnamed(`.${COPY_EXTENSIONS[copy.format]}`);
    return copy.finish(provenance);
  }
  const { page, answers, answer } = await mazes.solveOne(maze, plan);
  const { solution } = answer;
  if (kind === "replay") {
    if (!endsIn("gif")) throw misnamed(".gif");
    const pieces = (await import("../drawing/replay-gif")).replayGif(solution, style);
    if (!pieces) throw new Error("There is no search to replay; give the start and the goal first.");
    return pieces;
  }
  if (kind === "clean") {
    if (!endsIn("svg") && !endsIn("txt")) throw misnamed(".svg or .txt");
    return (endsIn("svg") ? cleanSvg : cleanText)(solution, style);
  }
  if (endsIn("svg") || endsIn("json"))
    return routeFile(outlineOnPage(page, answer), style, endsIn("svg") ? "svg" : "json");
  const format = outputFormatOf(name);
  if (!format) throw misnamed(".png, .jpg, .svg or .json");
  if (scale) return encodePicture(enlargedPicture(solution, style, scale), format, provenance);
  return tracedPage(page, page.picture ? answers : [answer], style, format, provenance);
}
