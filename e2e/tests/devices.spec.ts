/** The title screen, a static site, two devices, and a gamepad of another layout. */

import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { botRun, PAGE, replay, serve, undercroft } from "../support/binary.ts";
import { firstActions, giveUp, importRun, newest, offerProfile } from "../support/games.ts";
import { expectSound } from "../support/layout.ts";
import { test } from "../support/network.ts";
import { expect, FILE_URL, open, PHONE, savedCode, stored } from "../support/page.ts";
import { button } from "../support/race.ts";
import { excuseFailedRequests } from "../support/scores.ts";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

async function host(answer) {
  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = async () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, stop };
}

test("the title shows before the rest has come, and a tap on it is remembered", async ({ page, hold }) => {
  const file = readFileSync(PAGE);
  const rest = {};
  const held = new Promise((resolve) => Object.assign(rest, { resolve }));
  const site = await hold(
    host(async (_, response) => {
      response.writeHead(200, { "content-type": "text/html" }).write(file.subarray(0, 700_000));
      await held;
      response.end(file.subarray(700_000));
    }),
  );
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^[12]$/);
  await page.getByRole("link", { name: "Doors" }).click({ noWaitAfter: true });
  rest.resolve();
  await expect(page.locator(".stage[data-game=doors]")).toBeVisible();
  await expect(page.locator("#title")).toHaveCount(0);
});

test("an old browser and a cut file each say so", async ({ page }, info) => {
  writeFileSync(info.outputPath("cut.html"), readFileSync(PAGE).subarray(0, 2_000_000));
  await page.goto(pathToFileURL(info.outputPath("cut.html")).href);
  await expect(page.getByRole("status")).toContainText("cut short");
  await page.addInitScript(() => Object.assign(CSS, { supports: () => false }));
  await page.goto(FILE_URL);
  await expect(page.getByRole("status")).toContainText("Safari 16.5");
});

test("a site works under any path, asks its host for no API, and then works offline", async ({
  page,
  errors,
}, info) => {
  const [folder, asked] = [info.outputPath("site"), []];
  undercroft(["export", "--site", folder]);
  const site = await host((request, response) => {
    asked.push(request.url);
    const file = join(folder, request.url.replace("/games/under/", "") || "index.html");
    const type = TYPES[extname(file)] ?? "application/json";
    response
      .writeHead(existsSync(file) ? 200 : 404, { "content-type": type })
      .end(existsSync(file) ? readFileSync(file) : "");
  });
  try {
    await open(page, "#/scores/crypt", `${site.url}/games/under/`);
    await expect(button(page, "Set a server")).toBeVisible();
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await open(page, newest("crypt", 1), `${site.url}/games/under/`);
    await button(page, "Wait").click();
    await savedCode(page, "crypt");
    expect(asked.filter((path) => !path.startsWith("/games/under/") || path.includes("api"))).toEqual([]);
  } finally {
    await site.stop();
  }
  await page.reload();
  await button(page, "Wait").click();
  expect(replay(await savedCode(page, "crypt")).actions).toBe(2);
  excuseFailedRequests(errors);
});

test("merging asks about two runs in progress, and keeps the other to go back to", async ({ page }) => {
  const [ours, theirs] = [1, 2].map((seed) => firstActions(botRun("doors", seed), 5 + seed));
  await importRun(page, "doors", ours);
  await open(page, "#/settings");
  const profile = { version: 1, games: { crypt: { runs: 4, achievements: ["first_blood"] } } };
  await offerProfile(page, JSON.stringify({ profile, saves: { doors: { code: theirs, clock: 0, depth: 1 } } }));
  await expectSound(page);
  await page.getByRole("button", { name: /^Take the other's.*7 moves/ }).click();
  await button(page, "Merge").click();
  await expect.poll(() => savedCode(page, "doors")).toBe(theirs);
  expect(JSON.parse(await stored(page, "profile")).games.crypt.runs).toBe(4);

  await open(page, "#/settings");
  const before = page.getByRole("group", { name: /^Your profile until/ }).filter({ hasText: "0 finished runs, 1 run" });
  await before.getByRole("button", { name: "Go back to it" }).click();
  await expect.poll(() => savedCode(page, "doors")).toBe(ours);
});

test("a profile moves once both screens confirm", async ({ hold, newPlayer }) => {
  const server = await hold(serve());
  const network = { relays: [`${server.url.replace("http", "ws")}/relay`] };
  const [desk, phone] = [await newPlayer(network), await newPlayer(network, PHONE)];
  await open(desk, newest("crypt", 1), server.url);
  await button(desk, "Wait").click();
  await giveUp(desk);
  await open(desk, "#/settings", server.url);
  await button(desk, "Move to another device").click();
  await button(desk, "Send from this device").click();

  await open(phone, "#/move", server.url);
  await phone.getByRole("textbox").fill((await desk.locator(".race-code").innerText()).toLowerCase());
  await button(phone, "Receive").tap();
  await button(phone, "Connect").tap();
  await button(phone, "Yes, receive it").tap();
  await expect(phone.getByText("Confirm on the other device too.")).toBeVisible();
  await expect(desk.locator(".race-code")).toHaveText(await phone.locator(".race-code").innerText());
  await button(desk, "Yes, send my profile").click();
  await expect(desk.getByText("The profile has arrived.")).toBeVisible();
  expect(await stored(phone, "profile")).toBeUndefined();
  await button(phone, "Merge").tap();
  await expect.poll(async () => JSON.parse((await stored(phone, "profile")) ?? "{}").games?.crypt.runs).toBe(1);
});

test("a gamepad with no standard layout is mapped, and then plays", async ({ page }) => {
  await page.addInitScript(() => {
    window.pad = {
      id: "Odd",
      mapping: "",
      axes: [1.286],
      buttons: Array.from({ length: 24 }, () => ({ pressed: false })),
    };
    navigator.getGamepads = () => [pad];
  });
  const hold = (index, pressed) =>
    page.evaluate(([at, pressed]) => Object.assign(pad.buttons[at], { pressed }), [index, pressed]);
  await open(page, "#/settings");
  await button(page, "Keys and text").click();
  await button(page, "Map a gamepad").click();
  const prompt = page.locator(".pad-prompt");
  for (let step = 0; step < 13; step++) {
    await button(page, "It has none").click();
  }
  await expect(prompt).toHaveText("Press Start.");
  await hold(22, true);
  await expect(prompt).toContainText("Done");
  await hold(22, false);

  await open(page, newest("crypt", 1));
  await page.reload();
  await button(page, "Wait").waitFor();
  await hold(22, true);
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
});
