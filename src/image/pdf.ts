// PDF through PDFium, whose calls are described in its public/fpdfview.h and public/fpdf_edit.h.
import { init, type WrappedPdfiumModule } from "@embedpdf/pdfium";
import { asBuffer } from "./bytes";
import { type Colour, channelsOf, type Picture, type Size } from "./picture";
import { corrupted, Refusal, truncated } from "./refusals";
import { pictureOf } from "./samples/picture-builder";

/** Lines to add to a page, in the pixels of its rendering. */
export interface Stroke {
  /** Each is x, y, x, y… */
  lines: Float32Array[];
  colour: Colour;
  width: number;
}

/** A page is rendered at this many pixels to the inch, within these bounds on its longer side. */
const DPI = 150;
const [SHORTEST_SIDE, LONGEST_SIDE] = [1500, 6000];
const POINTS_IN_AN_INCH = 72;
/** Bytes from the end within which a whole file has its end-of-file marker, allowing for padding. */
const TAIL_BYTES = 4096;
/** Bytes. PDFium holds the file and its copy in 2 GB of WebAssembly memory. */
const LARGEST_FILE = 500_000_000;

const [WRONG_PASSWORD, UNKNOWN_SECURITY] = [4, 5];
const THREE_BYTES_A_PIXEL = 2;
const [WITH_ANNOTATIONS, RED_FIRST] = [0x01, 0x10];
const ROUND = 1;

/** An open PDF. It has a library of its own, whose memory goes when it does. Pages count from 0. */
export class Pdf {
  private constructor(
    private readonly library: WrappedPdfiumModule,
    private readonly document: number,
  ) {}

  static async open(file: Uint8Array): Promise<Pdf> {
    if (file.length > LARGEST_FILE) {
      throw new Refusal(`This PDF is too large (the limit is ${LARGEST_FILE / 1e6} MB); split it.`);
    }
    // PDFium would show what is left of a cut file as if it were all there.
    if (!asBuffer(file).includes("%%EOF", -TAIL_BYTES)) throw truncated("pdf");
    const library = await init({ print() {}, printErr() {} });
    library.PDFiumExt_Init();
    const bytes = library.pdfium.wasmExports.malloc(file.length);
    library.pdfium.HEAPU8.set(file, bytes);
    const document = library.FPDF_LoadMemDocument(bytes, file.length, "");
    if (document && library.FPDF_GetPageCount(document) > 0) return new Pdf(library, document);
    throw [WRONG_PASSWORD, UNKNOWN_SECURITY].includes(library.FPDF_GetLastError())
      ? new Refusal("This PDF is protected by a password; save a copy without one.")
      : corrupted("pdf", "its pages cannot be found");
  }

  get pageCount(): number {
    return this.library.FPDF_GetPageCount(this.document);
  }

  render(index: number): Picture {
    const { library } = this;
    return this.withPage(index, (page, { width, height }, dpi) => {
      const bitmap = library.FPDFBitmap_CreateEx(width, height, THREE_BYTES_A_PIXEL, 0, 0);
      library.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffffffff);
      library.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, WITH_ANNOTATIONS | RED_FIRST);
      const [rows, stride] = [library.FPDFBitmap_GetBuffer(bitmap), library.FPDFBitmap_GetStride(bitmap)];
      const pixels = new Uint8Array(3 * width * height);
      for (let y = 0, from = rows; y < height; y++, from += stride) {
        pixels.set(library.pdfium.HEAPU8.subarray(from, from + 3 * width), 3 * width * y);
      }
      library.FPDFBitmap_Destroy(bitmap);
      return { ...pictureOf({ width, height, channels: 3, pixels }), density: [dpi, dpi] };
    });
  }

  /** Adds vector lines over what the page has. */
  draw(index: number, strokes: Stroke[]): void {
    const { library } = this;
    this.withPage(index, (page, size, dpi) => {
      const toPage = this.pixelsToPoints(page, size);
      for (const { lines, colour, width } of strokes) {
        const path = library.FPDFPageObj_CreateNewPath(...toPage(lines[0][0], lines[0][1]));
        for (const line of lines) {
          library.FPDFPath_MoveTo(path, ...toPage(line[0], line[1]));
          for (let at = 2; at < line.length; at += 2) library.FPDFPath_LineTo(path, ...toPage(line[at], line[at + 1]));
        }
        library.FPDFPageObj_SetStrokeColor(path, ...channelsOf(colour), 255);
        library.FPDFPageObj_SetStrokeWidth(path, (width * POINTS_IN_AN_INCH) / dpi);
        library.FPDFPageObj_SetLineCap(path, ROUND);
        library.FPDFPageObj_SetLineJoin(path, ROUND);
        library.FPDFPath_SetDrawMode(path, 0, true);
        library.FPDFPage_InsertObject(page, path);
      }
      if (!library.FPDFPage_GenerateContent(page)) throw corrupted("pdf", `page ${index + 1} cannot be drawn on`);
    });
  }

  save(): Uint8Array {
    const { library } = this;
    const writer = library.PDFiumExt_OpenFileWriter();
    if (!library.PDFiumExt_SaveAsCopy(this.document, writer)) throw corrupted("pdf", "it cannot be copied");
    const length = library.PDFiumExt_GetFileWriterSize(writer);
    const bytes = library.pdfium.wasmExports.malloc(length);
    library.PDFiumExt_GetFileWriterData(writer, bytes, length);
    return library.pdfium.HEAPU8.slice(bytes, bytes + length);
  }

  private withPage<Result>(index: number, work: (page: number, size: Size, dpi: number) => Result): Result {
    const { library } = this;
    const page = library.FPDF_LoadPage(this.document, index);
    if (!page) throw corrupted("pdf", `page ${index + 1} cannot be read`);
    try {
      const inches = [library.FPDF_GetPageWidthF(page), library.FPDF_GetPageHeightF(page)].map(
        (points) => points / POINTS_IN_AN_INCH,
      );
      const longer = Math.max(...inches);
      const dpi = Math.min(Math.max(DPI, SHORTEST_SIDE / longer), LONGEST_SIDE / longer);
      const [width, height] = inches.map((side) => Math.max(1, Math.round(side * dpi)));
      return work(page, { width, height }, dpi);
    } finally {
      library.FPDF_ClosePage(page);
    }
  }

  /** PDFium knows the page's rotation and crop, but maps only whole pixels, so it is asked for three corners. */
  private pixelsToPoints(page: number, { width, height }: Size): (x: number, y: number) => [number, number] {
    const { pdfium, FPDF_DeviceToPage } = this.library;
    const answer = pdfium.wasmExports.malloc(16);
    const cornerAt = (x: number, y: number) => {
      FPDF_DeviceToPage(page, 0, 0, width, height, 0, x, y, answer, answer + 8);
      return [pdfium.getValue(answer, "double"), pdfium.getValue(answer + 8, "double")];
    };
    const [origin, right, bottom] = [cornerAt(0, 0), cornerAt(width, 0), cornerAt(0, height)];
    pdfium.wasmExports.free(answer);
    return (x, y) => {
      const along = (axis: number) =>
        origin[axis] +
        ((right[axis] - origin[axis]) * (x + 0.5)) / width +
        ((bottom[axis] - origin[axis]) * (y + 0.5)) / height;
      return [along(0), along(1)];
    };
  }
}
