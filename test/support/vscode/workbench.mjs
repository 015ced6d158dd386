// What a user does in the workbench, on a Playwright page.
import { EXTENSION_ID } from "../../../scripts/project.mjs";

/** The explorer appears before extensions add their commands, so a menu is reopened until it has the item. */
const MENU_TRIES = 30;
const MENU_WAIT_MS = 1000;
/** A context menu ignores a click that is released at once. */
const PRESS_MS = 150;

export const explorerRow = (page, name) =>
  page.locator(".explorer-folders-view").getByRole("treeitem", { name, exact: true });

export const toast = (page, text) => page.locator(".notification-toast", { hasText: text });

/** The page inside the Maze Solver panel that is on show. */
export const panel = (page) =>
  page
    .locator(`iframe.webview.ready[src*="extensionId=${EXTENSION_ID}"]`)
    .filter({ visible: true })
    .contentFrame()
    .frameLocator("#active-frame");

export async function chooseFromContextMenu(page, fileName, title) {
  const item = page.getByRole("menuitem", { name: title });
  await openUntilShown(page, item, () => explorerRow(page, fileName).click({ button: "right" }));
  // On a busy machine it goes on ignoring them for longer.
  do await item.click({ delay: PRESS_MS });
  while (await staysShown(item));
}

export async function runFromPalette(page, title) {
  const item = page.locator(".quick-input-list .monaco-list-row", { hasText: title }).first();
  await openUntilShown(page, item, async () => {
    // Unlike F1, a click waits for the workbench and works wherever the focus is.
    await page.locator(".command-center-center").click();
    await page.locator(".quick-input-box input").fill(`>${title}`);
  });
  await item.click();
}

const staysShown = (item) =>
  item.waitFor({ state: "hidden", timeout: 2 * MENU_WAIT_MS }).then(
    () => false,
    () => true,
  );

async function openUntilShown(page, item, open) {
  for (let tries = 1; ; tries++) {
    await open();
    try {
      return await item.waitFor({ timeout: MENU_WAIT_MS });
    } catch (error) {
      if (tries === MENU_TRIES) throw error;
      await page.keyboard.press("Escape");
    }
  }
}
