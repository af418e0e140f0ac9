import type { Page } from "@playwright/test";
import { botRun, replay, undercroft } from "../support/binary.ts";
import { type Action, button, enter, findRun, gameOf, perform, performAll, quickestWin } from "../support/descent.ts";
import { firstActions, importRun, offerProfile, pause } from "../support/games.ts";
import { expectFit, expectSound } from "../support/layout.ts";
import { ending, expect, makeInstant, open, PHONE, savedCode, test } from "../support/page.ts";
import { cheat } from "../support/temple.ts";

interface View {
  hero: { health: number; max_health: number; gold: number };
  relics: unknown[];
  scene: { fork?: unknown; halt?: { kind: string }; stage?: { result: unknown } };
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

const journal = (page: Page) => page.getByRole("dialog", { name: "Journal" });

/** The view before each action, and after the last. */
function viewsOf(seed: number, actions: Action[]): View[] {
  const input = actions.map((action) => JSON.stringify(action)).join("\n");
  const lines = undercroft(["play", "descent", "--seed", String(seed), "--json"], input).trim();
  return lines.split("\n").map((line) => JSON.parse(line).view);
}

async function expectToShow(page: Page, { hero, relics, scene }: View): Promise<void> {
  const [place] = Object.keys(scene);
  await page.locator(scene.stage?.result ? ".descent-result" : `.descent-${place}`).waitFor();
  await expect(page.locator(".descent-health")).toContainText(`${hero.health}/${hero.max_health}`);
  await expect(page.locator(".descent-purse .counter")).toHaveText(String(hero.gold));
  await expect(page.locator(".descent-book")).toHaveText(String(relics.length));
}

async function enterStageOf(page: Page, game: string): Promise<void> {
  await cheat(page, "Put a game behind the next doors", game);
  await enter(page, Number(await page.locator(".descent-door").first().getAttribute("data-lane")));
  await page.locator(`.descent-stage[data-kind=${game}]`).waitFor();
}

test("a winning run through all five games plays from the hub to the ending", async ({ page }) => {
  test.slow();
  const win = quickestWin(30, ["--set", "difficulty=easy", "--set", "lava=moves"]);
  await page.setViewportSize({ width: 360, height: 640 });
  await makeInstant(page);
  await open(page);
  await page.getByRole("link", { name: /^Descent/ }).click();
  await pause(page);
  await button(page, "New run").click();
  await button(page, "Moves").click();
  await page.getByRole("textbox", { name: "Seed" }).fill(win.seed);
  await button(page, "Start a run").click();
  await performAll(page, win.actions);

  const end = ending(page, "Victory");
  await expect(end.locator(".end-score")).toHaveText(String(win.outcome?.score));
  await expect(end.getByRole("img", { name: /^Map of/ })).toHaveCount(4);
  const text = await end.getByLabel("Tell it without spoilers").inputValue();
  expect(text).toContain("defeated the Warden");
  expect(text).not.toMatch(/Crypt|Cards|Doors|Sweeper|Temple/);
  await expectFit(page);
});

test("a reload at each boundary neither repeats nor skips a reward", async ({ page }) => {
  // From the move that clears a first stage with a relic to pick, to the choice at the halt after it.
  const endOfStage = (actions: Action[]) => actions.indexOf("onward") - 1;
  const { code, seed, actions } = findRun((actions) => {
    const last = endOfStage(actions);
    return last > 0 && gameOf(actions[last]) !== "temple" && Object.hasOwn(Object(actions[last + 2]), "choose");
  });
  const first = endOfStage(actions);
  const views = viewsOf(seed, actions.slice(0, first + 5));
  expect(views[first + 3].relics.length).toBeGreaterThan(views[first + 2].relics.length);

  await importRun(page, "descent", firstActions(code, first));
  await makeInstant(page);
  await open(page, "#/descent");
  await page.locator(".descent-stage").waitFor();
  for (let played = first + 1; played < views.length; played++) {
    await perform(page, actions[played - 1]);
    await expect.poll(async () => replay(await savedCode(page, "descent")).actions).toBe(played);
    await page.reload();
    await expectToShow(page, views[played]);
  }
});

test("a replay can be watched to its end, journal and all", async ({ page }) => {
  await open(page, `#/replay/${botRun("descent", 1)}`);
  await page.locator(".descent-door").first().waitFor();
  await page.keyboard.press("End");
  await page.locator(".descent-stage").waitFor();
  await button(page, /^Journal/).click();
  await expect(journal(page).locator(".descent-held > li").first()).toBeVisible();
});

test("a win in a single game unlocks its hero", async ({ page }) => {
  await open(page, "#/settings");
  await offerProfile(page, JSON.stringify({ profile: { version: 1, games: { doors: { runs: 1, wins: 1 } } } }));
  await button(page, "Replace").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await open(page, "#/descent/new");
  await expect(button(page, /^Sexton/)).toBeDisabled();
  await button(page, /^Gambler/).click();
  await button(page, "Start a run").click();
  await expect(page.locator(".descent-who")).toContainText("Gambler");
});

test("the journal tells what a relic does in this stage, and holds the lava", async ({ page }) => {
  await open(page, "?debug#/descent?seed=1");
  await cheat(page, "Grant a relic", "lantern");
  await enterStageOf(page, "temple");
  await page.keyboard.press("j");
  await expect(journal(page).locator("li", { hasText: "Lantern" }).locator(".descent-here")).toContainText("oracle");
  await expect(page.locator(".temple-hidden")).toHaveCount(1);
  await page.keyboard.press("j");
  await expect(page.locator(".temple-hidden")).toHaveCount(0);
});

test.describe("by touch", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test("a game is taught at its first door only, and the scenes fit and are accessible", async ({ page }) => {
    await open(page, "?debug#/descent?seed=1");
    const door = page.locator(".descent-door").first();
    await cheat(page, "Put a game behind the next doors", "sweeper");
    await door.tap();
    await expect(page.getByRole("dialog")).toContainText("How Sweeper is played");
    await button(page, "Go in").tap();
    await cheat(page, "Clear this stage");
    await page.locator(".descent-result").getByRole("button", { name: "Onward" }).tap();

    await cheat(page, "Grant gold");
    await cheat(page, "Jump to a halt", "merchant");
    await page.locator(".descent-choice").first().tap();
    await expect(page.locator(".descent-choice").first()).toContainText("sold");
    await expectSound(page);
    await button(page, /^Journal/).tap();
    await button(page, /^Map$/).tap();
    await expectSound(page);
    await button(page, "Close").tap();

    await cheat(page, "Put a game behind the next doors", "sweeper");
    await door.tap();
    await page.locator(".sweeper-board").waitFor();
    await expectFit(page);
  });
});
