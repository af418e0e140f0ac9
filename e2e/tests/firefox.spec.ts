/** Playwright drives only its own build of Firefox, so Puppeteer drives the system's. */

import { launch } from "puppeteer-core";
import { replay, serve } from "../support/binary.ts";
import { findFirefox } from "../support/chromium.ts";
import { GAMES, newest } from "../support/games.ts";
import { test } from "../support/network.ts";
import { expect, FILE_URL, LONG, open, savedCode } from "../support/page.ts";
import { codeToSend, enterReply, expectMet } from "../support/race.ts";

const KEYS = ["Enter", "ArrowRight", "ArrowDown", " ", "ArrowLeft", "1", "ArrowUp", "Enter", "h"];
/** For the games in which those would open a panel, or press a deadly tile. */
const OWN_KEYS = { doors: ["1"], sweeper: ["Enter", "h"] };

async function enter(page, game, address = `#/${game}`) {
  await page.evaluate((address) => location.assign(address), address);
  await page.waitForSelector(`.stage[data-game=${game}] > *`);
}

/** By text, as asking Firefox for accessible names is slow. */
async function press(page, within, name) {
  const find = (within, name) =>
    [...document.querySelectorAll(`${within} button`)].find(
      (button) => (button.ariaLabel || button.textContent).trim() === name,
    );
  const button = await page.waitForFunction(find, {}, within, name);
  await button.evaluate((element) => element.click());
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
  if (!(await page.$("[role=dialog][aria-label=Paused]"))) {
    await press(page, ".bar", "Menu");
  }
  await press(page, "[aria-label=Paused]", "Give up");
  await press(page, '[aria-label="Give up?"]', "Give up");
  await press(page, "[role=dialog]", "Share");
  const field = await page.waitForSelector('textarea[aria-label^="The whole run"]');
  return field.evaluate((input) => input.value);
}

test("Firefox plays, saves, resumes and ends a run of each game", async () => {
  const browser = await launch({ browser: "firefox", executablePath: findFirefox() });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.goto(FILE_URL);
    await page.waitForSelector(".welcome");
    for (const game of GAMES) {
      await enter(page, game, newest(game, 3));
      await playAnyMove(page, game);
    }

    await page.evaluate(() => location.assign("#/"));
    await page.reload();
    await page.waitForSelector(".hub-hero");
    for (const game of GAMES) {
      const saved = replay(await savedCode(page, game));
      await enter(page, game);
      expect(replay(await giveUp(page)).actions, game).toBe(saved.actions + 1);
    }
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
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
