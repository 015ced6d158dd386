import { execFile, spawn } from "node:child_process";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { codeServerAt } from "./programs.mjs";

/** No welcome page, chat panel or dialog to dismiss, and nothing that looks for the network. */
const QUIET_SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.enableExperiments": false,
  "window.commandCenter": true,
  // A tooltip would cover what a test is about to click.
  "workbench.hover.delay": 3_600_000,
  "security.workspace.trust.startupPrompt": "never",
  "chat.disableAIFeatures": true,
  "telemetry.telemetryLevel": "off",
  "update.mode": "none",
  "extensions.autoCheckUpdates": false,
  "extensions.autoUpdate": false,
  "git.enabled": false,
  "remote.autoForwardPorts": false,
};

const QUIET_FLAGS = [
  "--disable-telemetry",
  "--disable-update-check",
  "--disable-getting-started-override",
  "--disable-proxy",
  "--ignore-last-opened",
];

/** Starts code-server on a free loopback port, with a new profile that `stop` deletes. */
export async function startServer({ version, vsix, settings, restricted }) {
  const profile = await mkdtemp(join(tmpdir(), "maze-solver-profile-"));
  const config = join(profile, "config.yaml");
  await writeFile(config, "auth: none\nbind-addr: 127.0.0.1:0\n");
  await mkdir(join(profile, "User"));
  await writeFile(join(profile, "User/settings.json"), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));

  const { node, entry } = codeServerAt(version);
  const args = [entry, "--config", config, "--user-data-dir", profile, "--extensions-dir", join(profile, "extensions")];
  const options = { cwd: profile, env: { ...process.env, EXTENSIONS_GALLERY: "{}", XDG_DATA_HOME: profile } };
  if (vsix) await promisify(execFile)(node, [...args, "--install-extension", vsix], options);

  const flags = restricted ? QUIET_FLAGS : [...QUIET_FLAGS, "--disable-workspace-trust"];
  // Detached, it leads a process group, so that one signal also ends its extension hosts.
  const server = spawn(node, [...args, ...flags], { ...options, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  const kill = () => server.exitCode === null && server.signalCode === null && process.kill(-server.pid, "SIGKILL");
  process.once("exit", kill);

  return {
    profile,
    url: await addressOf(server),
    async stop() {
      process.off("exit", kill);
      kill();
      await rm(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

function addressOf(server) {
  return new Promise((resolve, reject) => {
    let log = "";
    server.stdout.on("data", (text) => {
      log += text;
      const address = /listening on (http:\S+)\s/.exec(log)?.[1];
      if (address) resolve(address);
    });
    server.once("error", reject);
    server.once("exit", () => reject(new Error(`code-server ended before it was ready.\n${log}`)));
  });
}
