// One-pixel mazes written as text, and drawn in PDFs.
import { type Bitmap, bitAt } from "../../src/image/picture";

/** A row of text for each row of pixels. */
export function rowsOf(bitmap: Bitmap, glyphAt: (isWall: boolean, x: number, y: number) => string): string[] {
  return Array.from({ length: bitmap.height }, (_, y) =>
    Array.from({ length: bitmap.width }, (_, x) => glyphAt(!bitAt(bitmap, x, y), x, y)).join(""),
  );
}

/** PDF operators for a maze's walls, with its top left corner this many points from the bottom left of the page. */
export function wallsAt(bitmap: Bitmap, left: number, top: number, pitch: number): string {
  const pointAt = (x: number, y: number) => `${left + (x * pitch) / 2} ${top - (y * pitch) / 2}`;
  const wallAt = (isWall: boolean, x: number, y: number) =>
    isWall && (x + y) % 2 ? `${pointAt(x - (x % 2), y - (y % 2))} m ${pointAt(x + (x % 2), y + (y % 2))} l\n` : "";
  return `2 J 1.5 w\n${rowsOf(bitmap, wallAt).join("")}S\n`;
}

/** A4 pages with these contents. `page` and `trailer` are further entries for those dictionaries. */
export function pdfOf(contents: string[], { page = "", trailer = "" } = {}): Buffer {
  const font = "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>";
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${contents.length}/Kids[${contents.map((_, i) => `${3 + 2 * i} 0 R`).join(" ")}]>>`,
    ...contents.flatMap((content, i) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]${font}/Contents ${4 + 2 * i} 0 R${page}>>`,
      `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
    ]),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [i, object] of objects.entries()) {
    table += `${`${file.length}`.padStart(10, "0")} 00000 n \n`;
    file += `${i + 1} 0 obj\n${object}\nendobj\n`;
  }
  return Buffer.from(
    `${file}${table}trailer\n<</Size ${objects.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF\n`,
  );
}
