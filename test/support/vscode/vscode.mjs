import { chromium } from "playwright-core";
import { VSIX } from "../../../scripts/project.mjs";
import { CODE_SERVER, findChromium } from "./programs.mjs";
import { startServer } from "./server.mjs";

const OFFLINE_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

/**
 * Starts a real VS Code with a clean profile, and a blank browser page to show it in.
 *
 * @param {object} [options]
 * @param {string | null} [options.vsix] The extension to install: by default, what `npm run package` made.
 * @param {object} [options.settings] User settings, such as `workbench.colorTheme`.
 * @param {boolean} [options.restricted] Leaves the folder untrusted, which is Restricted Mode.
 * @param {boolean} [options.oldest] Uses the oldest VS Code that the extension supports.
 * @param {import("playwright-core").BrowserContextOptions} [options.browser] Such as `viewport` or `reducedMotion`.
 */
export async function startVsCode({ vsix = VSIX, settings, restricted, oldest, browser: context } = {}) {
  const version = oldest ? CODE_SERVER.oldest : CODE_SERVER.current;
  const server = await startServer({ version, vsix, settings, restricted });
  const browser = await chromium.launch({ executablePath: findChromium(), args: OFFLINE_FLAGS });
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 }, ...context });
  return {
    page,
    url: server.url,
    profile: server.profile,
    /** Shows a folder in the workbench. May be called again, for another folder. */
    async open(folder, query = {}) {
      await page.goto(`${server.url}?${new URLSearchParams({ folder, ...query })}`);
    },
    async stop() {
      await browser.close();
      await server.stop();
    },
  };
}
