import { homedir } from "node:os";
import { posix } from "node:path";
import { type QuickPickItem, Uri, window } from "vscode";
import type { Layer } from "../drawing/style";
import { childOf, nameOf, parentOf, takesNewFiles } from "./files";
import { asPlainText, withProgress } from "./notifications";
import type { Session } from "./session";

interface Kind extends QuickPickItem {
  /** What follows the source's name in the name that is suggested. */
  ending: string;
  filters: Record<string, string[]>;
}

const PICTURE: Kind = {
  label: "$(file-media) Picture",
  description: "at full size, with the layers on show",
  ending: "traced.png",
  filters: { PNG: ["png"], JPEG: ["jpg", "jpeg"], WebP: ["webp"], TIFF: ["tif", "tiff"] },
};
const ROUTES: Kind[] = [
  {
    label: "$(symbol-misc) Route as SVG",
    description: "a line to lay over the picture",
    ending: "route.svg",
    filters: { SVG: ["svg"] },
  },
  {
    label: "$(json) Route as JSON",
    description: "its corner points, from start to goal",
    ending: "route.json",
    filters: { JSON: ["json"] },
  },
];

/** Asks what to save and where, and saves it. */
export async function saveAs(session: Session, layers: Layer[]): Promise<void> {
  const { source, scene } = session;
  const hasRoute = scene?.report.steps !== undefined;
  const kind = hasRoute ? await window.showQuickPick([PICTURE, ...ROUTES], { placeHolder: "What to save" }) : PICTURE;
  if (!kind) return;

  const folder = (await takesNewFiles(parentOf(source))) ? parentOf(source) : Uri.file(homedir());
  const defaultUri = childOf(folder, `${posix.parse(nameOf(source)).name}.${kind.ending}`);
  const target = await window.showSaveDialog({ defaultUri, filters: kind.filters });
  if (!target) return;

  // On disk the worker knows the source under any link. Elsewhere there is only its name, in either letter case.
  if (target.toString().toLowerCase() === source.toString().toLowerCase()) {
    window.showErrorMessage("That is the picture being solved, which is never overwritten; choose another name.");
    return;
  }
  await withProgress("Saving", async (signal) => {
    try {
      await session.saveAs(target, layers, signal);
    } catch (error) {
      if (!signal.aborted) window.showErrorMessage(asPlainText((error as Error).message));
    }
  });
}
