import { actionsOf, botRun, replay, serve } from "../support/binary.ts";
import { giveUp, pause } from "../support/games.ts";
import { expectSound } from "../support/layout.ts";
import { ending, expect, open, PHONE, savedCode, stored } from "../support/page.ts";
import { adopt, crowd, excuseFailedRequests, hurried, JOINED, KEY, post, rowsOf, test } from "../support/scores.ts";
import { chambersOf, drag, solutionOf } from "../support/temple.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const rows = (page) => page.getByRole("list", { name: "Rows" }).getByRole("listitem");
const note = (page) => page.locator(".rank-note[role=status]");
const saveOf = (code) => ({ code, clock: 0, depth: 1 });

test("nothing is sent without consent; a run then ranks, is watched and raced, and is removed", async ({
  page,
  server,
}) => {
  const code = botRun("doors", 1);
  const { outcome, actions } = replay(code);
  const calls = [];
  page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  await adopt(page, { profile: { version: 1 }, saves: { doors: saveOf(code) } }, server.url);
  await open(page, "#/crypt/new", server.url);
  await expect(note(page)).toContainText("Nothing is sent until you join");
  await open(page, "#/doors", server.url);
  await button(page, "Join").click();
  await page.getByLabel("Your name").fill("x".repeat(25));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("at most 24 characters");
  expect(calls).toEqual([]);

  const name = "<b>Ædda</b> 勇者";
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "#1 of 1 by score" }).click();
  await expect(rows(page)).toHaveText([new RegExp(`${name}.*${outcome.score}`)]);
  expect(await rowsOf(server, "doors")).toMatchObject([{ name, score: outcome.score }]);

  await button(page, `Watch: ${name}`).click();
  await expect(page.locator(".replay-count")).toContainText(`/${actions}`);
  await page.goBack();
  await button(page, `Race this ghost: ${name}`).click();
  await expect(page).toHaveURL(`${server.url}/#/race/ghost/${code}`);

  await open(page, "#/scores/doors?difficulty=normal", server.url);
  await button(page, "Name and rows").click();
  await button(page, "Remove my rows").click();
  await button(page, "Remove").click();
  await expect(page.getByText("Nobody is here yet")).toBeVisible();
  expect(await rowsOf(server, "doors")).toEqual([]);
});

test("the start screen says what ranks, and a win on a ticket enters the time board", async ({ page, server }) => {
  await adopt(page, { profile: JOINED }, server.url);
  await open(page, "#/crypt/new", server.url);
  await expect(note(page)).toContainText("Ranked By score and by time, as Wren");
  await page.getByLabel("Seed").fill("7");
  await expect(note(page)).toContainText("By score only");
  await button(page, "Large").click();
  await expect(note(page)).toContainText(/Unranked.*Size/);

  await open(page, "#/sweeper/new", server.url);
  await button(page, "Normal").click();
  const issued = page.waitForResponse("**/api/v1/tickets");
  await button(page, "Play ranked").click();
  const { seed } = await (await issued).json();
  await page.locator(".stage").waitFor();
  expect(replay(await savedCode(page, "sweeper")).seed).toBe(seed);

  const code = hurried("sweeper", seed, actionsOf(botRun("sweeper", seed)));
  const save = { ...JSON.parse(await stored(page, "run:sweeper")), code };
  // The server's clock must have seen as much time pass as the record claims.
  await page.waitForTimeout(20 * replay(code).actions - 2000);
  await adopt(page, { profile: JOINED, saves: { sweeper: save } }, server.url);
  await open(page, "#/sweeper", server.url);
  await expect(ending(page, "Victory").getByRole("link", { name: "#1 of 1 by time" })).toBeVisible();
  expect(await rowsOf(server, "sweeper?by=time")).toMatchObject([{ name: "Wren" }]);
});

test("with no network, runs wait through a reload and Temple is unranked", async ({ page, server, errors }) => {
  await adopt(page, { profile: JOINED }, server.url);
  await page.context().route("**/api/**", (route) => route.abort("internetdisconnected"));
  await open(page, "#/temple", server.url);
  await giveUp(page);
  await expect(note(page)).toContainText(/Unranked.*only with a ticket/);
  await open(page, "#/crypt", server.url);
  await giveUp(page);
  await expect(note(page)).toContainText("To be sent later");
  await open(page, "#/scores/crypt", server.url);
  await page.reload();
  await expect(page.getByText("Runs waiting to be sent: 1")).toBeVisible();
  await expect(page.getByText("The server cannot be reached")).toBeVisible();
  expect(await rowsOf(server, "crypt")).toEqual([]);

  await page.context().unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(rows(page)).toHaveText([/Wren/]);
  await open(page, "#/temple", server.url);
  await giveUp(page);
  await expect(note(page)).toContainText("#1 of 1");
  excuseFailedRequests(errors);
});

test("the file shows personal bests until it is pointed at a server", async ({ page, server }) => {
  const code = botRun("crypt", 1);
  await post(server, "runs", { name: "Bot", key: KEY, code: botRun("crypt", 2) });
  await adopt(page, { profile: { version: 1 }, saves: { crypt: saveOf(code) } });
  await open(page, "#/crypt");
  await button(page, "Leave").click();
  await open(page, "#/scores");
  await button(page, "Crypt").click();
  await expect(rows(page)).toHaveText([new RegExp(String(replay(code).outcome.score))]);

  await button(page, "Set a server").click();
  await page.getByLabel("Server").fill("two words");
  await button(page, "Use this server").click();
  await expect(page.getByRole("alert")).toContainText("not a server's address");
  await page.getByLabel("Server").fill(` ${server.url.replace("http://", "")}/#/scores `);
  await button(page, "Use this server").click();
  await page.getByLabel("Your name").fill("Wren");
  await button(page.getByRole("dialog"), "Join").click();
  await expect(rows(page)).toHaveText([/Bot/]);

  await open(page, "#/crypt");
  await giveUp(page);
  await expect(note(page)).toContainText("#2 of 2");
});

test("a daily's runs open once one's own try is over, and only that try ranks", async ({ page, server }) => {
  await adopt(page, { profile: JOINED }, server.url);
  const key = "f".repeat(32);
  const { seed, ticket } = await post(server, "tickets", { key, game: "doors", daily: true });
  const code = botRun("doors", seed);
  await post(server, "runs", { name: "Bot", key, code, ticket });

  await open(page, "#/scores/doors?period=daily", server.url);
  await expect(button(page, "Watch: Bot")).toBeDisabled();
  await button(page, "Play the daily").click();
  await giveUp(page);
  await page.getByRole("link", { name: "#2 of 2 daily, by score" }).click();
  await button(page, "Watch: Bot").click();
  await expect(page.locator(".replay-count")).toContainText(`/${replay(code).actions}`);

  await open(page, "#/doors?daily", server.url);
  await giveUp(page);
  await expect(note(page)).toContainText("Only the first try");
});

test("a waiting run outlasts a 500 and a failed removal, and a refusal is told", async ({ page, server, errors }) => {
  const waiting = [{ code: botRun("doors", 1) }, { code: botRun("temple", 1), ticket: "of another day" }];
  const breakDown = (route) => route.fulfill({ status: 500, json: { error: "it broke", code: "internal" } });
  await page.context().route(/\/api\/v1\/(runs|me)$/, breakDown);
  await adopt(page, { profile: { ...JOINED, online: { ...JOINED.online, waiting } } }, server.url);
  await open(page, "#/scores/doors?difficulty=normal", server.url);
  await button(page, "Name and rows").click();
  await button(page, "Remove my rows").click();
  await button(page, "Remove").click();
  await expect(page.getByText("Nothing was removed")).toBeVisible();

  await page.context().unrouteAll();
  await page.reload();
  await expect(rows(page)).toHaveText([/Wren/]);
  await expect(page.getByRole("alert")).toContainText(/not ranked.*in Temple.*ticket has expired/);
  await button(page, "OK").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  excuseFailedRequests(errors);
});

test("another server gets its own key and consent, unless it is given the old key", async ({ page, server }) => {
  const other = await serve();
  try {
    const sent = [];
    page.on("request", (request) => request.url().startsWith(other.url) && sent.push(request.headers().authorization));
    const keys = () => [...new Set(sent.filter(Boolean))];
    await adopt(page, { profile: { ...JOINED, settings: { ...JOINED.settings, server: server.url } } });
    await open(page, "#/scores/doors");
    await button(page, "Name and rows").click();
    await button(page, "Change").click();
    await page.getByLabel("Server").fill(other.url);
    await button(page, "Use this server").click();
    await expect.poll(() => sent.length).toBeGreaterThan(0);
    expect(keys()).toEqual([]);

    await button(page.getByRole("dialog"), "Join").click();
    await expect.poll(() => keys().length).toBe(1);
    expect(keys()).not.toContain(`Bearer ${KEY}`);

    await button(page, "Name and rows").click();
    await button(page, "Use my old key here").click();
    await button(page, "Use it").click();
    await expect.poll(keys).toContain(`Bearer ${KEY}`);
  } finally {
    await other.stop();
  }
});

test("Temple's daily spends nothing until its first move, and a pause says what it costs", async ({ page, server }) => {
  const tickets = [];
  page.on("request", (request) => request.url().endsWith("/tickets") && tickets.push(request));
  await adopt(page, { profile: JOINED }, server.url);
  await open(page, "#/temple?daily", server.url);
  await pause(page);
  await open(page, "#/", server.url);
  expect(JSON.parse(await stored(page, "run:temple"))).toMatchObject({ clock: 0, ticket: null });
  expect(tickets).toEqual([]);

  await open(page, "#/temple?daily", server.url);
  const { seed } = replay(await savedCode(page, "temple"));
  await drag(page, solutionOf(chambersOf(seed)[0].board)[0]);
  await expect.poll(async () => JSON.parse(await stored(page, "run:temple")).ticket).not.toBeNull();
  await pause(page);
  await expect(page.getByRole("timer").filter({ hasText: "will not be ranked" })).toContainText(/Resume within 1:/);
  await giveUp(page);
  await expect(page.getByRole("link", { name: "#1 of 1 daily, by score" })).toBeVisible();
});

test.describe("by touch", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test("a long board pages, finds the player, fits every size and is accessible", async ({ page, server }) => {
    await crowd(server, "doors", 22);
    await post(server, "runs", { name: "Wren", key: KEY, code: hurried("doors", "1", ["give_up"]) });
    await adopt(page, { profile: JOINED }, server.url);
    await open(page, "#/menu", server.url);
    await page.getByRole("link", { name: "Leaderboard" }).tap();
    await button(page, "Doors").tap();
    await button(page, "Normal").tap();
    const pager = page.getByRole("navigation", { name: "Pages" });
    await expect(pager).toContainText("1–10 of 23");
    await expect(rows(page).last()).toContainText(/^2\dWren/);
    await button(page, "Next page").tap();
    await expect(pager).toContainText("11–20 of 23");
    await button(page, "Around me").tap();
    await expect(pager).toContainText("–23 of 23");
    await expectSound(page);
    await button(page, "Name and rows").tap();
    await expectSound(page);
  });
});
