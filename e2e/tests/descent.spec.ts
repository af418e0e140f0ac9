import type { Page } from "@playwright/test";
import { actionsOf, botRun, replay } from "../support/binary.ts";
import { openCompanion, remote } from "../support/companion.ts";
import {
  type Action,
  button,
  debugRun,
  enter,
  enterStageOf,
  findRun,
  firstTurnIn,
  type Played,
  perform,
  resumeAt,
  STAGE_GAMES,
  type View,
} from "../support/descent.ts";
import { plugIn } from "../support/gamepad.ts";
import { offerProfile } from "../support/games.ts";
import { expectFit, expectSound, faultsAt } from "../support/layout.ts";
import { doubleTap, ending, expect, LONG, open, PHONE, pressTwice, savedCode, settle, test } from "../support/page.ts";
import { cheat } from "../support/temple.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** How many of each stage's moves are played where the whole run is not. */
const OPENING_MOVES = 6;

const journal = (page: Page) => page.getByRole("dialog", { name: "Journal" });
const keg = (page: Page) => page.locator(".descent-slot[data-relic=powder_keg]");
const aim = (page: Page) => page.locator(".descent-aim");

const savedActions = async (page: Page) => actionsOf<Action>(await savedCode(page, "descent"));

const winThroughAll = () =>
  findRun((run) => STAGE_GAMES.every((game) => firstTurnIn(run, game) >= 0) && Boolean(replay(run.code).outcome?.won));

async function playTurns(page: Page, { actions, views }: Played, from: number, to: number): Promise<void> {
  for (let turn = from; turn < to; turn++) {
    await perform(page, actions[turn], views[turn]);
  }
}

async function expectToShow(page: Page, { hero, relic_count, scene }: View): Promise<void> {
  const [place] = Object.keys(scene);
  await page.locator(scene.stage?.result ? ".descent-result" : `.descent-${place}`).waitFor();
  await expect(page.locator(".descent-health")).toHaveText(`${hero.health}/${hero.max_health}`);
  await expect(page.locator(".descent-purse .counter")).toHaveText(String(hero.gold));
  await expect(page.locator(".descent-book")).toHaveText(String(relic_count || ""));
}

async function expectVictory(page: Page, { code }: Played): Promise<void> {
  const end = ending(page, "Victory");
  await expect(end.locator(".end-score")).toHaveText(String(replay(code).outcome?.score));
  await expect(end.getByRole("img", { name: /^Map of/ })).toHaveCount(4);
  await expect(end.locator(".descent-shelves")).toContainText("Struck out");
  const text = await end.getByLabel("Tell it without spoilers").inputValue();
  expect(text).toContain("defeated the Warden");
  expect(text).not.toMatch(/Crypt|Cards|Doors|Sweeper|Temple/);
}

test("each game plays under the one health bar, and the finale leads to the ending", async ({ page }) => {
  const win = winThroughAll();
  await page.setViewportSize({ width: 360, height: 640 });
  for (const game of [...STAGE_GAMES, "finale"]) {
    const from = firstTurnIn(win, game);
    const to = game === "finale" ? win.actions.length : from + OPENING_MOVES;
    await resumeAt(page, win, from);
    await playTurns(page, win, from, to);
    if (game !== "finale") {
      await expect.poll(() => savedActions(page), game).toEqual(win.actions.slice(0, to));
      await expectToShow(page, win.views[to]);
    }
  }
  await expectVictory(page, win);
  await expectFit(page);
});

test("a whole run plays from the first door to the ending", LONG, async ({ page }) => {
  test.slow();
  const win = winThroughAll();
  await resumeAt(page, win, 0);
  await playTurns(page, win, 0, win.actions.length);
  await expectVictory(page, win);
});

test("a reload at each boundary neither repeats nor skips a reward", async ({ page }) => {
  // From the move that beats the first guardian, through the choices of a relic and of a twist to strike out.
  const run = findRun(({ views }) => views.some(({ scene }) => scene.halt?.kind === "writ"));
  const writ = run.views.findIndex(({ scene }) => scene.halt?.kind === "writ");
  const first = run.views.findLastIndex(({ scene }, turn) => turn < writ && scene.stage && !scene.stage.result);
  await resumeAt(page, run, first);
  for (let played = first + 1; played <= writ + 1; played++) {
    await playTurns(page, run, played - 1, played);
    await expect.poll(async () => replay(await savedCode(page, "descent")).actions).toBe(played);
    await page.reload();
    await expectToShow(page, run.views[played]);
  }
});

test("a relic is aimed by keys, put away, used, and then refused with the reason", async ({ page }) => {
  await open(page, debugRun(1));
  await cheat(page, "Jump to the finale");
  await enter(page, 0);
  await page.keyboard.press("BracketLeft");
  await expect(page.locator("#announcer")).toContainText("Powder Keg is aimed at");
  const first = await aim(page).locator("p").innerText();
  await page.keyboard.press("ArrowRight");
  await expect(aim(page).locator("p")).not.toHaveText(first, { useInnerText: true });
  await page.keyboard.press("Escape");
  await expect(aim(page)).toHaveCount(0);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(keg(page).locator("b")).toHaveText("1");

  await page.keyboard.press("BracketLeft");
  await page.keyboard.press("Enter");
  await expect(keg(page).locator("b")).toHaveText("0");
  await page.keyboard.press("BracketLeft");
  await expect(page.locator(".bar")).toContainText("Powder Keg");
  await expect(aim(page)).toHaveCount(0);
});

test("a gamepad and the companion use relics too", async ({ page }) => {
  const pad = await plugIn(page);
  await open(page, debugRun(1, "&relics=lantern"));
  await cheat(page, "Jump to the finale");
  await enter(page, 0);
  await pad.push("Select", "A");
  await aim(page).waitFor();
  await pad.push("Right", "A");
  await expect(keg(page).locator("b")).toHaveText("0");
  await remote(await openCompanion(page), "Lantern").click();
  await expect(page.locator(".descent-slot[data-relic=lantern] b")).toHaveText("0");
});

test("the first edition keeps its exchange of health, and has no relics to use by hand", async ({ page }) => {
  await open(page, "?debug#/descent?rules=1&seed=1&relics=lantern");
  await expect(page.locator(".descent-notice, .descent-slot")).toHaveCount(0);
  await enterStageOf(page, "crypt");
  await expect(page.locator(".descent-health")).toHaveText("64/6432/32 outside");
  await page.keyboard.press("j");
  await expect(journal(page).locator("li", { hasText: "Lantern" })).toContainText("Here:");
});

test("a replay can be watched to its end, journal and all", async ({ page }) => {
  await open(page, `#/replay/${botRun("descent", 1)}`);
  await page.locator(".descent-door").first().waitFor();
  await page.keyboard.press("End");
  await expect(page.getByRole("dialog").locator(".descent-epilogue")).toBeVisible();
  await button(page, "Close").click();
  await button(page, /^Journal/).click();
  await button(page, /^Kits$/).click();
  await expect(journal(page).locator(".descent-kit").first()).toBeVisible();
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
  await open(page, debugRun(1));
  await cheat(page, "Grant a relic", "lantern");
  await enterStageOf(page, "temple");
  await page.keyboard.press("j");
  await expect(journal(page).locator("li", { hasText: "Lantern" }).locator(".descent-here")).toContainText(
    "best moves",
  );
  await expect(page.locator(".temple-hidden")).toHaveCount(1);
  await page.keyboard.press("j");
  await expect(page.locator(".temple-hidden")).toHaveCount(0);
});

test("a crypt's log is kept through a reload", async ({ page }) => {
  const run = findRun((run) => firstTurnIn(run, "crypt") >= 0);
  await resumeAt(page, run, run.actions.indexOf("onward", firstTurnIn(run, "crypt")) - 1);
  await expect(page.locator(".crypt-log")).toContainText("You ");
});

test("Enter, pressed on through a stage's end, takes neither a second choice nor a twist", async ({ page }) => {
  await open(page, debugRun(1));
  await cheat(page, "Jump to the next guardian");
  await enter(page, 0);
  await cheat(page, "Clear this stage");
  await page.locator(".descent-result").waitFor();
  await pressTwice(page, "Enter", 5);
  await expect(page.locator("[data-halt=spoils] .descent-choice")).toHaveCount(3);
  await pressTwice(page, "Enter", 3);
  await expect(page.locator("[data-halt=writ] .descent-choice")).toHaveCount(4);
  await pressTwice(page, "Enter", 3);
  await expect(page.locator("[data-halt=writ] .descent-choice")).toHaveCount(4);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test.describe("every screen fits", LONG, () => {
  const KIT = "&relics=lantern,rivets,hourglass,hungry_knife,early_bird";

  /** Goes on after a fault, so that one run tells of those in every scene. */
  const look = async (page: Page, scene: string) => expect.soft(await faultsAt(page), scene).toEqual([]);

  test("at forks and halts", async ({ page }) => {
    await open(page, "#/descent/new");
    await look(page, "heroes");
    await open(page, debugRun(1, KIT));
    await look(page, "first fork");
    await enterStageOf(page, "crypt");
    await cheat(page, "Clear this stage, and leave its mark");
    await cheat(page, "Put a game behind the next doors", "sweeper");
    await look(page, "doors with a mark");
    await page.locator(".descent-plaque").last().click();
    await look(page, "door");
    await page.keyboard.press("Escape");
    await cheat(page, "Grant gold");
    for (const halt of ["camp", "vases", "last_hero", "removals", "merchant"]) {
      await cheat(page, "Jump to a halt", halt);
      await look(page, halt);
    }
    await page.keyboard.press("1");
    await button(page, "Make room").click();
    await page.locator("[data-halt=overload]").waitFor();
    await look(page, "overload");
  });

  test("in stages and the journal", async ({ page }) => {
    await open(page, debugRun(3, KIT));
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
    for (const name of ["Relics", "Warden", "Map", "Stage"]) {
      await journal(page).getByRole("button", { name, exact: true }).click();
      await look(page, name);
    }
  });

  test("in the journal's kits, which only stages that are really played can fill", async ({ page }) => {
    const win = winThroughAll();
    await resumeAt(page, win, firstTurnIn(win, "finale"));
    await button(page, /^Journal/).click();
    await journal(page).getByRole("button", { name: "Kits", exact: true }).click();
    await look(page, "Kits");
  });

  test("at a guardian, the Warden and the end", async ({ page }) => {
    await open(page, debugRun(3, KIT));
    await cheat(page, "Jump to the next guardian");
    await look(page, "guardian");
    await enter(page, 0);
    await cheat(page, "Clear this stage");
    await perform(page, "onward");
    await look(page, "spoils");
    await perform(page, "onward");
    await look(page, "writ");
    await cheat(page, "Jump to the finale");
    await look(page, "the Warden");
    await enter(page, 0);
    await look(page, "finale");
    await page.keyboard.press("BracketLeft");
    await look(page, "aiming");
    await cheat(page, "Clear this stage");
    await ending(page, "Victory").waitFor();
    await look(page, "ending");
  });
});

test.describe("by touch", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test("a double tap neither forfeits a pick nor buys twice", async ({ page }) => {
    await open(page, debugRun(1));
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

  test("a double tap only aims a relic, a tap on its target uses it, and a seventh means leaving one", async ({
    page,
  }) => {
    await open(page, debugRun(1, "&relics=rivets,hourglass,kettle,leech,magpie"));
    // The first chambers have no stone to spare.
    await cheat(page, "Jump to a halt", "camp");
    await enterStageOf(page, "temple");
    await doubleTap(page, keg(page));
    await aim(page).waitFor();
    const stones = page.locator(".temple-here [data-stone]");
    const count = await stones.count();
    await page.locator(".temple-target").last().tap();
    await expect(keg(page).locator("b")).toHaveText("0");
    await expect(stones).toHaveCount(count - 1);

    await cheat(page, "Clear this stage");
    await cheat(page, "Grant gold");
    await cheat(page, "Jump to a halt", "merchant");
    await page.locator(".descent-choice").first().tap();
    await button(page, "Make room").tap();
    await page.locator("[data-halt=overload] .descent-choice", { hasText: "Powder Keg" }).tap();
    await expect(keg(page)).toHaveCount(0);
    await expect(page.locator(".descent-book")).toHaveText("6");
  });

  test("one tap on a halt's door takes none of its choices", async ({ page }) => {
    const run = findRun(({ views }) => views.some(({ scene }) => scene.halt));
    const turn = run.views.findIndex(({ scene }, turn) => scene.fork && run.views[turn + 1].scene.halt);
    const door = run.actions[turn] as { enter: number };
    await resumeAt(page, run, turn);
    await page.locator(`.descent-door[data-lane="${door.enter}"]`).tap();
    await page.locator(".descent-halt").waitFor();
    await settle(page);
    expect((await savedActions(page)).slice(turn)).toEqual([door]);
  });

  test("a game is taught at its first door only, and the scenes fit and are accessible", async ({ page }) => {
    await open(page, debugRun(1));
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
