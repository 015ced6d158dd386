// Picture files as documents. Only a TIFF can have more than one page.
import type { Style } from "../drawing/style";
import { defaultFormatFor } from "../files/outputs";
import { countPages, decodePicture } from "../image/decode";
import { withTrailer } from "../image/provenance";
import { type TiffPage, tiffPageOf, writeTiffPages } from "../image/write-tiff-pages";
import type { Stopwatch } from "../stages";
import type { Answer, Copy, Document, Page } from "./document";
import { pageOf } from "./picture-page";
import { renderPage, tracedPage } from "./traced-page";

export async function openPictures(bytes: Uint8Array, stopwatch: Stopwatch): Promise<Document> {
  const pageCount = await countPages(bytes);
  return {
    pageCount,
    async page(number) {
      const picture = await stopwatch.timeAsync("decode", () => decodePicture(bytes, number - 1));
      return pageOf(picture, stopwatch, pageCount > 1 ? number : undefined);
    },
    newCopy: (style) => pictureCopy(defaultFormatFor(bytes), style),
  };
}

/** One page is saved as a picture, and several as a TIFF. So a page is drawn only once the next one comes. */
function pictureCopy(format: "png" | "jpeg", style: Style): Copy {
  const drawn: TiffPage[] = [];
  let last: [Page, Answer[]];
  const drawLast = () => drawn.push(tiffPageOf(renderPage(...last, style)));
  return {
    add(...added) {
      if (last) drawLast();
      last = added;
    },
    async finish(provenance) {
      if (!drawn.length) return { format, pieces: await tracedPage(...last, style, format, provenance) };
      drawLast();
      return { format: "tiff", pieces: withTrailer(writeTiffPages(drawn), provenance) };
    },
  };
}
