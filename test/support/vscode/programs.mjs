// Where the programs behind the real-editor tests are. `npm test` installs them.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Pinned, as the host tests rely on VS Code internals. `oldest` holds the lowest VS Code that `engines` allows. */
export const CODE_SERVER = { current: "4.114.0", oldest: "4.99.4" };

export function codeServerAt(version) {
  const prefix = fileURLToPath(new URL(`../../../.cache/code-server-${version}`, import.meta.url));
  // conda's own launcher splits paths at spaces, so the entry script is run directly.
  return { prefix, node: join(prefix, "bin/node"), entry: join(prefix, "share/code-server/out/node/entry.js") };
}

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const findChromium = () => process.env.CHROMIUM ?? findOnPath("chromium", "chromium-browser", "google-chrome");
