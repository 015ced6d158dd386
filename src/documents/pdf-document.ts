import { stretchesOf } from "../drawing/layers";
import { circle, dashesOf } from "../drawing/pen";
import { MARK_COLOURS, ringOf, routeColourOf, routeDashesOf, routeWidthOf, type Style } from "../drawing/style";
import { asBuffer } from "../image/bytes";
import { Pdf, type Stroke } from "../image/pdf";
import { withTrailer } from "../image/provenance";
import type { Stopwatch } from "../solving/stages";
import { onPage } from "./answers";
import type { Answer, Copy, Document } from "./document";
import { pageOf } from "./picture-page";

export async function openPdf(bytes: Uint8Array, stopwatch: Stopwatch): Promise<Document> {
  const pdf = await Pdf.open(bytes);
  return {
    pageCount: pdf.pageCount,
    page: async (number) =>
      pageOf(
        stopwatch.time("decode", () => pdf.render(number - 1)),
        stopwatch,
        number,
      ),
    newCopy: (style) => pdfCopy(bytes, style),
  };
}

function pdfCopy(bytes: Uint8Array, style: Style): Copy {
  const strokes = new Map<number, Stroke[]>();
  return {
    format: "pdf",
    add: ({ number = 1 }, answers) =>
      strokes.set(
        number,
        answers.flatMap((answer) => strokesOf(answer, style)),
      ),
    async finish(provenance) {
      // Opened afresh, so that the document's own pages stay unmarked.
      const pdf = await Pdf.open(bytes);
      for (const [number, onThisPage] of strokes) if (onThisPage.length) pdf.draw(number - 1, onThisPage);
      const file = asBuffer(pdf.save());
      // Comments here move nothing that the file points to, and leave its last lines as they must be.
      const end = file.lastIndexOf("startxref");
      return withTrailer([file.subarray(0, end)], provenance, file.subarray(end));
    },
  };
}

function strokesOf(answer: Answer, { routeColour }: Style): Stroke[] {
  const { picture, reading } = answer.solution;
  const outcome = onPage(answer);
  if (!("trace" in outcome)) return [];
  const { corridorWidth } = reading.maze.geometry;
  const [width, ring] = [routeWidthOf(picture, corridorWidth), ringOf(picture, corridorWidth)];
  const dashes = routeDashesOf(outcome.status, width);
  const lines = stretchesOf(outcome.trace).flatMap((line) => (dashes ? [...dashesOf(line, dashes)] : [line]));
  return [
    { lines: outcome.repairs.map((at) => circle(at, ring.radius)), colour: MARK_COLOURS.repair, width: ring.width },
    { lines: outcome.doubts.map(({ at }) => circle(at, ring.radius)), colour: MARK_COLOURS.doubt, width: ring.width },
    { lines, colour: routeColourOf(outcome.status, routeColour), width },
  ].filter(({ lines }) => lines.length);
}
