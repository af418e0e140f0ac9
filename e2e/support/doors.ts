/** Playing Doors by keys, in either edition. */

import type { Page } from "@playwright/test";

export type Action =
  | keyof typeof KEYS
  | "sell"
  | { open: number }
  | { choose: number }
  | { buy: number }
  | { raise: keyof typeof ATTRIBUTE_KEYS }
  | { wear: string }
  | { replace: string }
  | { use: string }
  | { craft: string };

const KEYS = { rest: "w", leave: "w", wear_best: "e", clear_out: "x", fight_on: "Digit1", flee: "Digit2" };
const ATTRIBUTE_KEYS = { strength: "s", finesse: "f", grit: "g", agility: "a", vigour: "v", insight: "n" };

export async function playByKeys(page: Page, action: Action): Promise<void> {
  const { keyboard } = page;
  const pressNumber = (index: number) => keyboard.press(`Digit${index + 1}`);
  if (action === "sell") {
    await pressNumber((await page.locator(".choice-card").count()) - 1);
  } else if (typeof action === "string") {
    await keyboard.press(KEYS[action]);
  } else if ("raise" in action) {
    await keyboard.press(ATTRIBUTE_KEYS[action.raise]);
  } else if ("open" in action || "choose" in action || "buy" in action) {
    await pressNumber(Object.values(action)[0]);
  } else if ("wear" in action) {
    await pressNumber(0);
  } else if ("replace" in action) {
    const held = await page.locator("[data-charm]").evaluateAll((cells) => cells.map((cell) => cell.dataset.charm));
    await pressNumber(held.indexOf(action.replace));
  } else if ("use" in action) {
    await pressInPanel(page, "b", `[data-item=${action.use}]`);
  } else if (await page.locator(".doors-camp").isVisible()) {
    // What can be made comes after the wares.
    await page.locator(`.doors-ware[data-item=${action.craft}]`).last().press("Enter");
  } else {
    await pressInPanel(page, "r", `[data-recipe=${action.craft}] button`);
  }
}

async function pressInPanel(page: Page, key: string, selector: string): Promise<void> {
  await page.keyboard.press(key);
  await page.locator(`.dialog ${selector}`).press("Enter");
  // A selector's offer has already replaced the inventory, and takes no letters.
  await page.keyboard.press(key);
}
