// Picture files as documents. Only a TIFF can have more than one page.
import type { Style } from "../drawing/style";
import { defaultFormatFor } from "../files/outputs";
import { countPages, decodePicture } from "../image/decode";
import { withTrailer } from "../image/provenance";
import { type TiffPage, tiffPageOf, writeTiffPages } from "../image/write-tiff-pages";
import type { Stopwatch } from "../solving/stages";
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

/** One page is saved as a picture, and several as a TIFF. So a page is drawn only once another one comes. */
function pictureCopy(format: "png" | "jpeg", style: Style): Copy {
  const drawn = new Map<number, TiffPage>();
  let last: [Page, Answer[]] | undefined;
  const numberOf = ({ number = 1 }: Page) => number;
  const drawLast = () => {
    if (last) drawn.set(numberOf(last[0]), tiffPageOf(renderPage(...last, style)));
    last = undefined;
  };
  return {
    get format() {
      return drawn.size ? "tiff" : format;
    },
    add(page, answers) {
      drawn.delete(numberOf(page));
      if (last && numberOf(last[0]) === numberOf(page)) last = undefined;
      if (!answers.length) return;
      drawLast();
      last = [page, answers];
    },
    async finish(provenance) {
      if (last && !drawn.size) return tracedPage(...last, style, format, provenance);
      drawLast();
      const pages = [...drawn].sort(([a], [b]) => a - b).map(([, page]) => page);
      return withTrailer(writeTiffPages(pages), provenance);
    },
  };
}
