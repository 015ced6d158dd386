import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../scripts/project.mjs";

const sourceOf = (name) => join(ROOT, "bench", "baselines", name);

/** Builds the programs to compare with. Each gives its command for a picture, or is missing where it cannot be built. */
export function buildBaselines(folder) {
  const native = join(folder, "native");
  const out = (name) => join(folder, `baseline.${name}`);
  const recipes = {
    "C++": {
      build: ["g++", "-O3", "-march=native", sourceOf("native.cpp"), "-lpng", "-o", native],
      needs: "g++ and libpng-dev",
      command: (picture) => [native, picture, out("png")],
    },
    Java: {
      build: ["javac", "-d", folder, sourceOf("SeedSolver.java")],
      needs: "a JDK",
      command: (picture) => ["java", "-cp", folder, "SeedSolver", picture, out("png")],
    },
    OpenCV: {
      build: [sourceOf("opencv.py"), "--help"],
      needs: "python3-opencv and python3-skimage",
      command: (picture, start, goal) => [
        sourceOf("opencv.py"),
        picture,
        "--start",
        `${start}`,
        "--goal",
        `${goal}`,
        "--out",
        out(picture.slice(-3)),
      ],
    },
  };
  const built = {};
  for (const [name, { build, needs, command }] of Object.entries(recipes)) {
    if (spawnSync(build[0], build.slice(1)).status === 0) built[name] = command;
    else console.log(`The ${name} baseline is left out: it needs ${needs}.`);
  }
  return built;
}
