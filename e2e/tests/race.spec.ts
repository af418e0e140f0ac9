import type { Page } from "@playwright/test";
import { botRun, replay } from "../support/binary.ts";
import { GAMES, newest } from "../support/games.ts";
import { expectAccessible, expectFit } from "../support/layout.ts";
import { test as base } from "../support/network.ts";
import { expect, LONG, open, PHONE, savedCode, stored } from "../support/page.ts";
import {
  button,
  climb,
  enterCode,
  host,
  join,
  joinByCode,
  makeMove,
  meet,
  news,
  ownLane,
  result,
  retire,
  rivalLane,
  solutions,
  start,
} from "../support/race.ts";
import { independentRelay } from "../support/services.ts";

declare global {
  /** The data channel that the page last sent on. */
  var channel: RTCDataChannel;
  var skipped: number;
  var wakeLocks: number;
}

/** Small and still, as a race draws four boards on one machine. */
const SMALL_DESK = { viewport: { width: 900, height: 500 }, reducedMotion: "reduce" } as const;
const SMALL_PHONE = { ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" } as const;

/** Lets a test reach the page's data channel, move its clock, and count its wake locks. */
function openUp(): void {
  const send = RTCDataChannel.prototype.send;
  RTCDataChannel.prototype.send = function (this: RTCDataChannel, message: never) {
    globalThis.channel = this;
    send.call(this, message);
  };
  const now = performance.now.bind(performance);
  globalThis.skipped = 0;
  performance.now = () => now() + skipped;
  globalThis.wakeLocks = 0;
  const request = async () => {
    wakeLocks += 1;
    return { release: async () => void wakeLocks-- };
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}

/** Ash has a wide screen and Birch a phone, and they share a relay. */
const test = base.extend<{ racers: Page[] }>({
  racers: async ({ newPlayer }, use) => {
    const relay = await independentRelay();
    const racers = [];
    for (const screen of [SMALL_DESK, SMALL_PHONE]) {
      const page = await newPlayer({ relays: [relay.url] }, screen);
      await page.addInitScript(openUp);
      racers.push(page);
    }
    await use(racers);
    await Promise.all(racers.map((page) => page.close()));
    relay.stop();
  },
});

const board = (page: Page) => page.locator(".race-board");
const width = async (page: Page) => (await board(page).boundingBox())?.width;

/** Where each stone lies, on the player's own board or on the copy of the rival's. */
function stones(page: Page, whose: "own" | "rival"): Promise<(string | null)[]> {
  const stage = page.locator(whose === "own" ? ".race-field > .stage" : ".race-board");
  return stage.locator(".temple-here [data-stone]").evaluateAll((all) => all.map((stone) => stone.ariaLabel));
}

test("a whole race of Temple, from the lobby to a rematch", async ({ racers: [ash, birch] }) => {
  const link = await host(ash, "temple?difficulty=easy");
  expect(link, "a file's path stays out of it").toMatch(/^#\/race\/join\//);
  await ash.getByLabel("Your name").fill("<i>Ash</i>");
  await expectAccessible(ash);
  await joinByCode(birch, link);
  await expect(news(birch)).toContainText("<i>Ash</i> is here");
  await expect(birch.getByText("The furthest chamber wins")).toBeVisible();
  await expect(birch.getByText("shows your IP address")).toBeVisible();
  expect(JSON.parse((await stored(ash, "profile")) ?? "").settings.name).toBe("");
  await button(ash, "Ready").click();
  await expect(news(birch)).toContainText("is ready");
  await button(ash, "Not ready").click();
  await expect(news(birch)).toContainText("is here");
  await start([ash, birch]);
  expect(await birch.evaluate(() => wakeLocks)).toBe(1);
  expect([await width(ash), await width(birch)]).toEqual([448, 112]);
  expect(await stones(birch, "own")).toEqual(await stones(ash, "own"));

  await button(birch, "Menu").click();
  await expect(birch.getByRole("dialog", { name: "The race goes on" })).toBeVisible();
  const lava = birch.locator(".race-field > .stage .temple-seconds");
  const lavaAtMenu = await lava.innerText();
  await climb(ash, await solutions(ash, 1));
  await expect(lava).not.toHaveText(lavaAtMenu);
  await expect(rivalLane(birch)).toContainText("Chamber 2");
  await expect.poll(() => stones(birch, "rival")).toEqual(await stones(ash, "own"));

  await button(birch, "Resume").click();
  await retire(birch);
  await result(birch, "Your run is over").getByRole("button", { name: "Watch your rival" }).click();
  expect(await width(birch)).toBe(390);
  await retire(ash);
  await expect(result(ash, "You win")).toContainText("The furthest chamber decides it");
  await expect(result(birch, "You lose")).toBeVisible();
  await expectAccessible(birch);
  expect(await birch.evaluate(() => wakeLocks)).toBe(0);

  await start([ash, birch], "Rematch");
  await expect(rivalLane(birch)).toContainText("Chamber 1 · move 0");
  await button(birch, "Menu").click();
  await button(birch, "Forfeit and leave").click();
  await button(ash, "Result").click();
  await expect(result(ash, "You win")).toContainText("Your rival has left.");
});

test("a race outlasts a drop, a reload, sleep and a new tab, and a rival who stays away forfeits", async ({
  racers,
}) => {
  const [ash, birch] = racers;
  const link = await meet(ash, birch, "sweeper?difficulty=easy");
  await expect(birch.getByText("The first to win takes it")).toBeVisible();
  await start(racers);
  await expect(board(ash)).toHaveCount(0);

  await ash.evaluate(() => channel.close());
  await makeMove(birch);
  await expect(rivalLane(ash)).toContainText("move 1");

  // Birch's clocks run on, while only the wall clock of Ash's sleeping device does.
  const laneBeforeSleep = await ownLane(ash).elementHandle();
  await ash.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 15_000;
  });
  await birch.evaluate(() => (skipped += 15_000));
  await laneBeforeSleep?.waitForElementState("hidden");

  await Promise.all([birch.reload(), makeMove(ash)]);
  await expect(ownLane(birch)).toContainText("move 1");
  await expect(rivalLane(birch)).toContainText("move 1");
  expect(JSON.parse((await stored(ash, "run:race-sweeper")) ?? "").clock).toBeGreaterThan(15_000);

  const reopened = await birch.context().newPage();
  await birch.goto("about:blank");
  await expect(rivalLane(ash)).toContainText("Reconnecting");
  await join(reopened, link);
  await expect(ownLane(reopened)).toContainText("move 1");
  await expect(rivalLane(ash)).toContainText("move 1");

  await reopened.goto("about:blank");
  await expect(rivalLane(ash)).toContainText("Reconnecting");
  await ash.evaluate(() => (skipped += 30_000));
  await button(ash, "Result").click();
  await expect(result(ash, "You win")).toContainText("Your rival closed their page");
  await button(ash, "Play on").click();

  await ash.reload();
  await retire(ash);
  await expect(button(ash, "Play again")).toBeVisible();
  expect(replay(JSON.parse((await stored(ash, "profile")) ?? "").history[0].code).actions).toBe(2);
});

test("every game has ghosts, and shows a board with secrets only at the end", LONG, async ({ page }) => {
  for (const game of GAMES) {
    await open(page, `#/race/ghost/${botRun(game, 1, ["--bot", "random"])}`);
    await page.locator(`.stage[data-game=${game}]`).waitFor();
    await expect(board(page)).toHaveCount(game === "temple" ? 1 : 0);
    await retire(page);
    await button(page, "Watch your rival").click();
    await expect(board(page).locator(".stage > *").first()).toBeVisible();
  }
});

test("a bot, one's best and a pasted code are ghosts, and the solo run is left alone", async ({ newPlayer }) => {
  const page = await newPlayer({}, SMALL_DESK);
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page, newest("temple", 7));
  await makeMove(page);
  const solo = await savedCode(page, "temple");
  await open(page, "#/temple/new");
  await button(page, "Race").click();
  await expect(button(page, "No best yet")).toBeDisabled();
  await button(page, "Novice").click();
  await expect(rivalLane(page)).toContainText("Novice bot");
  await climb(page, await solutions(page, 1));
  await page.reload();
  await expect(ownLane(page)).toContainText("Chamber 2");
  await button(page, "Resume").click();
  await retire(page);
  await button(page, "Leave").click();

  await page.getByRole("button", { name: /^Your best: \d+/ }).click();
  await expect(rivalLane(page)).toContainText("Your best");
  await retire(page);
  await expect(result(page, "You lose")).toContainText("Chamber 2");
  await button(page, "Leave").click();

  const field = page.getByRole("textbox", { name: "A run's code or link" });
  await field.fill(solo.slice(0, -3));
  await field.press("Enter");
  await expect(page.getByRole("alert")).toContainText("That run cannot be raced");
  await field.fill(`"${solo.toLowerCase()}"`);
  await field.press("Enter");
  await expect(rivalLane(page)).toContainText("Chamber 1 · out");
  expect(await savedCode(page, "temple")).toBe(solo);
  expect(requests.filter((url) => !/^(file|blob|data):/.test(url))).toEqual([]);
});

test("a bad code is named, and connection settings outlast a reload", async ({ page }) => {
  await enterCode(page, "ABCD-EFGH");
  await expect(page.getByRole("alert")).toContainText("12 letters and digits, and this has 8");
  await expectAccessible(page);
  await expectFit(page);

  await button(page, "Connection").click();
  const servers = page.getByLabel("STUN and TURN servers");
  await servers.fill("\uFEFFTURN:127.0.0.1  ash secret\r\n\r\n");
  await page.getByRole("switch", { name: "use TURN only" }).click();
  await button(page, "Save").click();
  await button(page, "Close").click();
  await expect(page.getByText("your rival does not see your IP address")).toBeVisible();
  await page.reload();
  await button(page, "Connection").click();
  await expect(servers).toHaveValue("turn:127.0.0.1 ash secret");
});
