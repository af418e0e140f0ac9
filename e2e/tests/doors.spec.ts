import type { Page } from "@playwright/test";
import { actionsOf, botRun, botWin, replay } from "../support/binary.ts";
import { type Action, playByKeys } from "../support/doors.ts";
import { ending, expect, LONG, makeInstant, open, PHONE, savedCode, test } from "../support/page.ts";

const door = (page: Page, index: number) => page.locator(".doors-door").nth(index);
const dialog = (page: Page, name: string | RegExp) => page.getByRole("dialog", { name });
const stakes = (page: Page) => page.locator(".doors-plate, .doors-loss").allInnerTexts();

/** The careful bot's first moves, up to and including the first of which `isLast` holds. */
function opening(seed: number, isLast: (action: Action) => boolean): Action[] {
  const actions = actionsOf<Action>(botRun("doors", seed));
  return actions.slice(0, actions.findIndex(isLast) + 1);
}

const isRaise = (action: Action) => typeof action === "object" && "raise" in action;

async function reachFirstPoints(page: Page): Promise<void> {
  await makeInstant(page);
  await open(page, "#/doors?seed=1");
  for (const action of opening(1, isRaise).slice(0, -1)) {
    await playByKeys(page, action);
  }
}

test("a bot's winning run plays by keys, survives a reload, and pays for a new class", LONG, async ({ page }) => {
  test.slow();
  const win = botWin<Action>("doors");
  await makeInstant(page);
  await open(page, `#/doors?seed=${win.seed}`);
  for (const [index, action] of win.actions.entries()) {
    if (index === 60) {
      await expect.poll(async () => replay(await savedCode(page, "doors")).actions).toBe(index);
      const before = await stakes(page);
      await page.reload();
      await expect.poll(() => stakes(page)).toEqual(before);
    }
    await playByKeys(page, action);
  }
  await expect(ending(page, "Victory")).toContainText(String(win.outcome.score));

  await open(page, "#/doors/new");
  await page.getByRole("button", { name: /^Skills/ }).click();
  await dialog(page, "Skills").getByRole("button", { name: "Learn", exact: true }).click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Wizard" })).toHaveAttribute("aria-pressed", "true");
});

test("the dice are shown, can be skipped, and can be read afterwards", async ({ page }) => {
  await page.clock.install();
  await open(page, "#/doors?seed=1");
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.locator(".doors-doorway:not(.plain) .doors-door").first().click();
  await page.clock.runFor(450);
  await expect(page.locator(".doors-duel .doors-die")).toHaveCount(5);
  // A door's key ends the fight, and opens nothing unseen.
  await page.keyboard.press("1");
  await expect(page.locator(".doors-duel")).toHaveCount(0);
  await expect(page.locator(".doors-hall")).toHaveAttribute("data-room", "2");
  await page.keyboard.press("l");
  await expect(page.getByRole("dialog")).toContainText(/You had [\d.]+% to win/);
});

test("hovering over an attribute shows the odds that the point then gives", async ({ page }) => {
  await reachFirstPoints(page);
  const before = await stakes(page);
  const strength = page.locator(".doors-side [data-attribute=Strength]");
  await strength.hover();
  await expect.poll(() => stakes(page)).not.toEqual(before);
  const foreseen = await stakes(page);
  await page.mouse.move(0, 0);
  await expect.poll(() => stakes(page)).toEqual(before);
  await page.keyboard.press("s");
  await expect.poll(() => stakes(page)).toEqual(foreseen);
});

test("arrows and Enter work the inventory", async ({ page }) => {
  await open(page, "#/doors?seed=1");
  await page.keyboard.press("b");
  await expect(page.locator(".doors-detail")).toContainText("Salve");
  await page.keyboard.press("ArrowUp");
  await expect(page.locator(".doors-detail")).toContainText("Battered sword");
  await page.keyboard.press("Enter");
  await expect(dialog(page, "Pack").getByRole("img", { name: "Empty weapon slot" })).toBeVisible();
  await page.keyboard.press("e");
  await expect(dialog(page, "Pack").getByRole("img", { name: "Empty weapon slot" })).toHaveCount(0);
});

test("the code of an ended run opens on the final level, attributes and inventory", async ({ page }) => {
  await open(page, `#/replay/${botWin("doors").code}`);
  const summary = page.getByRole("group", { name: "The hero at the end" });
  await expect(summary).toContainText(/Knight, level [12]\d/);
  await expect(summary).toContainText(/Strength \d+/);
  expect(await summary.locator(".doors-item").count()).toBeGreaterThan(6);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("doors, a close look, points and rest all work by touch", async ({ page }) => {
    await makeInstant(page);
    await open(page, "#/doors?seed=1");
    await page.locator(".doors-doorway:not(.plain) .doors-plaque").first().tap();
    await expect(page.getByRole("dialog")).toContainText("to win");
    await page.getByRole("button", { name: "Close" }).tap();

    const spend = page.getByRole("button", { name: /^Spend/ });
    for (const action of opening(1, isRaise)) {
      if (action === "rest" || action === "wear_best") {
        await page.getByRole("button", { name: action === "rest" ? /^Rest/ : "Wear best" }).tap();
      } else if (typeof action === "object" && "open" in action) {
        await door(page, action.open).tap();
      }
    }
    await spend.tap();
    const vigour = dialog(page, /^Knight/).locator("[data-attribute=Vigour]");
    await expect(vigour).toContainText("%");
    await vigour.tap();
    await vigour.tap();
    await expect(spend).toHaveCount(0);

    const health = page.getByRole("meter", { name: "Health" });
    await page.getByRole("button", { name: /^Rest \+\d+/ }).tap();
    await expect(health).toHaveAttribute("aria-valuenow", (await health.getAttribute("aria-valuemax")) ?? "");
  });
});
