// `npm run package [-- vsce options]`: builds, then makes the one .vsix that serves every platform.
import { installPackages } from "./install.mjs";
import { node, tool } from "./project.mjs";

const VSCE_OPTIONS = ["--no-dependencies", "--allow-missing-repository", "--readme-path", "media/extension-page.md"];

installPackages();
node("esbuild.mjs");
tool("@vscode/vsce", "vsce", "package", ...VSCE_OPTIONS, ...process.argv.slice(2));
