/** Opening the companion window, and finding things in it. */

import type { Page } from "@playwright/test";

/** Opens it from the menu of the game in play, and closes that menu. */
export async function openCompanion(game: Page): Promise<Page> {
  await game.locator(".bar").getByRole("button", { name: "Menu" }).click();
  const opening = game.context().waitForEvent("page");
  await game.getByRole("button", { name: "Companion window" }).click();
  await game.getByRole("button", { name: "Resume" }).click();
  const companion = await opening;
  await companion.locator(".companion-desk").waitFor();
  return companion;
}

export const remote = (companion: Page, name: string | RegExp) => companion.getByRole("button", { name });

export const figure = (companion: Page, label: string) =>
  companion.locator(".companion-figures > div", { hasText: label }).locator("dd");

/** Two taps with no answer from the game between them, however slow the machine is. */
export async function doubleTap(companion: Page, name: string | RegExp): Promise<void> {
  await remote(companion, name)
    .and(companion.locator(":enabled"))
    .evaluate((button: HTMLElement) => {
      button.click();
      button.click();
    });
}
