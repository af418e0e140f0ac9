/** Playing Doors by keys. */

import type { Page } from "@playwright/test";

export type Action =
  | "rest"
  | "wear_best"
  | "clear_out"
  | { open: number }
  | { choose: number }
  | { raise: keyof typeof ATTRIBUTE_KEYS }
  | { use: string }
  | { craft: string };

const KEYS = { rest: "w", wear_best: "e", clear_out: "x" };
const ATTRIBUTE_KEYS = { strength: "s", finesse: "f", grit: "g", agility: "a", vigour: "v", insight: "n" };

export async function playByKeys(page: Page, action: Action): Promise<void> {
  const { keyboard } = page;
  if (typeof action === "string") {
    await keyboard.press(KEYS[action]);
  } else if ("raise" in action) {
    await keyboard.press(ATTRIBUTE_KEYS[action.raise]);
  } else if ("open" in action || "choose" in action) {
    await keyboard.press(`Digit${1 + ("open" in action ? action.open : action.choose)}`);
  } else {
    const [key, selector] =
      "use" in action ? ["b", `[data-item=${action.use}]`] : ["r", `[data-recipe=${action.craft}] button`];
    await keyboard.press(key);
    await page.locator(`.dialog ${selector}`).press("Enter");
    // A selector's offer has already replaced the inventory, and takes no letters.
    await keyboard.press(key);
  }
}
