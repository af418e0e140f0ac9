import { actionsOf, botRun } from "../support/binary.ts";
import { doubleTap, figure, openCompanion, remote } from "../support/companion.ts";
import { firstActions, GAMES, importRun, newest } from "../support/games.ts";
import { expectFit, expectSound } from "../support/layout.ts";
import { expect, LONG, makeInstant, open, savedCode, test } from "../support/page.ts";
import { cheat } from "../support/temple.ts";

/** A tap sooner than this after the last is taken for a slip. */
const DOUBLE_TAP_MILLIS = 500;

const paused = (game) => game.getByRole("dialog", { name: "Paused" });
const actions = async (page, game) => actionsOf(await savedCode(page, game));

/** Counts, in each window, its uses of the browser's storage. */
function countStorageUses() {
  window.storageUses = 0;
  for (const [owner, method] of [
    [IDBFactory.prototype, "open"],
    [Storage.prototype, "setItem"],
  ]) {
    const original = owner[method];
    owner[method] = function (...args) {
      window.storageUses++;
      return original.apply(this, args);
    };
  }
}

test("it shows Temple's score, mana and lava, pauses it, and a double tap buys one hint", async ({ page }) => {
  await open(page, `?debug${newest("temple", 1)}`);
  await cheat(page, "Set mana", "12");
  const companion = await openCompanion(page);
  await expect(figure(companion, "Mana")).toHaveText("12");
  await expect(figure(companion, "Score")).toHaveText("0");
  await expect(companion.getByRole("meter", { name: "Lava" })).toContainText(/in \d+/);

  await doubleTap(companion, /Oracle/);
  await doubleTap(companion, "Pause");
  await expect(paused(page)).toBeVisible();
  await expect(page.locator(".temple-hinted")).toHaveCount(1);
  await expect(figure(companion, "Mana")).toHaveText("9");
  await expectSound(companion);
  await companion.waitForTimeout(DOUBLE_TAP_MILLIS);
  await remote(companion, "Resume").click();
  await expect(paused(page)).toBeHidden();
});

test("either window can be reloaded or closed, and only the game's touches the save", async ({ page, context }) => {
  await context.addInitScript(countStorageUses);
  await makeInstant(page);
  await open(page, "#/doors?seed=1");
  const companion = await openCompanion(page);
  const firstDoor = companion.locator(".companion-buttons button").first();
  const isInRoom = (room) => expect(companion.getByRole("heading")).toContainText(`room ${room}`);
  await doubleTap(companion, await firstDoor.locator("span").last().innerText());
  await isInRoom(2);
  await expect.poll(() => actions(page, "doors")).toEqual([{ open: 0 }]);
  expect(await companion.evaluate(() => window.storageUses)).toBe(0);
  expect(await page.evaluate(() => window.storageUses)).toBeGreaterThan(0);

  await companion.reload();
  await isInRoom(2);
  await page.reload();
  await page.locator(".doors-door").first().click();
  await isInRoom(3);
  await expect.poll(async () => (await actions(page, "doors")).length).toBe(2);

  // The new window is no opener of the companion's, so they meet on the broadcast channel.
  await page.close();
  await expect(companion.getByRole("heading")).toContainText("No game in play");
  await expectSound(companion);
  const next = await context.newPage();
  await open(next, "#/doors");
  await remote(companion, "Pause").click();
  await next.getByRole("button", { name: "Resume" }).click();
  expect(await companion.evaluate(() => window.storageUses)).toBe(0);

  await companion.close();
  await next.locator(".doors-door").first().click();
  await expect.poll(async () => (await actions(next, "doors")).length).toBe(3);
});

test("with no broadcast channel they post messages, and heed no other window's", async ({ page, context }) => {
  await context.addInitScript(() => {
    delete window.BroadcastChannel;
    addEventListener("message", ({ data }) => {
      window.lastHeard = data;
    });
  });
  await open(page, "#/sweeper?seed=1");
  const companion = await openCompanion(page);
  const [prefix, report] = (await companion.evaluate(() => window.lastHeard)).split(/ (.*)/);
  const tap = `${prefix} ${JSON.stringify({ Tap: { moment: JSON.parse(report).Report.moment, key: "Pause" } })}`;

  await page.evaluate(async (tap) => {
    const frame = document.body.appendChild(document.createElement("iframe"));
    const heard = new Promise((resolve) => addEventListener("message", ({ data }) => data === tap && resolve()));
    frame.contentWindow.eval("(text) => parent.postMessage(text, '*')")(tap);
    await heard;
    await new Promise(requestAnimationFrame);
    frame.remove();
  }, tap);
  await expect(paused(page)).toBeHidden();
  await companion.evaluate((tap) => opener.postMessage(tap, "*"), tap);
  await expect(paused(page)).toBeVisible();
});

test("it offers the cards of a choice that a game lays out in its own dialog", async ({ page }) => {
  const code = botRun("sweeper", 1);
  const atDoors = actionsOf(code).findIndex((action) => action.enter !== undefined);
  await importRun(page, "sweeper", firstActions(code, atDoors));
  await open(page, "#/sweeper");
  await page.getByRole("dialog", { name: "Choose a door" }).waitFor();
  const companion = await openCompanion(page);
  await companion.locator(".companion-buttons button").first().click();
  await expect.poll(async () => (await actions(page, "sweeper")).slice(atDoors)).toEqual([{ enter: 0 }]);
});

test("it follows the player from game to game, and its buttons play each", LONG, async ({ page }) => {
  await open(page, newest(GAMES[0], 1));
  const companion = await openCompanion(page);
  for (const game of GAMES) {
    await open(page, newest(game, 1));
    const main = companion.locator(`main[data-game=${game}]`);
    const named = { cards: /Wait/, descent: /./, doors: /./, sweeper: /Hint/ }[game];
    const buttons = main.locator(".companion-buttons button:enabled");
    if (game === "sweeper") {
      await remote(companion, "Go in").click();
    }
    // The last game's press may have been a moment ago.
    await companion.waitForTimeout(DOUBLE_TAP_MILLIS);
    await buttons.filter({ hasText: named }).first().click();
    if (game === "descent") {
      // A game's first door opens a lesson, whose buttons the companion then offers.
      await remote(companion, "Go in").waitFor();
      await companion.waitForTimeout(DOUBLE_TAP_MILLIS);
      await remote(companion, "Go in").click();
    }
    await expect.poll(async () => (await actions(page, game)).length, game).toBeGreaterThan(0);
    await expectFit(companion);
  }
});
