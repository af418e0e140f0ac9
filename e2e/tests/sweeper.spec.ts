import type { Locator, Page } from "@playwright/test";
import { actionsOf, botRun, botWin, replay } from "../support/binary.ts";
import { firstActions, importRun } from "../support/games.ts";
import { expectSound } from "../support/layout.ts";
import { ending, expect, LONG, makeInstant, open, PHONE, savedCode, test } from "../support/page.ts";
import { centres, type DelveAction, nameOf, placesOf, playInDelve, type Tile, tile } from "../support/sweeper.ts";

const SEED = 1;
const BOARD = `#/sweeper?rules=2&hall=great&seed=${SEED}&difficulty=normal`;
const FIRST_EDITION = `#/sweeper?rules=1&seed=${SEED}&difficulty=normal`;
const DRAGON = "e7";
/** Longer than the hold that opens the marking menu. */
const HOLD_MILLIS = 450;

const hidden = (page: Page) => page.locator(".sweeper-board .hidden");
const menu = (page: Page) => page.getByRole("group", { name: "Marks" });
const speech = (page: Page) => page.locator(".sweeper-speech");
const goIn = (page: Page) => page.getByRole("button", { name: "Go in" }).click();
const question = (page: Page) => page.getByRole("dialog", { name: "This would kill you" });

async function boxOf(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) {
    throw new Error(`${locator} is not on the page`);
  }
  return box;
}

/** A finger that can be held down, slid, lifted, or taken away by the system. */
async function finger(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (
    type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel",
    touchPoints: Tile[],
    timestamp?: number,
  ) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  return {
    down: (...at: Tile[]) => send("touchStart", at),
    slide: (to: Tile) => send("touchMove", [to]),
    lift: () => send("touchEnd", []),
    cancel: () => send("touchCancel", []),
    /** Stamped as a quick one, however busy the machine is. */
    tap: (at: Tile) => {
      const now = Date.now() / 1000;
      return Promise.all([send("touchStart", [at], now), send("touchEnd", [], now + 0.02)]);
    },
  };
}

/** Opens the delve that the bot won, just before the first of its actions that has this key, or `later` after it. */
async function resumeAt(page: Page, key: string, later = 0, last = false): Promise<void> {
  const { code, actions } = botWin<DelveAction>("sweeper");
  const has = (action: DelveAction) => typeof action === "object" && key in action;
  const index = last ? actions.findLastIndex(has) : actions.findIndex(has);
  await importRun(page, "sweeper", firstActions(code, index + later));
  await open(page, "#/sweeper");
  await dismissPause(page);
}

async function dismissPause(page: Page): Promise<void> {
  await page.locator(".sweeper-board").waitFor();
  if (await page.getByRole("dialog", { name: "Paused" }).isVisible()) {
    await page.getByRole("button", { name: "Resume" }).click();
  }
}

test("the bot's delve can be played by mouse, across a reload", LONG, async ({ page }) => {
  const { seed, actions, outcome } = botWin<DelveAction>("sweeper");
  await makeInstant(page);
  await open(page, `#/sweeper?rules=2&seed=${seed}&difficulty=normal`);
  await goIn(page);
  for (const action of actions.slice(0, 20)) {
    await playInDelve(page, action);
  }
  await expect.poll(async () => replay(await savedCode(page, "sweeper")).actions).toBe(20);
  const before = await page.locator(".sweeper-board").innerText();
  await page.reload();
  await expect(page.locator(".sweeper-board")).toHaveText(before, { useInnerText: true });

  for (const action of actions.slice(20)) {
    await playInDelve(page, action);
  }
  await expect(ending(page, "Victory").locator(".end-score")).toHaveText(String(outcome.score));
  await expect(page.locator(".sweeper-accounts")).toContainText("Thrift");
});

test("a double tap on a tool takes no door, and the next hall shows its laws", async ({ page }) => {
  await resumeAt(page, "take");
  await page.locator(".choice-card").nth(1).dblclick();
  await expect(page.getByRole("dialog", { name: "Choose a door" })).toBeVisible();
  await page.keyboard.press("2");
  await expect(page.locator(".sweeper-law")).toHaveCount(4);
  await goIn(page);
  await expect(page.locator(".sweeper-chip.tool")).toHaveCount(1);
  await page.locator(".sweeper-chip.law").first().click();
  await expect(page.getByRole("dialog", { name: "Monster book" }).locator(".sweeper-picture")).toHaveCount(4);
});

test("a solved puzzle keeps its star, and a custom hall takes the families that are picked", async ({ page }) => {
  const [answer] = actionsOf<{ press: Tile }>(botRun("sweeper", 1, ["--set=hall=puzzle"]));
  await makeInstant(page);
  await open(page, "#/sweeper/new");
  await page.getByRole("button", { name: "Puzzle", exact: true }).click();
  await page.getByRole("button", { name: /^Puzzle 1:/ }).click();
  await tile(page, nameOf(answer.press)).click();
  await ending(page, "Victory").getByRole("button", { name: "Options" }).click();
  await expect(page.getByRole("button", { name: /^Puzzle 1, starred/ })).toBeVisible();

  for (const name of ["Custom", "Small", "Serpent", "Hive"]) {
    await page.getByRole("button", { name, exact: true }).click();
  }
  await expect(page.getByRole("textbox", { name: "Share this mix" })).toHaveValue(/families=serpent(,|%2C)hive/);
  await page.getByRole("button", { name: "Start a run" }).click();
  await page.getByRole("button", { name: "Skip lesson" }).click();
  await expect(page.locator(".sweeper-law")).toContainText([/serpent/, /queen/, /./]);
});

test("every dialog and scene is sound", LONG, async ({ page }) => {
  await resumeAt(page, "take", 0, true);
  const scenes = [
    () => page.getByRole("dialog", { name: "Take a tool" }).waitFor(),
    () => page.keyboard.press("1"),
    () => page.keyboard.press("1"),
    () => goIn(page),
    () => page.keyboard.press("n"),
    () => page.keyboard.press("Escape").then(() => page.keyboard.press("b")),
    () => page.keyboard.press("Escape").then(() => tile(page, "f6").click()),
    () => page.getByRole("button", { name: "Press anyway" }).click(),
    () => open(page, "#/sweeper?rules=2&hall=puzzle&number=30"),
    () => page.keyboard.press("h"),
    () => open(page, "#/sweeper/new"),
    () => page.getByRole("button", { name: "Puzzle", exact: true }).click(),
    () => page.getByRole("button", { name: "Custom", exact: true }).click(),
  ];
  for (const reach of scenes) {
    await reach();
    await expectSound(page);
  }
});

test("in the first edition, real keys reach the board, the book and the hint", async ({ page }) => {
  await open(page, FIRST_EDITION);
  await expect(hidden(page)).toHaveCount(128);
  await tile(page, "a1").hover();
  await page.keyboard.press("Shift+Digit1");
  await expect(tile(page, "a1")).toHaveText("11");
  for (const key of ["i", "ArrowRight", "ArrowDown", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect(tile(page, "a1")).toHaveText("5");

  await page.keyboard.press("b");
  await expect(page.locator(".sweeper-book li", { hasText: "Gargoyle" })).toContainText("8 left");
  await page.keyboard.press("Escape");
  await page.keyboard.press("h");
  await expect(page.locator(".sweeper-board .ringed")).toHaveCount(1);
  await expect(speech(page)).toContainText(/Press|Fight/);
  await expect(page.getByRole("img", { name: "Hints used: unranked" })).toBeVisible();
});

test("the question defaults to no, the menu takes a click, and a death is explained", async ({ page }) => {
  const [marked, unmarked] = placesOf(SEED, "mine");
  await makeInstant(page);
  await open(page, BOARD);
  await tile(page, DRAGON).click();
  await expect(question(page)).toContainText("strength 13");
  await page.keyboard.press("Enter");

  await tile(page, marked).click({ button: "right" });
  await page.getByRole("button", { name: "Mark mine" }).click();
  await expect(tile(page, marked).locator(".sweeper-mark")).toHaveCount(1);
  await expect(hidden(page)).toHaveCount(128);

  await tile(page, unmarked).click();
  const inquest = ending(page, "Defeat").locator(".sweeper-inquest");
  await expect(inquest).toContainText("That was a gamble");
  await expect(inquest).toContainText("Press the orb");
});

test("with nothing affordable left, the game offers to end with the score", async ({ page }) => {
  await open(page, `?debug${BOARD}`);
  await page.getByRole("button", { name: "Debug" }).click();
  const row = page.locator(".debug-row", { hasText: "Scenario" });
  await row.locator("select").selectOption("stalled");
  await row.getByRole("button").click();
  await expect(speech(page)).toContainText("No fight that you can afford is left");
  await page.getByRole("button", { name: "End here" }).click();
  await expect(ending(page, "Defeat")).toContainText("Ran out of hearts");
});

test("the codex folds away the rules, and replays a deal", async ({ page }) => {
  await open(page, "#/codex/sweeper");
  const rule = page.getByText("The lich hides in a corner.");
  await expect(rule).toBeHidden();
  await page.getByText("Placement rules").click();
  await expect(rule).toBeVisible();

  await page.getByText("Watch a board being dealt").click();
  const steps = page.getByRole("slider", { name: "Step" });
  await steps.fill("1");
  await expect(page.locator(".sweeper-projector")).toContainText("The dragon has only one tile open to it.");
  await steps.press("End");
  await expect(page.locator(".sweeper-dealing .standing")).toHaveCount(103);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test("the board takes the full width and needs no scrolling", async ({ page }) => {
    await open(page, BOARD);
    const board = await boxOf(page.locator(".sweeper-board"));
    expect(board).toMatchObject({ x: 0, width: 390, height: 507 });
    const tools = await boxOf(page.locator(".sweeper-tools"));
    expect(tools.y + tools.height).toBeLessThanOrEqual(844);

    for (const size of [
      { width: 360, height: 640 },
      { width: 844, height: 390 },
    ]) {
      await page.setViewportSize(size);
      await expect(page.locator(".sweeper-board.turned")).toHaveCount(Number(size.width > size.height));
      await expect.poll(async () => (await boxOf(tile(page, "a1"))).width).toBeGreaterThanOrEqual(32);
    }
  });

  test("a first game opens with the teaching board, which takes taps and can be skipped", async ({ page }) => {
    await makeInstant(page);
    await open(page, "#/sweeper");
    const [touch, places] = [await finger(page), await centres(page)];
    expect(Object.keys(places)).toHaveLength(35);
    await expect(speech(page)).toContainText("Press the orb");
    await touch.tap(places.b6);
    await expect(speech(page)).toContainText("Fight this");

    await page.getByRole("button", { name: "Skip lesson" }).tap();
    await expect(page.getByRole("dialog")).toContainText("Hall 1 of 3");
  });

  test("no hint is cut off on a short phone", async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 720 });
    await open(page, BOARD);
    const [touch, overflow] = [await finger(page), (note: Element) => note.scrollHeight - note.clientHeight];
    for (let step = 0; step < 12; step++) {
      await page.keyboard.press("h");
      expect(await speech(page).evaluate(overflow)).toBeLessThanOrEqual(1);
      const ringed = await page.locator(".sweeper-board .ringed").all();
      const box = ringed.length > 0 && (await boxOf(ringed[0]));
      await (box ? touch.tap({ x: box.x + 16, y: box.y + 16 }) : page.keyboard.press("l"));
    }
  });

  test("press, slide and release marks a tile, from a menu clear of the finger", async ({ page }) => {
    await open(page, BOARD);
    const [touch, places] = [await finger(page), await centres(page)];
    for (const name of ["a1", "j13"]) {
      await touch.down(places[name]);
      await menu(page).waitFor();
      const { x, y, width, height } = await boxOf(menu(page));
      expect(Math.min(x, y - 48, 390 - x - width, 844 - y - height)).toBeGreaterThanOrEqual(8);
      const from = places[name];
      expect(Math.max(x - from.x, from.x - x - width, y - from.y, from.y - y - height)).toBeGreaterThan(35);

      const seven = await boxOf(page.getByRole("button", { name: "Mark 7" }));
      await touch.slide({ x: seven.x + 20, y: seven.y + 20 });
      await touch.lift();
      await expect(tile(page, name)).toHaveText("7");
    }
    await expect(hidden(page)).toHaveCount(128);
  });

  test("a long, moved, doubled or cancelled touch never reveals a tile", async ({ page }) => {
    await open(page, BOARD);
    const [touch, places] = [await finger(page), await centres(page)];
    const orb = places[placesOf(SEED, "orb")[0]];
    await touch.down(orb);
    await page.waitForTimeout(HOLD_MILLIS);
    await touch.lift();
    await Promise.all([touch.down(orb), touch.slide({ x: orb.x + 18, y: orb.y }), touch.slide(orb), touch.lift()]);
    await Promise.all([touch.down(orb), touch.cancel()]);
    await Promise.all([touch.down(orb, places.e13), touch.lift()]);
    await expect(menu(page)).toHaveCount(0);
    await expect(hidden(page)).toHaveCount(128);

    await touch.tap(orb);
    await expect(hidden(page)).toHaveCount(116);
  });
});
