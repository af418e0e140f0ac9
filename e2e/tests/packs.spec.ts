import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { undercroft } from "../support/binary.ts";
import { expectAccessible } from "../support/layout.ts";
import { test } from "../support/network.ts";
import { expect, FILE_URL, open, PHONE, stored } from "../support/page.ts";
import { button, expectMet, host, join, start } from "../support/race.ts";
import { independentRelay } from "../support/services.ts";

const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const keep = (page: Page) => button(page, "Keep it").click({ timeout: 30_000 });

/** The game's example, as the command builds it. */
function example(game: string) {
  const [folder, file] = ["pack", "example.pack"].map((name) => test.info().outputPath(name));
  undercroft(["pack", "new", game, folder]);
  const hash = undercroft(["pack", "build", folder, "--out", file]).split("pack=")[1].trim();
  return { file, hash, code: readFileSync(file, "utf8").trim() };
}

test("a newcomer makes an enemy, paints it, and a friend plays it from the link", async ({ newPlayer }) => {
  const [maker, friend] = [await newPlayer({}, PHONE), await newPlayer({}, PHONE)];
  await open(maker, "#/packs");
  await button(maker, "Make a pack").click();
  await field(maker, "Name").fill("<b>Embers</b>");
  await button(maker, "Make an enemy").click();
  await maker.getByRole("dialog").getByRole("textbox", { name: "Name" }).fill("ember rat");
  await button(maker, "Make it").click();
  await field(maker, "Health").fill("9");
  await expectAccessible(maker);
  await button(maker, "Paint").click();
  await button(maker, "lime").click();
  await maker.getByRole("application").tap({ position: { x: 100, y: 100 } });
  await button(maker, "Pack").click();
  await expect(maker.getByText("Enemies: adds ember rat")).toBeVisible();
  await maker.reload();
  await button(maker, "Share").click();
  const link = await maker.getByRole("dialog").getByRole("textbox").inputValue();
  expect(undercroft(["codex", "crypt", "--pack", link])).toMatch(/Ember rat.*Base health 9,/);

  await friend.goto(new URL(link, FILE_URL).href);
  await expect(friend.getByText("<b>Embers</b>")).toBeVisible();
  await expect(friend.getByText("1 sprite of its own")).toBeVisible({ timeout: 30_000 });
  await keep(friend);
  await button(friend, "Start a run").click();
  await button(friend, "Wait").click();
  await friend.reload();
  await expect(button(friend, "Wait")).toBeVisible();
  expect(await stored(friend, "run:crypt")).toBeUndefined();
});

test("a run names its missing pack, and opens once the file is given", async ({ page }) => {
  const { file, hash } = example("doors");
  const records = dirname(file);
  undercroft(["sim", "doors", "--pack", file, "--runs", "1", "--records", records]);
  const run = readFileSync(`${records}/doors-careful-1.txt`, "utf8").trim();
  await open(page, `#/replay/${run}`);
  await expect(page.getByText(hash)).toBeVisible();
  await page.locator("input[type=file]").setInputFiles(file);
  await keep(page);
  await expect(page.getByRole("slider").first()).toBeVisible();
});

test("a dropped pack is kept, listed, exported and removed", async ({ page }) => {
  const { code, hash } = example("temple");
  await open(page, "#/menu");
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "mine.pack"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, code);
  await keep(page);
  await open(page, "#/packs");
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Export/ }).click();
  expect(readFileSync(await (await download).path(), "utf8").trim()).toBe(code);
  await page.getByRole("button", { name: /^Remove / }).click();
  await button(page, "Remove").click();
  await expect.poll(() => stored(page, `pack:${hash}`)).toBeUndefined();
});

test("an exported page opens on its pack", async ({ page }) => {
  const file = test.info().outputPath("mine.html");
  undercroft(["export", file, "--pack", example("crypt").file]);
  await open(page, "", pathToFileURL(file).href);
  await expect(page.getByRole("heading", { name: "Wasps in the Walls" })).toBeVisible();
  await button(page, "Start a run").click();
  await expect(button(page, "Wait")).toBeVisible();
});

test("a rival is offered the race's pack", async ({ newPlayer }) => {
  const { code, hash } = example("temple");
  const relay = await independentRelay();
  const [first, second] = [await newPlayer({ relays: [relay.url] }), await newPlayer({ relays: [relay.url] })];
  await open(first, `#/pack/${code}`);
  await keep(first);
  await join(second, await host(first, `temple?pack=${hash}`));
  await button(second, "Look at the pack").click();
  await keep(second);
  await expectMet(first, second);
  await start([first, second]);
  relay.stop();
});
