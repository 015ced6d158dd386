import { formatOf, isText } from "../image/format";
import { Refusal } from "../image/refusals";
import type { Stopwatch } from "../stages";
import type { Document } from "./document";
import { openPictures } from "./pictures";

const MOST_PAGES = 1000;

/** For a bad file, throws an error whose message is one sentence for the user. */
export async function openDocument(bytes: Uint8Array, stopwatch: Stopwatch): Promise<Document> {
  const document = await stopwatch.timeAsync("decode", async () => {
    // Imported on demand, so that no file waits for another kind's code.
    if (formatOf(bytes) === "pdf") return (await import("./pdf-document")).openPdf(bytes, stopwatch);
    if (isText(bytes)) return (await import("./text/text-document")).openText(bytes, stopwatch);
    return openPictures(bytes, stopwatch);
  });
  if (document.pageCount <= MOST_PAGES) return document;
  throw new Refusal(`This document has ${document.pageCount} pages, where the limit is ${MOST_PAGES}; split it.`);
}
