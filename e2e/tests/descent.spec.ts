import type { Page } from "@playwright/test";
import { actionsOf, botRun, replay, undercroft } from "../support/binary.ts";
import {
  type Action,
  button,
  enter,
  enterStageOf,
  findRun,
  gameOf,
  perform,
  performAll,
  quickestWin,
  STAGE_GAMES,
} from "../support/descent.ts";
import { firstActions, importRun, offerProfile, pause } from "../support/games.ts";
import { expectFit, expectSound, faultsAt } from "../support/layout.ts";
import {
  doubleTap,
  ending,
  expect,
  LONG,
  makeInstant,
  open,
  PHONE,
  pressTwice,
  savedCode,
  settle,
  test,
} from "../support/page.ts";
import { cheat } from "../support/temple.ts";

interface View {
  hero: { health: number; max_health: number; gold: number };
  relic_count: number;
  scene: { fork?: unknown; halt?: { kind: string }; stage?: { result: unknown } };
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

const journal = (page: Page) => page.getByRole("dialog", { name: "Journal" });

const savedActions = async (page: Page) => actionsOf<Action>(await savedCode(page, "descent"));

/** The view before each action, and after the last. */
function viewsOf(seed: number, actions: Action[]): View[] {
  const input = actions.map((action) => JSON.stringify(action)).join("\n");
  const lines = undercroft(["play", "descent", "--seed", String(seed), "--json"], input).trim();
  return lines.split("\n").map((line) => JSON.parse(line).view);
}

async function expectToShow(page: Page, { hero, relic_count, scene }: View): Promise<void> {
  const [place] = Object.keys(scene);
  await page.locator(scene.stage?.result ? ".descent-result" : `.descent-${place}`).waitFor();
  await expect(page.locator(".descent-health")).toContainText(`${hero.health}/${hero.max_health}`);
  await expect(page.locator(".descent-purse .counter")).toHaveText(String(hero.gold));
  await expect(page.locator(".descent-book")).toHaveText(String(relic_count || ""));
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
  expect(views[first + 3].relic_count).toBeGreaterThan(views[first + 2].relic_count);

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
  await expect(page.getByRole("dialog").locator(".descent-epilogue")).toBeVisible();
  await button(page, "Close").click();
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

test("a crypt's log is kept through a reload", async ({ page }) => {
  const { code, actions } = findRun((actions) => gameOf(actions[1]) === "crypt");
  await importRun(page, "descent", firstActions(code, actions.indexOf("onward") - 1));
  await open(page, "#/descent");
  await expect(page.locator(".crypt-log")).toContainText("You hit");
});

test("Enter, pressed on through a stage's end, takes neither a relic nor a door", async ({ page }) => {
  await open(page, "?debug#/descent?seed=1");
  await cheat(page, "Jump to the next guardian");
  await enter(page, 0);
  await cheat(page, "Clear this stage");
  await page.locator(".descent-result").waitFor();
  await pressTwice(page, "Enter", 5);
  await expect(page.locator("[data-halt=spoils] .descent-choice")).toHaveCount(3);
  await pressTwice(page, "Enter", 3);
  await expect(page.locator(".descent-book")).toHaveText("1");
  await expect(page.locator(".descent-fork")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test.describe("every screen fits", LONG, () => {
  const KIT = "hero=gambler&relics=lantern,rivets,fang,hungry_knife,mirror";

  /** Goes on after a fault, so that one run tells of those in every scene. */
  const look = async (page: Page, scene: string) => expect.soft(await faultsAt(page), scene).toEqual([]);

  test("at forks and halts", async ({ page }) => {
    await open(page, "#/descent/new");
    await look(page, "heroes");
    // Its map has the longest tale, behind the middle door.
    await open(page, `?debug#/descent?seed=1&${KIT}`);
    await button(page, /Your Tomb/).focus();
    await look(page, "first fork");
    await page.locator(".descent-plaque").last().click();
    await look(page, "door");
    await page.keyboard.press("Escape");
    await enter(page, 1);
    await cheat(page, "Clear this stage");
    await perform(page, "onward");
    await look(page, "three halts");
    await enter(page, 1);
    await page.keyboard.press("2");
    await look(page, "settled halt");
    await button(page, "Take your pick").click();
    await look(page, "spoils");
    for (const halt of ["camp", "merchant", "vases", "last_hero"]) {
      await cheat(page, "Jump to a halt", halt);
      await look(page, halt);
    }
    await page.keyboard.press("2");
    await button(page, "Onward").click();
    await look(page, "late fork");
  });

  test("in stages and the journal", async ({ page }) => {
    await open(page, `?debug#/descent?seed=3&${KIT}`);
    for (const game of STAGE_GAMES) {
      await enterStageOf(page, game);
      await look(page, game);
      await cheat(page, game === "temple" ? "Lose this stage" : "Clear this stage");
      await page.locator(".descent-result").waitFor();
      if (["crypt", "temple"].includes(game)) {
        await look(page, `result of ${game}`);
      }
      await page.keyboard.press("Escape");
    }
    await look(page, "result put aside");
    await button(page, /^Journal/).click();
    for (const name of ["Relics", "Map", "This stage"]) {
      await journal(page).getByRole("button", { name, exact: true }).click();
      await look(page, name);
    }
  });

  test("at the guardians, the Warden and the end", async ({ page }) => {
    await open(page, `?debug#/descent?seed=3&${KIT}`);
    await cheat(page, "Jump to the next guardian");
    await look(page, "guardians");
    await cheat(page, "Jump to an act", "gaol");
    await enter(page, 0);
    for (let phase = 1; phase <= 3; phase++) {
      await perform(page, "onward");
      if (phase === 1) {
        await look(page, "the Warden");
      }
      await enter(page, 0);
      await cheat(page, "Clear this stage");
    }
    await ending(page, "Victory").waitFor();
    await look(page, "ending");
  });
});

test.describe("by touch", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test("a double tap neither forfeits a pick nor buys twice", async ({ page }) => {
    await open(page, "?debug#/descent?seed=1");
    await cheat(page, "Jump to a halt", "tomb");
    await button(page, /Take the grave goods/).tap();
    await doubleTap(page, button(page, "Take your pick"));
    await expect(page.locator("[data-halt=spoils] .descent-choice")).toHaveCount(2);

    await cheat(page, "Grant gold");
    await cheat(page, "Grant gold");
    await cheat(page, "Jump to a halt", "merchant");
    // What is sold shrinks, and the next ware slides under the finger.
    const ware = await page.locator(".descent-choice").first().boundingBox();
    await doubleTap(page, { x: 200, y: (ware?.y ?? 0) + (ware?.height ?? 0) - 8 });
    await expect(page.locator(".descent-choice", { hasText: "sold" })).toHaveCount(1);
  });

  test("one tap on a halt's door takes none of its choices", async ({ page }) => {
    const code = botRun("descent", 32, ["--set", "difficulty=easy", "--set", "lava=moves"]);
    const door = actionsOf<{ enter: number }>(code)[24];
    await importRun(page, "descent", firstActions(code, 24));
    await open(page, "#/descent");
    await page.locator(`.descent-door[data-lane="${door.enter}"]`).tap();
    await page.locator(".descent-halt").waitFor();
    await settle(page);
    expect((await savedActions(page)).slice(24)).toEqual([door]);
  });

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
