import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import { PAGE } from "../support/binary.ts";
import { expect, prepare, test } from "../support/page.ts";

/** A static host of one file, on its own origin. */
async function host(name, html) {
  const server = createServer((request, response) => {
    const found = request.url === "/game/index.html";
    response.writeHead(found ? 200 : 404, { "content-type": "text/html" }).end(found ? html : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, url: `http://${name}:${server.address().port}/game/index.html` };
}

type Host = Awaited<ReturnType<typeof host>>;

let game: Host;
let store: Host;

test.beforeAll(async () => {
  game = await host("127.0.0.1", readFileSync(PAGE));
  const frameTag = `<iframe src="${game.url}" width="960" height="640" allow="autoplay; fullscreen; gamepad"></iframe>`;
  store = await host("localhost", `<link rel="icon" href="data:,">${frameTag}`);
});

test.afterAll(() => {
  for (const { server } of [game, store]) {
    server.close();
    server.closeAllConnections();
  }
});

async function playCrypt(page, frame) {
  await frame.getByRole("link", { name: /^Crypt/ }).click();
  await frame.locator(".stage").waitFor();
  await page.keyboard.press("Space");
  await frame.locator(".bar").getByRole("button", { name: "Menu" }).click();
  await frame.getByRole("dialog", { name: "Paused" }).waitFor();
}

test("the page plays and saves in a cross-origin frame, as on itch.io", async ({ launchOptions, errors }) => {
  // Private windows and Debian's settings deny storage to such a frame. Chrome's own settings allow it.
  const profile = test.info().outputPath("profile");
  mkdirSync(`${profile}/Default`, { recursive: true });
  writeFileSync(`${profile}/Default/Preferences`, JSON.stringify({ profile: { cookie_controls_mode: 0 } }));
  const context = await chromium.launchPersistentContext(profile, launchOptions);
  await prepare(context, errors);
  const page = await context.newPage();
  const asked = [];
  page.on("request", (request) => request.url().startsWith("http") && asked.push(request.url()));

  await page.goto(store.url);
  const frame = page.frameLocator("iframe");
  await playCrypt(page, frame);
  expect(asked).toEqual([store.url, game.url]);

  await page.goto(store.url);
  await expect(frame.getByRole("link", { name: /^Crypt Continue on/ })).toBeVisible();
  await context.close();
});

test("a frame that is denied storage says so, and plays on", async ({ page }) => {
  await page.goto(store.url);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("alert")).toContainText("blocks storage");
  await frame.getByRole("button", { name: "Play on" }).click();
  await playCrypt(page, frame);
});
