import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { PAGE } from "../support/binary.ts";
import { expect, test } from "../support/page.ts";

const servers = [];

/** A static host of one file, on its own origin. */
async function host(name, html) {
  const server = createServer((request, response) => {
    const found = request.url === "/game/index.html";
    response.writeHead(found ? 200 : 404, { "content-type": "text/html" }).end(found ? html : "");
  });
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://${name}:${server.address().port}/game/index.html`;
}

/** The addresses of a store's page, and of the game in its frame. */
async function framed(attributes) {
  const game = await host("127.0.0.1", readFileSync(PAGE));
  const frameTag = `<iframe src="${game}" width="960" height="640" ${attributes}></iframe>`;
  return [await host("localhost", `<link rel="icon" href="data:,">${frameTag}`), game];
}

test.afterEach(() => {
  for (const server of servers.splice(0)) {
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

test("the page plays and saves in a cross-origin frame, as on itch.io", async ({ page }) => {
  const [store, game] = await framed('allow="autoplay; fullscreen; gamepad"');
  const asked = [];
  page.on("request", (request) => request.url().startsWith("http") && asked.push(request.url()));

  await page.goto(store);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Begin" }).click();
  await frame.getByRole("button", { name: "Skip" }).click();
  await playCrypt(page, frame);
  expect(asked).toEqual([store, game]);

  await page.reload();
  await expect(frame.getByRole("link", { name: /^Crypt Continue on/ })).toBeVisible();
});

test("a frame that is denied storage says so, and plays on", async ({ page }) => {
  const [store] = await framed('sandbox="allow-scripts"');
  await page.goto(store);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("alert")).toContainText("blocks storage");
  await frame.getByRole("button", { name: "Play on" }).click();
  await playCrypt(page, frame);
});
