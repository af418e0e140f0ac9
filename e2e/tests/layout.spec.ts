/** Every dialog of the shell passes the layout check, and that check finds what it should. */

import { actionsOf, botRun } from "../support/binary.ts";
import { becomePlayer } from "../support/five.ts";
import { plugIn } from "../support/gamepad.ts";
import { firstActions, importRun, offerProfile, pause } from "../support/games.ts";
import { expectAccessible, faultsAt } from "../support/layout.ts";
import { expect, LONG, open } from "../support/page.ts";
import { adopt, crowd, JOINED, test } from "../support/scores.ts";

const SMALL = [{ width: 360, height: 640 }];

const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

/** A fault does not end the walk, so that one run shows them all. */
async function check(page, title) {
  await page.getByRole("dialog", { name: title }).waitFor();
  expect.soft(await faultsAt(page), title).toEqual([]);
  await expectAccessible(page);
}

async function visit(page, button, title = button) {
  await press(page, button);
  await check(page, title);
  await page.keyboard.press("Escape");
}

test("the dialogs of a run", LONG, async ({ page }) => {
  await open(page, "?debug#/crypt?seed=1");
  await visit(page, "Debug");
  await open(page, "#/crypt?seed=1");
  await page.keyboard.press("Space");
  await visit(page, "Help", "How to play");
  await pause(page);
  await check(page, "Paused");
  for (const name of ["Codex", "Settings", "Share"]) {
    await visit(page, name);
  }
  await open(page, "#/crypt?seed=2");
  await check(page, "Start a new run?");
  await press(page, "Start anew");
  await pause(page);
  await press(page, "Give up");
  await check(page, "Give up?");
  await press(page, "Give up");
  await check(page, "Defeat");
});

test("the dialogs of the settings", LONG, async ({ page }) => {
  await open(page, "#/settings");
  await visit(page, "Play offline");
  await press(page, "Keys and text");
  await check(page, "Keys and text");
  await visit(page, "M: Sound on or off", "Choose a key");
  await page.keyboard.press("Escape");
  await offerProfile(page, JSON.stringify({ profile: JOINED }));
  await check(page, "Import this profile?");
  await press(page, "Replace");
  await page.locator(".hub-hero").waitFor();
  await adopt(page, { profile: JOINED });
  await open(page, "#/settings");
  await visit(page, "Delete it", "Delete this earlier profile?");
});

test("the dialogs of the leaderboard", LONG, async ({ page, server }) => {
  const pad = await plugIn(page);
  await adopt(page, { profile: JOINED });
  await open(page, "#/settings");
  await press(page, "Leaderboard");
  await page.getByRole("textbox", { name: "Server" }).fill(server.url);
  await pad.push("A");
  await check(page, "Type");
  await pad.push("B");
  await press(page, "Use this server");
  await check(page, "Join the leaderboard");
  await visit(page, "Use my old key here", "Use your old key here?");
  await press(page, "Join");
  await press(page, "Leaderboard");
  await check(page, "Your name and rows");
  await visit(page, "Remove my rows", "Remove your rows?");
});

test("the dialog of a row whose run is gone", LONG, async ({ page, server }) => {
  await crowd(server, "crypt", 1);
  await adopt(page, { profile: { version: 1, settings: { server: server.url } } });
  await open(page, "#/scores/crypt");
  const watch = page.getByRole("button", { name: /^Watch.*Bot 1/ });
  await watch.waitFor();
  await page.route(`${server.url}/api/**`, (route) => route.fulfill({ json: {} }));
  await watch.click();
  await check(page, "That run does not open");
});

test("the dialogs of the hall, and those about storage", LONG, async ({ page, context }) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await open(page);
  await page.getByRole("button", { name: /^Import your profile/ }).click();
  await check(page, "Bring your profile");
  await page.keyboard.press("Escape");
  await becomePlayer(page, { games: { doors: { runs: 3 } } });
  await visit(page, "Difficulty");
  await visit(page, "Leave");

  const second = await context.newPage();
  await open(second);
  await check(second, "Open in another tab");
  await second.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await page.close();
  await second.reload();
  await check(second, "About your saves");
});

test("the bar holds a long caption between its buttons", async ({ page }) => {
  for (const address of ["?debug#/temple?seed=1", `#/replay/${botRun("doors", 1)}`]) {
    await open(page, address);
    expect.soft(await faultsAt(page, SMALL)).toEqual([]);
  }
});

test("a choice holds from one to six cards of long text", async ({ page }) => {
  const code = botRun("crypt", 1);
  const firstChoice = actionsOf(code).findIndex((action) => action.choose !== undefined);
  await importRun(page, "crypt", firstActions(code, firstChoice));
  await open(page, "#/crypt");
  for (const count of [1, 3, 4, 6]) {
    await page.locator(".choice-cards").evaluate(deal, count);
    expect.soft(await faultsAt(page), `${count} cards`).toEqual([]);
  }
  expect(await faultsAt(page, [{ width: 1920, height: 1080 }])).toEqual([]);
});

/** Fills a choice with copies of a card that says more than any game's does, and gives it a way out. */
function deal(list, count) {
  const card = list.firstElementChild;
  card.querySelector("strong").textContent = "Thunderstruck Greatsword of Embers";
  card.querySelector(".choice-verb").textContent = "Buy for 1,250";
  card.querySelector(".choice-text").textContent =
    "Whenever you push an enemy into burning oil, every enemy beside it catches fire and you regain one health.";
  list.replaceChildren(...Array.from({ length: count }, () => card.cloneNode(true)));
  if (!list.nextElementSibling) {
    list.insertAdjacentHTML("afterend", '<div class="actions"><button class="button">Take nothing</button></div>');
  }
}

test("the check finds each kind of fault", LONG, async ({ page }) => {
  const words = "A hint that needs more room than it has been given";
  const button = '<button class="button">Buy</button>';
  const scenes = {
    "": `<div style="height:200px;overflow:auto"><p style="height:900px">${words}</p>${button}</div>`,
    "small text": `<p style="font-size:13px">${words}</p>`,
    "text cut off": `<p style="width:90px;height:20px;overflow:hidden">${words}</p>`,
    "cut off: P": `<p style="width:90px;height:40px;overflow:hidden auto">${words}</p>`,
    "largest text: text cut off": `<p style="width:200px;overflow:hidden;text-indent:11rem">Go</p>`,
    "text spills": `<button class="button" style="width:60px;height:44px;margin-top:200px">${words}</button>`,
    "out of reach": `<div style="height:90px;overflow:hidden"><p style="height:80px"></p>${button}</div>`,
    covered: `${button}<div style="position:fixed;inset:0"></div>`,
    "scrolls sideways": '<div style="overflow:auto"><p style="width:900px;height:9px"></p></div>',
  };
  await open(page, "#/menu");
  for (const [fault, scene] of Object.entries(scenes)) {
    await page.evaluate((scene) => {
      document.body.innerHTML = `<main>${scene}</main>`;
    }, scene);
    const faults = await faultsAt(page, SMALL);
    expect.soft(faults, scene).toEqual(fault ? expect.arrayContaining([expect.stringContaining(fault)]) : []);
  }
});
