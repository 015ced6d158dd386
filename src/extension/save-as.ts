import { homedir } from "node:os";
import { posix } from "node:path";
import { type QuickPickItem, Uri, window, workspace } from "vscode";
import type { Layer } from "../drawing/style";
import type { Scene } from "../protocol/to-page";
import type { Product } from "../worker/messages";
import { childOf, nameOf, parentOf, takesNewFiles } from "./files";
import { asPlainText, withProgress } from "./notifications";
import { isTuckedAway } from "./saved-copy";
import type { Services } from "./services";
import type { Session } from "./session";

interface Offer extends QuickPickItem {
  product: Omit<Product, "layers">;
  /** What follows the source's name in the name that is suggested. */
  ending: string;
  filters: Record<string, string[]>;
}

/** Pixels along the longer side that an enlargement comes up to: for a page, a slide and a print. */
const SIDES = [1000, 2000, 4000];

const PICTURE: Offer = {
  label: "$(file-media) Picture",
  description: "at full size, with the layers on show",
  product: { kind: "picture" },
  ending: "traced.png",
  filters: { PNG: ["png"], JPEG: ["jpg", "jpeg"], WebP: ["webp"], TIFF: ["tif", "tiff"] },
};
const ROUTES = [
  offer("$(symbol-misc) Route as SVG", "a line to lay over the picture", "picture", "route.svg"),
  offer("$(json) Route as JSON", "its corner points, from start to goal", "picture", "route.json"),
];
const REPLAY = offer("$(play-circle) Replay as GIF", "the search, as an animation", "replay", "replay.gif");
const CLEAN_SVG = offer("$(symbol-misc) Clean maze as SVG", "drawn afresh, as it was read", "clean", "clean.svg");
const CLEAN_TEXT = offer("$(symbol-text) Clean maze as text", "in posts and dashes", "clean", "clean.txt");

function offer(label: string, description: string, kind: Product["kind"], ending: string): Offer {
  const extension = posix.extname(ending).slice(1);
  return { label, description, product: { kind }, ending, filters: { [extension.toUpperCase()]: [extension] } };
}

function offersFor({ width, height, report, hasGrid, hasTunnels, copyExtension }: Scene): Offer[] {
  const scales = new Set(SIDES.map((side) => Math.floor(side / Math.max(width, height))).filter((scale) => scale > 1));
  const enlarged = Array.from(scales, (scale) => ({
    ...PICTURE,
    label: `$(screen-full) Enlarged ${scale} times`,
    description: `${scale * width} × ${scale * height} px, with the layers on show`,
    product: { ...PICTURE.product, scale },
  }));
  // A copy that is a picture is the same as Picture.
  const isDocument = copyExtension && copyExtension !== "png" && copyExtension !== "jpg";
  return [
    isDocument && offer("$(files) Whole file", "with every route", "copy", `traced.${copyExtension}`),
    PICTURE,
    ...enlarged,
    ...(report.steps === undefined ? [] : ROUTES),
    report.statistics && REPLAY,
    report.status !== "not-a-maze" && CLEAN_SVG,
    report.status !== "not-a-maze" && hasGrid && !hasTunnels && CLEAN_TEXT,
  ].flatMap((offer) => offer || []);
}

async function folderFor(source: Uri, services: Services): Promise<Uri> {
  if (isTuckedAway(source, services)) return workspace.workspaceFolders?.[0]?.uri ?? Uri.file(homedir());
  return (await takesNewFiles(parentOf(source))) ? parentOf(source) : Uri.file(homedir());
}

/** Asks what to save and where, and saves it. */
export async function saveAs(services: Services, session: Session, layers: Layer[]): Promise<void> {
  const { source, scene } = session;
  const chosen = scene && (await window.showQuickPick(offersFor(scene), { placeHolder: "What to save" }));
  if (!chosen) return;

  const defaultUri = childOf(await folderFor(source, services), `${posix.parse(nameOf(source)).name}.${chosen.ending}`);
  const target = await window.showSaveDialog({ defaultUri, filters: chosen.filters });
  if (!target) return;

  // On disk the worker knows the source under any link. Elsewhere there is only its name, in either letter case.
  if (target.toString().toLowerCase() === source.toString().toLowerCase()) {
    window.showErrorMessage("That is the picture being solved, which is never overwritten; choose another name.");
    return;
  }
  await withProgress("Saving", async (signal) => {
    try {
      await session.saveAs(target, { ...chosen.product, layers }, signal);
    } catch (error) {
      if (!signal.aborted) window.showErrorMessage(asPlainText((error as Error).message));
    }
  });
}
