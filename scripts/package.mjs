// `npm run package [-- vsce options]`: builds, then makes the one .vsix that serves every platform.
import { node, tool } from "./project.mjs";

const VSCE_OPTIONS = ["--no-dependencies", "--allow-missing-repository", "--no-rewrite-relative-links"];

node("esbuild.mjs");
tool("@vscode/vsce", "vsce", "package", ...VSCE_OPTIONS, ...process.argv.slice(2));
