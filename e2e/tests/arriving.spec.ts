import { botWin, replay, serve, undercroft } from "../support/binary.ts";
import { giveUp } from "../support/games.ts";
import { ending, expect, open, savedCode, stored, test } from "../support/page.ts";
import { adopt, JOINED } from "../support/scores.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const gate = (page, name) => page.getByRole("link", { name: new RegExp(`^${name}`) });
const timesOf = (code) =>
  undercroft(["replay", "-", "--actions"], code)
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line).at);

test("a reload or Back finds the end screen, and the gate a new run", async ({ page }) => {
  await open(page, "#/crypt?seed=1");
  await page.keyboard.press("Space");
  await giveUp(page);
  await page.reload();
  await button(page, "Watch replay").click();
  await page.locator(".replay-count").waitFor();
  await page.goBack();
  await button(page, "Share").click();
  expect(replay(await page.getByLabel("The whole run").inputValue())).toMatchObject({ seed: "1", actions: 2 });
  await page.keyboard.press("Escape");
  await button(page, "Leave").click();

  await gate(page, "Crypt").click();
  await page.locator(".stage canvas").first().waitFor();
  await page.keyboard.press("Space");
  const second = await savedCode(page, "crypt");
  expect(replay(second)).toMatchObject({ actions: 1, outcome: null });

  await page.evaluate(() => history.go(-2));
  await ending(page, "Defeat").getByRole("button", { name: "Same seed" }).click();
  await expect(button(page, "Continue")).toBeVisible();
  expect(await savedCode(page, "crypt")).toBe(second);
});

test("a refused board is not remembered", async ({ page }) => {
  await open(page, "#/temple/new");
  await button(page, "Custom").click();
  await page.getByRole("textbox", { name: "The board as text" }).fill("no board");
  await button(page, "Start a run").click();
  await expect(page.getByRole("alert")).toContainText("36 cells");
  await open(page, "#/temple");
  await expect(page.locator(".temple-seconds")).toBeVisible();
});

test("travel at instant speed is slow enough to rank by time", async ({ page }) => {
  await adopt(page, { profile: { version: 1, settings: { speed: "instant" } } });
  await open(page, "#/crypt?seed=1");
  await page.keyboard.press("e");
  const times = async () => timesOf(await savedCode(page, "crypt"));
  await expect.poll(async () => (await times()).length).toBeGreaterThan(2);
  const stamps = await times();
  expect(Math.min(...stamps.slice(1).map((at, index) => at - stamps[index]))).toBeGreaterThanOrEqual(20);
});

test("a link opens with whatever a site has added to it, and a mistyped option is named", async ({ page }) => {
  await open(page, "?fbclid=a_b#/descent?seed=7&difficulty=hard&utm_source=chat&gclid=1");
  await page.locator(".stage").waitFor();
  expect(replay(await savedCode(page, "descent"))).toMatchObject({ seed: "7", options: { difficulty: "hard" } });
  await open(page, "#/descent?seed=7&utm_source=chat&dificulty=hard");
  await expect(page.getByRole("alert")).toContainText("Unknown option `dificulty`");
});

test("a reloaded end screen keeps its best, its achievements and its rank", async ({ page }) => {
  const server = await serve();
  try {
    const games = { descent: { runs: 1, best_score: 1 } };
    const profile = { ...JOINED, settings: { ...JOINED.settings, server: server.url }, games };
    const { code } = botWin("descent", ["--rules", "1"]);
    await adopt(page, { profile, saves: { descent: { code, clock: 0, depth: 1 } } });
    await open(page, "#/descent");
    const result = ending(page, "Victory");
    const expectWhole = async () => {
      await expect(result).toContainText("A new best");
      await expect(result.locator(".end-earned")).toContainText("Every Lock");
      await expect(result.getByRole("link", { name: "#1 of 1 by score" })).toBeVisible();
    };
    await expectWhole();
    await stored(page, "profile");
    await page.reload();
    await expectWhole();
  } finally {
    await server.stop();
  }
});

test("practice announces no best", async ({ page }) => {
  await open(page, "#/descent?seed=1&relics=lantern");
  await giveUp(page);
  await expect(ending(page, "Defeat")).toContainText("Practice sets no best");
});
