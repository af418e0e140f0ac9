/** The guard on the shell's own dialogs. Which presses it drops is tested in the `input` crate. */

import { replay } from "../support/binary.ts";
import { plugIn } from "../support/gamepad.ts";
import { pause } from "../support/games.ts";
import { doubleClick, doubleTap, ending, expect, open, pressTwice, savedCode, settle, test } from "../support/page.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true }).last();
const dialog = (page, name) => page.getByRole("dialog", { name });
const actionCount = async (page) => replay(await savedCode(page, "crypt")).actions;

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function openPaused(page) {
  await open(page, "#/crypt?seed=1");
  await pause(page);
}

test.use({ hasTouch: true, contextOptions: { reducedMotion: "reduce" }, viewport: { width: 390, height: 720 } });

for (const twice of [doubleTap, doubleClick]) {
  test(`a ${twice.name} neither closes what it opened, nor falls through what it closed`, async ({ page }) => {
    await open(page, "#/crypt?seed=1");
    const help = await middleOf(button(page, "Help"));
    await twice(page, button(page, "Menu"));
    await expect(dialog(page, "Paused")).toBeVisible();
    await twice(page, help);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });
}

test("a touch does not click on the dialog that its release has opened", async ({ page }) => {
  await openPaused(page);
  const resume = await middleOf(button(page, "Resume"));
  await page.keyboard.press("Escape");
  await button(page, "Menu").evaluate((menu) => addEventListener("pointerup", () => menu.click(), { once: true }));
  await page.touchscreen.tap(resume.x, resume.y);
  await settle(page);
  await expect(dialog(page, "Paused")).toBeVisible();
});

test("a key that is mashed or held answers one question, and skips no end screen", async ({ page }) => {
  await openPaused(page);
  await button(page, "Give up").focus();
  await pressTwice(page, "Enter");
  await expect(dialog(page, "Give up?")).toBeVisible();
  await button(page, "Give up").focus();
  await pressTwice(page, "Space", 12);
  await expect(ending(page, "Defeat")).toBeVisible();

  await button(page, "Share").click();
  await page.keyboard.down("Escape");
  await settle(page);
  await page.keyboard.down("Escape");
  await page.keyboard.up("Escape");
  await expect(ending(page, "Defeat")).toBeVisible();
});

test("the key that starts a run does not play in it", async ({ page }) => {
  await open(page, "#/crypt/new");
  await button(page, "Start a run").focus();
  await pressTwice(page, "Space", 4);
  await page.locator(".stage").waitFor();
  expect(await actionCount(page)).toBe(0);
});

test("a gamepad's button that is pushed twice answers one question", async ({ page }) => {
  const pad = await plugIn(page);
  await openPaused(page);
  await button(page, "Give up").focus();
  // A gamepad's pushes carry no time, so on a busy machine only a stopped clock keeps them close.
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await pad.pushTwice("A");
  await expect(dialog(page, "Give up?")).toBeVisible();
});

test("quick play stays quick", async ({ page }) => {
  await open(page, "#/crypt?seed=1");
  await pressTwice(page, "Space", 3);
  expect(await actionCount(page)).toBe(3);

  await page.keyboard.press("F9");
  const shake = page.getByRole("switch", { name: "Screen shake" });
  await doubleTap(page, shake);
  await expect(shake).toBeChecked();
  await doubleTap(page, shake, 3);
  await expect(shake).not.toBeChecked();

  await button(page, "Keys and text").click();
  await pressTwice(page, "Escape");
  await expect(dialog(page, "Paused")).toBeVisible();
});
