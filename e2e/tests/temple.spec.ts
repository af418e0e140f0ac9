import type { Page } from "@playwright/test";
import { botWin, replay } from "../support/binary.ts";
import { ending, expect, LONG, makeInstant, open, PHONE, savedCode, test } from "../support/page.ts";
import {
  type Action,
  cheat,
  custom,
  drag,
  fingers,
  middleOf,
  pathOf,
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

async function giveUp(page: Page): Promise<void> {
  await page.keyboard.press("Escape");
  await button(page, "Give up").click();
  await page.getByRole("dialog", { name: "Give up?" }).getByRole("button", { name: "Give up" }).click();
}

async function perform(page: Page, action: Action): Promise<void> {
  if (typeof action === "string") {
    await page.keyboard.press({ undo: "u", restart: "r", oracle: "h", leave: "Enter" }[action]);
  } else if ("bet" in action) {
    await page.keyboard.press(String(action.bet.vase + 1));
  } else {
    await drag(page, action.slide);
  }
}

test("a bot's winning run, by mouse, reaches the shop and is won", LONG, async ({ page }) => {
  const { seed, actions } = botWin<Action>("temple", ["--bot", "expert"]);
  const toShop = actions.slice(0, actions.indexOf("leave"));
  await makeInstant(page);
  await open(page, `#/temple?seed=${seed}`);
  for (const action of toShop) {
    await perform(page, action);
  }
  await expect(button(page, /^Bet on the clay jar: doubles 15%, returns 75%, loses 10%/)).toBeVisible();
  await perform(page, "leave");
  await expect(page.locator(".temple-place")).toContainText("25/48");
  expect(replay(await savedCode(page, "temple")).actions).toBe(toShop.length + 1);

  await giveUp(page);
  await expect(ending(page, "Victory")).toBeVisible();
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
  await open(page, "#/temple?seed=1");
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
  await open(page, "?debug#/temple?seed=1");
  await cheat(page, "Put the lava seconds away", "3");
  await page.keyboard.press("h");
  await pull(page, { ...EAST, cells: 0.4 });
  await expect(ending(page, "Defeat")).toContainText("Caught by the lava");
  await expect(page.locator(".temple-dragged")).toHaveCount(0);
});

test("Calm keeps a star, and offers the next board", async ({ page }) => {
  await makeInstant(page);
  await open(page, "#/temple/new");
  await button(page, "Calm").click();
  await page.getByRole("slider", { name: "Length" }).press("Home");
  await button(page, "Board 1, new").click();
  await expect(page.getByRole("timer")).toHaveCount(0);
  // The one stone in the way clears it at one end or the other.
  for (const way of ["east", "west"] as const) {
    if ((await page.locator(".temple-place").innerText()).includes("(1/")) {
      await drag(page, { stone: "B", way, cells: 4 });
    }
  }
  await expect(page.locator(".temple-mana .counter")).toHaveText("1");
  await giveUp(page);
  await open(page, "#/temple/new");
  await expect(button(page, "Board 1, starred")).toBeVisible();
  await button(page, "Start a run").click();
  await expect(page.locator(".temple-place")).toContainText("2 (1/5)");
});

test("the builder says what is wrong with a board, solves a good one, and shares it", async ({ page }) => {
  await open(page, "#/temple/new");
  await button(page, "Custom").click();
  const [text, report] = [page.getByRole("textbox", { name: "The board as text" }), page.locator(".temple-report")];
  await text.fill("<b>board</b>");
  await expect(report).toContainText("a board has 36 cells, not 12");
  await button(page, "Start a run").click();
  await expect(page.getByRole("alert")).toContainText("36 cells");

  await button(page, "Clear").click();
  await button(page, /^Column 3, row 1/).click();
  await expect(report).toHaveText("Solves in 2 moves.");
  const link = await page.getByRole("textbox", { name: "Share it" }).inputValue();
  expect(link).toMatch(/[?&]rules=\d/);
  await open(page, link);
  await expect(moves(page)).toHaveText("0/2");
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
