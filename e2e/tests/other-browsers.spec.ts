/** The system's Firefox, which Puppeteer drives, and its WebKit. */

import { launch } from "puppeteer-core";
import { replay, serve } from "../support/binary.ts";
import { findFirefox } from "../support/chromium.ts";
import { GAMES, newest } from "../support/games.ts";
import { goldenCode, goldenFiles } from "../support/golden.ts";
import { test } from "../support/network.ts";
import { expect, FILE_URL, LONG, open, savedCode } from "../support/page.ts";
import { codeToSend, enterReply, expectMet } from "../support/race.ts";
import { launchWebKit } from "../support/webkit.ts";

const KEYS = ["Enter", "ArrowRight", "ArrowDown", " ", "ArrowLeft", "1", "ArrowUp", "Enter", "h"];
/** For the games in which those would open a panel, or press a deadly tile. */
const OWN_KEYS = { doors: ["1"], sweeper: ["Enter", "h"] };

const poll = (page, script, ...args) => expect.poll(() => page.evaluate(script, ...args), { intervals: [50] });
const waitFor = (page, selector) =>
  poll(page, (selector) => Boolean(document.querySelector(selector)), selector).toBe(true);
const go = (page, address) => page.evaluate((address) => location.assign(address), address);

async function enter(page, game, address = `#/${game}`) {
  await go(page, address);
  await waitFor(page, `.stage[data-game=${game}] > *`);
}

/** By text, as asking Firefox for accessible names is slow. */
async function press(page, within, name) {
  const click = (within, name) => {
    const buttons = [...document.querySelectorAll(`${within} button`)];
    const button = buttons.find((button) => (button.ariaLabel || button.textContent).trim() === name);
    button?.click();
    return Boolean(button);
  };
  await poll(page, click, within, name).toBe(true);
}

async function playAnyMove(page, game) {
  await expect(async () => {
    for (const key of OWN_KEYS[game] ?? KEYS) {
      await page.keyboard.press(key);
    }
    expect(replay(await savedCode(page, game)).actions, game).toBeGreaterThan(0);
  }).toPass({ timeout: 30_000 });
}

/** The code that the end screen shares. */
async function giveUp(page) {
  if (!(await page.evaluate(() => Boolean(document.querySelector("[role=dialog][aria-label=Paused]"))))) {
    await press(page, ".bar", "Menu");
  }
  await press(page, "[aria-label=Paused]", "Give up");
  await press(page, '[aria-label="Give up?"]', "Give up");
  await press(page, "[role=dialog]", "Share");
  const field = 'textarea[aria-label^="The whole run"]';
  await waitFor(page, field);
  return page.evaluate((field) => document.querySelector(field).value, field);
}

function gatherErrors() {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  console.error = (...words) => errors.push(words.join(" "));
}

async function playSaveReloadAndReplay(page, url) {
  await page.goto(url);
  await waitFor(page, ".welcome");
  await page.evaluate(gatherErrors);
  for (const game of GAMES) {
    await enter(page, game, newest(game, 3));
    await playAnyMove(page, game);
  }
  expect(await page.evaluate(() => errors)).toEqual([]);

  await go(page, "#/");
  await page.reload();
  await waitFor(page, ".hub-hero");
  await page.evaluate(gatherErrors);
  for (const game of GAMES) {
    const saved = replay(await savedCode(page, game));
    await enter(page, game);
    expect(replay(await giveUp(page)).actions, game).toBe(saved.actions + 1);
  }
  // A replay opens only if it ends on the digest that its record holds.
  for (const code of [...GAMES, "five"].flatMap(goldenFiles).map(goldenCode)) {
    await go(page, `#/replay/${code}`);
    const count = () => document.querySelector(".replay-count")?.textContent;
    await poll(page, count).toContain(`/${replay(code).actions}`);
  }
  expect(await page.evaluate(() => errors)).toEqual([]);
}

test("Firefox plays, saves, resumes and ends a run of each game, and replays the golden records", async () => {
  const browser = await launch({ browser: "firefox", executablePath: findFirefox() });
  try {
    await playSaveReloadAndReplay(await browser.newPage(), FILE_URL);
  } finally {
    await browser.close();
  }
});

test("WebKit does the same", async ({ hold }) => {
  const [server, page] = [await hold(serve()), await launchWebKit()];
  try {
    await playSaveReloadAndReplay(page, server.url);
  } finally {
    await page.close();
  }
});

test(
  "a Firefox guest's reply still works after the 5 s in which Firefox gives up",
  LONG,
  async ({ hold, newPlayer }) => {
    const server = await hold(serve());
    const host = await newPlayer();
    await open(host, "#/race/swap/temple", server.url);
    const extraPrefsFirefox = {
      "media.peerconnection.ice.loopback": true,
      "media.peerconnection.ice.obfuscate_host_addresses": false,
    };
    const browser = await launch({ browser: "firefox", executablePath: findFirefox(), extraPrefsFirefox });
    try {
      const guest = await browser.newPage();
      await guest.goto(`${server.url}#/race/reply/${await codeToSend(host)}`);
      // As when the host's addresses are hidden behind names that the guest cannot look up.
      await guest.evaluate(() => {
        RTCPeerConnection.prototype.addIceCandidate = async () => {};
      });
      await press(guest, ".sheet", "Join the race");
      const reply = await guest.waitForFunction(() => document.querySelector("textarea")?.value);
      await host.waitForTimeout(7_000);
      await enterReply(host, await reply.jsonValue());
      await expectMet(host);
    } finally {
      await browser.close();
    }
  },
);
