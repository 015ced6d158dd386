import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

/** GNU time gives a process's peak memory and processor time. Without it, only wall time is known. */
const HAS_GNU_TIME = process.platform === "linux" && existsSync("/usr/bin/time");

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function once(command) {
  const [program, ...args] = HAS_GNU_TIME ? ["/usr/bin/time", "-qf", "\\n%M %U %S", ...command] : command;
  const began = performance.now();
  const { stdout, stderr, status } = spawnSync(program, args, { encoding: "utf8", maxBuffer: 1 << 26 });
  const ms = performance.now() - began;
  const [kilobytes, user, system] = HAS_GNU_TIME ? stderr.trim().split("\n").at(-1).split(" ").map(Number) : [];
  return { stdout, stderr, status, ms, mb: kilobytes / 1024, cores: (1000 * (user + system)) / ms };
}

/** Runs the commands in turn, so that a busy moment slows them all alike. Gives each one's medians and peak memory. */
export function sideBySide(commands, runs) {
  const rounds = Array.from({ length: runs }, () => Object.values(commands).map(once));
  return Object.fromEntries(
    Object.keys(commands).map((name, i) => {
      const all = (field) => rounds.map((round) => round[i][field]);
      return [
        name,
        { ...rounds[0][i], ms: median(all("ms")), cores: median(all("cores")), mb: Math.max(...all("mb")) },
      ];
    }),
  );
}
