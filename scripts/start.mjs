// `npm start`: installs, builds and solves the examples.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { installPackages } from "./install.mjs";
import { manifest, node, ROOT } from "./project.mjs";

const examples = readdirSync(join(ROOT, "examples"))
  .filter((name) => /\.(png|jpg|bmp|svg)$/.test(name) && !name.includes(".solved"))
  .map((name) => join("examples", name));

installPackages();
node("esbuild.mjs");
node(manifest.bin["solve-maze"], ...examples);

console.log(`
The traced pictures are beside their sources, in ${join(ROOT, "examples")}.
Solve your own:      node ${manifest.bin["solve-maze"]} PICTURE
Install in VS Code:  npm run package, then code --install-extension ${manifest.name}-${manifest.version}.vsix`);
