import type { Page } from "@playwright/test";
import { botWin, replay } from "../support/binary.ts";
import { firstActions, giveUp, importRun, pause } from "../support/games.ts";
import { expectSound } from "../support/layout.ts";
import { doubleTap, ending, expect, LONG, makeInstant, open, PHONE, savedCode, settle, test } from "../support/page.ts";
import {
  type Action,
  cheat,
  custom,
  drag,
  fingers,
  middleOf,
  pathOf,
  perform,
  pull,
  SMALL_BOARD,
  stone,
} from "../support/temple.ts";

const EAST = { stone: "B", way: "east", cells: 2 } as const;

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const moves = (page: Page) => page.locator(".temple-moves b");
const seconds = async (page: Page) => Number.parseInt(await page.locator(".temple-seconds").innerText(), 10);

/** The stone is told as in this column, and is drawn exactly there. */
async function expectColumn(page: Page, letter: string, column: number): Promise<void> {
  await expect(stone(page, letter)).toHaveAccessibleName(new RegExp(`column ${column},`));
  const drawn = async () => {
    const [{ x, cell }, sarcophagus] = [await middleOf(page, letter), await middleOf(page, "A")];
    return Math.round(((x - sarcophagus.x) / cell) * 100) / 100 + 2.5;
  };
  await expect.poll(drawn).toBe(column);
}

/** Opens a run that takes cheats, at the gates to a chamber. */
async function openAtGates(page: Page, chamber: string): Promise<void> {
  await makeInstant(page);
  await open(page, "?debug#/temple?seed=3&rules=2");
  await cheat(page, "Put the lava seconds away", "600");
  await cheat(page, "Jump to chamber", chamber);
}

test("a bot's run, by mouse, goes through gates and shops, and is won", LONG, async ({ page }) => {
  const { seed, actions } = botWin<Action>("temple", ["--bot", "expert"]);
  const shops = actions.flatMap((action, index) => (action === "leave" ? [index] : []));
  const toWin = actions.slice(0, shops[3]);
  await makeInstant(page);
  await open(page, `#/temple?seed=${seed}&rules=2`);
  for (const action of toWin) {
    await perform(page, action);
  }
  expect(replay(await savedCode(page, "temple")).actions).toBe(toWin.length);
  await giveUp(page);
  await expect(ending(page, "Victory")).toBeVisible();
});

test("the first edition's shop has its vases on show, and no gates follow", async ({ page }) => {
  const { code, actions } = botWin<Action>("temple", ["--rules", "1", "--bot", "expert"]);
  const inShop = actions.findIndex((action) => action === "leave" || Object.hasOwn(Object(action), "bet"));
  await importRun(page, "temple", firstActions(code, inShop));
  await open(page, "#/temple");
  await pause(page);
  await button(page, "Resume").click();
  await expectSound(page);
  await button(page, /^Bet on the clay jar: doubles 15%, returns 75%, loses 10%/).click();
  await button(page, "Climb on").click();
  await expect(page.locator(".temple-place")).toContainText("25/48");
});

test("every scene and dialog fits, and is accessible", LONG, async ({ page }) => {
  await openAtGates(page, "24");
  for (const blessing of ["firefly", "still_water", "toll"]) {
    await cheat(page, "Give a blessing", blessing);
  }
  await cheat(page, "Give a tool", "capstan");
  await expectSound(page);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("1");
  await expect(page.locator(".temple-target").first()).toBeFocused();
  await expectSound(page);

  await cheat(page, "Set mana", "24");
  await cheat(page, "Clear this chamber");
  await expectSound(page);
  await button(page, "Vases").click();
  await expectSound(page);
  await page.keyboard.press("Escape");
  await button(page, "Blessings").click();
  await expectSound(page);
  await page.keyboard.press("1");
  await expect(page.getByRole("dialog", { name: "Give up which?" })).toBeVisible();
  await expectSound(page);
  await page.keyboard.press("2");
  await expect(page.locator("[data-held=still_water]")).toHaveCount(0);
  await expect(page.locator(".temple-blessings > span")).toHaveCount(3);
});

test("ice runs on from a push, a yoke follows, and a dead end offers the undo", async ({ page }) => {
  const drawn = ["....C.", ".xDDC.", "BB....", "......", "..A...", "..A.FF"].join("");
  await open(page, custom(`${drawn} ratchet=B+ ice=F`));
  await drag(page, { stone: "F", way: "west", cells: 0.4 });
  await expectColumn(page, "F", 4);
  await drag(page, { stone: "B", way: "east", cells: 3 });
  await expect(page.locator(".temple-caption")).toContainText("There is no way out from here");
  await page.locator(".temple-lost").getByRole("button", { name: "Undo" }).click();
  await expectColumn(page, "B", 1);
  await expect(page.locator(".temple-lost")).toHaveCount(0);

  await open(page, custom(`${SMALL_BOARD} yoke=BC`));
  await button(page, "Start anew").click();
  await expect(page.locator(".temple-chain")).toHaveCount(1);
  const before = await middleOf(page, "C");
  await pull(page, { ...EAST, cells: 0.75 });
  expect((await middleOf(page, "C")).x).toBeCloseTo(before.x + 0.75 * before.cell, 0);
});

test("a stone follows the mouse exactly, stops at the wall, and snaps wherever it is let go", async ({ page }) => {
  await open(page, custom(SMALL_BOARD));
  const start = await middleOf(page, "B");
  await pull(page, { ...EAST, cells: 0.75 });
  expect((await middleOf(page, "B")).x).toBeCloseTo(start.x + 0.75 * start.cell, 1);
  await page.mouse.move(start.x + 5 * start.cell, start.y + 100);
  await expect.poll(() => middleOf(page, "B")).toEqual({ ...start, x: start.x + 3 * start.cell });
  await page.mouse.move(start.x + 1.3 * start.cell, start.y);
  await page.mouse.up();
  await expectColumn(page, "B", 3);
  await expect(moves(page)).toHaveText("1/3");

  await pull(page, { ...EAST, cells: 1 });
  await page.mouse.move(1500, -40);
  await page.mouse.up();
  await expectColumn(page, "B", 5);
});

test("keys reach the stones, and the focus follows the choice", async ({ page }) => {
  await open(page, custom(SMALL_BOARD));
  for (const key of ["ArrowUp", "ArrowUp", "Space", "Shift+ArrowRight"]) {
    await page.keyboard.press(key);
  }
  await expect(stone(page, "C")).toBeFocused();
  await expect(stone(page, "C")).toHaveAttribute("aria-pressed", "true");
  await expectColumn(page, "C", 5);
});

test("a reload resumes the board and the lava, and a pause or a hidden tab stops them", async ({ page }) => {
  await open(page, "#/temple?seed=1&rules=2");
  await page.keyboard.press("h");
  await expect(page.locator(".temple-caption")).toContainText("to make room for the sarcophagus");
  await expect.poll(async () => replay(await savedCode(page, "temple")).actions).toBe(1);
  await page.reload();
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
  await expect(stone(page, "B")).toBeHidden();
  await expect.poll(() => seconds(page)).toBeGreaterThan(0);
  const left = await seconds(page);
  await page.waitForTimeout(1500);
  expect(await seconds(page)).toBe(left);

  await button(page, "Resume").click();
  await expect(page.locator(".temple-hinted")).toBeVisible();
  await expect(page.locator(".temple-mana .counter")).toHaveText("0");
  await expect.poll(() => seconds(page)).toBeLessThan(left);

  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
});

test("the lava ends the run, even in the middle of a drag", async ({ page }) => {
  await open(page, "?debug#/temple?seed=1&rules=2");
  await cheat(page, "Put the lava seconds away", "3");
  await page.keyboard.press("h");
  await pull(page, { ...EAST, cells: 0.4 });
  await expect(ending(page, "Defeat")).toContainText("Caught by the lava");
  await expect(page.locator(".temple-dragged")).toHaveCount(0);
});

test("Calm shows a star while its run is still open, and offers the next board", async ({ page }) => {
  await makeInstant(page);
  await open(page, "#/temple/new");
  await button(page, "Calm").click();
  await expectSound(page);
  await button(page, "Board 1, new").click();
  await expect(page.getByRole("timer")).toHaveCount(0);
  await drag(page, { stone: "B", way: "east", cells: 3 });
  await expect(page.locator(".temple-place")).toContainText("2 (2/5)");
  await expect.poll(async () => replay(await savedCode(page, "temple")).actions).toBe(1);
  await open(page, "#/temple/new");
  await page.reload();
  await expect(button(page, "Board 1, starred")).toBeVisible();
  await expect(button(page, "Board 2, new")).toHaveClass(/primary/);
});

test("the builder says what is wrong with a board, solves a good one, and shares it", async ({ page }) => {
  await open(page, "#/temple/new");
  await button(page, "Custom").click();
  const [text, report] = [page.getByRole("textbox", { name: "The board as text" }), page.locator(".temple-report")];
  await text.fill("ooBoooooBCoo".repeat(100));
  await expect(report).toContainText("36 cells");
  await expect(report).toBeInViewport();
  await button(page, "Start a run").click();
  await expect(page.getByRole("alert")).toContainText("36 cells");

  await button(page, "Clear").click();
  await button(page, /^Column 3, row 1/).click();
  await expect(report).toHaveText("Solves in 2 moves.");
  await button(page, "Ice").click();
  await button(page, /^Column 3, row 1/).click();
  await expect(text).toHaveValue(/ ice=B$/);
  await expectSound(page);
  const link = await page.getByRole("textbox", { name: "Share it" }).inputValue();
  expect(link).toMatch(/[?&]rules=\d/);
  await open(page, link);
  await expect(moves(page)).toHaveText("0/2");
  await expect(stone(page, "B")).toHaveAccessibleName(/^Ice slab/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a flick sends a stone all the way, and a finger clears the chamber", async ({ page }) => {
    await open(page, custom(SMALL_BOARD));
    const touch = await fingers(page);
    const [from, to] = await pathOf(page, { ...EAST, cells: 0.7 });
    const now = Date.now();
    await touch("touchStart", [from], now);
    await touch("touchMove", [to], now + 20);
    await touch("touchEnd", [], now + 25);
    await expectColumn(page, "B", 5);

    const [grip, end] = await pathOf(page, { stone: "C", way: "west", cells: 2 });
    await touch("touchStart", [grip]);
    await touch("touchMove", [end]);
    await touch("touchEnd");
    await expect(ending(page, "Victory")).toBeVisible();
  });

  test("a swipe takes a gate and leaves the next tap alone, and a double tap buys once and falls through nothing", async ({
    page,
  }) => {
    await openAtGates(page, "24");
    const par = (await page.locator(".temple-hard .temple-sign-par").innerText()).replace("Par ", "");
    const touch = await fingers(page);
    await settle(page);
    const now = Date.now();
    await touch("touchStart", [{ x: 100, y: 600 }], now);
    for (const step of [1, 2, 3, 4]) {
      await touch("touchMove", [{ x: 100 + 40 * step, y: 600 }], now + 10 * step);
    }
    await touch("touchEnd", [], now + 45);
    await expect(moves(page)).toHaveText(`0/${par}`);
    // Had the browser made a fling of that swipe, it would spend this tap on stopping it.
    await button(page, "Debug").tap();
    await button(page, "Close").tap();

    await cheat(page, "Set mana", "24");
    await cheat(page, "Clear this chamber");
    await button(page, "Tools").tap();
    await doubleTap(page, page.locator(".choice-card").first());
    await expect(page.locator("button.temple-slot")).toHaveCount(1);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await doubleTap(page, button(page, "Climb on"));
    await expect(page.locator(".temple-gate")).toHaveCount(2);
  });

  test("a second finger moves nothing, and a cancelled drag goes back", async ({ page }) => {
    await open(page, custom(SMALL_BOARD));
    const touch = await fingers(page);
    const [from, to] = await pathOf(page, EAST);
    const [other, otherEnd] = await pathOf(page, { stone: "C", way: "west", cells: 2 });
    await touch("touchStart", [from]);
    await touch("touchMove", [to]);
    await touch("touchCancel");
    await expectColumn(page, "B", 2);
    await expect(moves(page)).toHaveText("0/3");

    await touch("touchStart", [from]);
    await touch("touchStart", [from, other]);
    await touch("touchMove", [to, otherEnd]);
    await touch("touchEnd");
    await expectColumn(page, "B", 4);
    await expectColumn(page, "C", 3);
  });
});
