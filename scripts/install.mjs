// Installs what `npm start` and `npm test` need, when it is not there yet.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { codeServerAt, findChromium, findOnPath } from "../test/support/vscode/programs.mjs";
import { manifest, manifestIn, ROOT, run } from "./project.mjs";

/** A program that cannot be had here. The message says how to get it. */
export class Unavailable extends Error {}

export function installPackages() {
  // The test tools load ES modules with require(), and on a Node.js that cannot, npm leaves their binaries out.
  if (!process.features.require_module) {
    console.error(
      `This is Node.js ${process.version}, and the build needs ${manifest.engines.node}. Install a newer one.`,
    );
    process.exit(2);
  }
  const locked = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8")).packages;
  const isCurrent = (path) =>
    existsSync(join(ROOT, path, "package.json")) && manifestIn(join(ROOT, path)).version === locked[path]?.version;
  if (Object.keys(manifest.devDependencies).every((name) => isCurrent(`node_modules/${name}`))) return;

  const command = existsSync(join(ROOT, "node_modules")) ? "install" : "ci";
  // npm is a batch file on Windows, which only a shell starts.
  run(`npm ${command} --include=dev --no-audit --no-fund`, [], { shell: true });
}

export function installCodeServer(version) {
  if (process.platform === "win32") {
    throw new Unavailable("code-server does not run on Windows. Run `wsl --install`, then `npm test` there.");
  }
  installFromCondaForge(basename(codeServerAt(version).prefix), [`code-server=${version}`]);
}

/** Installs into a folder of .cache, unless that has been done, and gives the folder of its programs. */
function installFromCondaForge(name, packages) {
  const prefix = join(ROOT, ".cache", name);
  const programs = join(prefix, "bin");
  if (existsSync(programs)) return programs;
  if (!findOnPath("micromamba")) {
    throw new Unavailable(
      `${name} needs micromamba. Run \`brew install micromamba\` or \`conda install -c conda-forge micromamba\`.`,
    );
  }
  const channel = ["--override-channels", "--channel", "conda-forge"];
  try {
    run("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, ...channel, ...packages]);
  } catch (error) {
    rmSync(prefix, { recursive: true, force: true });
    throw new Unavailable(`${name} could not be installed: ${error.message}`);
  }
  return programs;
}

/** Gives the folder with Python, Ruff and mypy. The type check needs PyTorch's own types. */
export function installPython() {
  return installFromCondaForge("python", ["python=3.12", "pytorch-cpu=2.10", "onnx", "numpy", "ruff", "mypy"]);
}

export function installChromium() {
  if (findChromium()) return;
  if (process.getuid?.() !== 0 || !findOnPath("apt-get")) {
    throw new Unavailable(
      "Chromium is not on PATH. Run `sudo apt-get install chromium`, or set CHROMIUM to the path of Chrome or Chromium.",
    );
  }
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-qq", "--no-install-recommends", "chromium", "fonts-dejavu-core"], { env });
}
