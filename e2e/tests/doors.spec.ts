import type { Page } from "@playwright/test";
import { actionsOf, botRun, botWin, replay } from "../support/binary.ts";
import { type Action, playByKeys } from "../support/doors.ts";
import { firstActions, importRun } from "../support/games.ts";
import { expectFit, expectSound } from "../support/layout.ts";
import { doubleTap, ending, expect, LONG, makeInstant, open, PHONE, savedCode, test } from "../support/page.ts";

const dialog = (page: Page, name: string | RegExp) => page.getByRole("dialog", { name });
const plates = (page: Page) => page.locator(".doors-plate, .doors-loss").allInnerTexts();
const savedActions = async (page: Page) => actionsOf<Action>(await savedCode(page, "doors"));
const verbOf = (action: Action) => (typeof action === "string" ? action : Object.keys(action)[0]);

/** Takes up one of the careful bot's runs just before it first does `verb`. */
async function resumeBefore(page: Page, verb: string): Promise<void> {
  for (let seed = 1; ; seed++) {
    const code = botRun("doors", seed);
    const index = actionsOf<Action>(code).map(verbOf).indexOf(verb);
    if (index >= 0) {
      await importRun(page, "doors", firstActions(code, index));
      await makeInstant(page);
      return open(page, "#/doors");
    }
  }
}

async function expectPanelsSound(page: Page, keys: string[]): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.getByRole("dialog").waitFor();
    await expectSound(page);
    await page.keyboard.press("Escape");
  }
}

test("a bot's winning run plays by keys, survives a reload, and pays for a new class", LONG, async ({ page }) => {
  test.slow();
  const win = botWin<Action>("doors");
  await makeInstant(page);
  await open(page, `#/doors?seed=${win.seed}&rules=2`);
  for (const [index, action] of win.actions.entries()) {
    if (index === 40) {
      await expect.poll(async () => replay(await savedCode(page, "doors")).actions).toBe(index);
      const before = await page.locator(".doors-hud").innerText();
      await page.reload();
      await expect(page.locator(".doors-hud")).toHaveText(before, { useInnerText: true });
    }
    await playByKeys(page, action);
  }
  await expect(ending(page, "Victory")).toContainText(String(win.outcome.score));
  await expect(ending(page, "Victory")).toContainText(/You won \d+ of \d+, where the odds promised/);

  await open(page, "#/doors/new");
  await page.getByRole("button", { name: /^Skills/ }).click();
  await dialog(page, "Skills").getByRole("button", { name: "Learn", exact: true }).click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Wizard" })).toHaveAttribute("aria-pressed", "true");
});

test("a fight shows its dice and its chance, can be skipped, and can be read afterwards", async ({ page }) => {
  await page.clock.install();
  await open(page, "#/doors?seed=1&rules=2");
  await page.clock.pauseAt(Date.now() + 60_000);
  const [shown] = await plates(page);
  await page.keyboard.press("1");
  await page.clock.runFor(300);
  await expect(page.locator(".doors-chance")).toHaveText(`${shown} to win`);
  await page.clock.runFor(400);
  await expect(page.locator(".doors-duel .doors-die")).toHaveCount(5);
  // A door's key ends the fight, and opens nothing unseen.
  await page.keyboard.press("2");
  await expect(page.locator(".doors-duel")).toHaveCount(0);
  await expect(page.locator(".doors-hall")).toHaveAttribute("data-room", "2");
  await page.keyboard.press("l");
  await expect(page.getByRole("dialog")).toContainText(`You had ${shown} to win`);
});

test("the first edition previews a point, and arrows pass its plaques by", async ({ page }) => {
  const actions = actionsOf<Action>(botRun("doors", 1, ["--rules", "1"]));
  await makeInstant(page);
  await open(page, "#/doors?seed=1&rules=1");
  await page.locator(".doors-door").first().focus();
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(".doors-plaque:focus")).toHaveCount(0);
  for (const action of actions.slice(0, actions.map(verbOf).indexOf("raise"))) {
    await playByKeys(page, action);
  }
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  const before = await plates(page);
  await page.locator(".doors-side [data-attribute=Strength]").hover();
  await expect.poll(() => plates(page)).not.toEqual(before);
  const foreseen = await plates(page);
  await page.mouse.move(0, 0);
  await page.keyboard.press("s");
  await expect.poll(() => plates(page)).toEqual(foreseen);
});

test("the room, the stopped dice and the camp fit every screen", async ({ page }) => {
  await resumeBefore(page, "use");
  await expectSound(page);
  await resumeBefore(page, "flee");
  await expect(page.getByRole("button", { name: /^Fight on/ })).toBeVisible();
  await expectSound(page);
  await resumeBefore(page, "raise");
  await expectSound(page);
});

test("every dialog of both editions fits every screen", LONG, async ({ page }) => {
  test.slow();
  await open(page, "#/doors/new");
  await page.getByRole("button", { name: /^Skills/ }).click();
  await expectSound(page);
  for (const verb of ["choose", "wear", "replace", "craft"]) {
    await resumeBefore(page, verb);
    await expectSound(page);
  }
  await resumeBefore(page, "use");
  await expectPanelsSound(page, ["Shift+Digit1", "b", "r", "c", "o", "p"]);
  await open(page, `#/replay/${botWin("doors").code}`);
  await page.getByRole("group", { name: "The hero at the end" }).waitFor({ state: "attached" });
  await expectSound(page);

  await open(page, "?debug#/doors?seed=1&rules=1");
  await page.keyboard.press("1");
  await page.keyboard.press("Space");
  await expectFit(page);
  await expectPanelsSound(page, ["Shift+Digit1", "b", "r", "c", "l"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap at the camp buys once, for the chance that it showed", async ({ page }) => {
    await resumeBefore(page, "buy");
    const before = await savedActions(page);
    await doubleTap(page, page.locator(".doors-ware:enabled").last());
    expect((await savedActions(page)).slice(before.length).map(verbOf)).toHaveLength(1);

    await resumeBefore(page, "raise");
    const strength = page.locator(".doors-camp [data-attribute=Strength]");
    const promised = await strength.locator(".doors-after").innerText();
    await doubleTap(page, strength);
    await expect(page.locator(".doors-boss b")).toHaveText(promised);
  });

  test("a double tap on Flee does not go on to open a door", async ({ page }) => {
    await resumeBefore(page, "flee");
    await doubleTap(page, page.getByRole("button", { name: /^Flee/ }));
    expect((await savedActions(page)).at(-1)).toBe("flee");
    await page.locator(".doors-plaque").first().tap();
    await expect(page.getByRole("dialog")).toBeVisible();
  });
});
