/** Meeting over real sockets and real WebRTC. What a link or a lobby decides is tested in Rust. */

import type { Page } from "@playwright/test";
import { type Server, serve } from "../support/binary.ts";
import { LAN_HOST } from "../support/chromium.ts";
import { expectAccessible, expectFit } from "../support/layout.ts";
import { test } from "../support/network.ts";
import { expect, open } from "../support/page.ts";
import {
  button,
  codeToSend,
  enterCode,
  expectMet,
  host,
  join,
  joinByCode,
  meet,
  news,
  raceBriefly,
} from "../support/race.ts";
import { coturn, deadRelay, independentRelay, redis, TURN_SECRET } from "../support/services.ts";

// Drawing is most of these tests' work, and none of their subject.
test.use({ viewport: { width: 390, height: 844 }, contextOptions: { reducedMotion: "reduce" } });

const relayOf = (server: Server) => new URL("relay", server.url.replace("http", "ws")).href;

const roomOf = (link: string) => link.slice(link.lastIndexOf("/") + 1);

const turnOnly = (turn: Server) => ["--turn", turn.url, "--turn-secret", TURN_SECRET, "--turn-only"];

function socketsOf(page: Page): string[] {
  const urls: string[] = [];
  page.on("websocket", (socket) => urls.push(socket.url()));
  return urls;
}

/** Chromium logs each socket that fails to open. The pages are closed first, as they would try again. */
async function forgiveDeadRelays(errors: string[], pages: Page[]): Promise<void> {
  await Promise.all(pages.map((page) => page.close()));
  const others = errors.filter((error) => !error.startsWith("WebSocket connection to"));
  errors.splice(0, errors.length, ...others);
}

/** Gives the kinds of address that the page's connections have gathered: `host`, `srflx` or `relay`. */
async function addressKindsOf(page: Page): Promise<Set<string>> {
  const kinds = new Set<string>();
  await page.exposeFunction("noteKind", (kind: string) => void kinds.add(kind));
  await page.addInitScript(() => {
    const { noteKind } = window as unknown as { noteKind(kind: string | null): void };
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor() {
        super();
        this.addEventListener("icecandidate", ({ candidate }) => candidate && noteKind(candidate.type));
      }
    };
  });
  return kinds;
}

async function saveConnection(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(fields)) {
    await page.getByRole("textbox", { name }).fill(text);
  }
  await button(page, "Save").click();
}

test("a server on plain HTTP needs nothing else", async ({ hold, newPlayer }) => {
  const server = await hold(serve());
  const origin = server.url.replace("127.0.0.1", LAN_HOST);
  const [first, second] = [await newPlayer(), await newPlayer()];
  const sockets = socketsOf(second);
  await meet(first, second, "temple?difficulty=easy", origin);
  expect(await second.evaluate(() => typeof crypto.subtle)).toBe("undefined");
  await raceBriefly(first, second);
  expect(sockets).toEqual([relayOf({ ...server, url: origin })]);
});

test("an invitation contacts nobody until its guest agrees", async ({ hold, newPlayer }) => {
  const server = await hold(serve());
  const [first, second] = [await newPlayer(), await newPlayer()];
  await open(first, "#/race/swap/temple", server.url);
  const invitation = await codeToSend(first);
  const link = await host(first, "temple", server.url);
  await expect(first.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  const [contacts, kinds] = [socketsOf(second), await addressKindsOf(second)];
  second.on("request", (request) => request.url().includes("/api/") && contacts.push(request.url()));

  await enterCode(second, invitation, server.url);
  await expect(second.getByText("A direct link shows your IP address")).toBeVisible();
  await button(second, "Not now").click();
  await second.goto(link);
  await expect(button(second, "Join the race")).toBeVisible();
  await expectAccessible(second);
  await expectFit(second);
  expect([...contacts, ...kinds]).toEqual([]);
  await button(second, "Join the race").click();
  await expectMet(first, second);
});

test("files meet through an independent relay, among dead ones", async ({ hold, newPlayer, errors }) => {
  const independent = await hold(independentRelay());
  const dead = [await hold(deadRelay("silent")), await hold(deadRelay("hangs up"))].map(({ url }) => url);
  const oneSided = relayOf(await hold(serve()));
  const first = await newPlayer({ relays: [...dead, oneSided, independent.url] });
  const second = await newPlayer({ relays: [...dead, independent.url] });
  const room = roomOf(await host(first));
  await expect(first.getByText("A direct link shows your IP address")).toBeVisible();
  await joinByCode(second, ` ${room.toLowerCase().replaceAll("-", " ")} `);
  await expectMet(first, second);

  expect(new Set(independent.accepted.map(({ pubkey }) => pubkey)).size).toBe(2);
  for (const event of independent.accepted) {
    expect(event).toMatchObject({ kind: 25050, tags: [["t", expect.stringMatching(/^[0-9a-f]{64}$/)]] });
  }
  // Once they have met, the relay is not needed.
  await independent.stop();
  await raceBriefly(first, second);
  await forgiveDeadRelays(errors, [first, second]);
});

test("players on two servers meet through one Redis", async ({ hold, newPlayer }) => {
  const store = ["--store", (await hold(redis())).url];
  const [here, there] = [await hold(serve(store)), await hold(serve(store))];
  const [first, second] = [await newPlayer(), await newPlayer()];
  const sockets = [first, second].map(socketsOf);
  await joinByCode(second, await host(first, "temple?difficulty=easy", here.url), there.url);
  await expectMet(first, second);
  expect(sockets).toEqual([[relayOf(here)], [relayOf(there)]]);
});

test("a race goes through coturn alone, set on a server and in a file", async ({ hold, newPlayer, request }) => {
  const turn = await hold(coturn({ allowLoopback: true }));
  const server = await hold(serve(turnOnly(turn)));
  const [first, second] = [await newPlayer(), await newPlayer()];
  const kinds = [await addressKindsOf(first), await addressKindsOf(second)];

  const issued = await request.get(new URL("api/v1/ice", server.url).href);
  const [{ username, credential }] = (await issued.json()).iceServers;
  await open(second, "#/race");
  await button(second, "Connection").click();
  await second.getByRole("switch", { name: "Hide my address" }).click();
  await saveConnection(second, { Relays: relayOf(server), TURN: `${turn.url} ${username} ${credential}` });
  await second.keyboard.press("Escape");

  await joinByCode(second, await host(first, "temple?difficulty=easy", server.url));
  await expectMet(first, second);
  await raceBriefly(first, second);
  expect(kinds).toEqual([new Set(["relay"]), new Set(["relay"])]);
});

test("the documented coturn denies private peers, and both are told what to try", async ({ hold, newPlayer }) => {
  const server = await hold(serve(turnOnly(await hold(coturn({ allowLoopback: false })))));
  const [first, second] = [await newPlayer(), await newPlayer()];
  const kinds = await addressKindsOf(first);
  await join(second, await host(first, "temple?difficulty=easy", server.url));
  for (const page of [first, second]) {
    await expect(news(page)).toContainText(/No route between you works\. Try .* TURN server/, { timeout: 40_000 });
  }
  expect(kinds, "coturn took the credentials, and refused only the peer").toEqual(new Set(["relay"]));
});

test("a page that its server does not answer shows no address, unless its player says so", async ({
  hold,
  newPlayer,
  errors,
}) => {
  const server = await hold(serve());
  const [first, second] = [await newPlayer(), await newPlayer()];
  const kinds = await addressKindsOf(first);
  await first.route("**/api/v1/ice", (route) => route.abort());
  await second.route("**/api/v1/ice", (route) => route.fulfill({ status: 429, json: { error: "too many requests" } }));
  const refusedKinds = await addressKindsOf(second);
  await join(second, await host(first, "temple?difficulty=easy", server.url));
  for (const page of [first, second]) {
    await expect(news(page)).toContainText("yours has not been shown");
  }
  expect([...kinds, ...refusedKinds]).toEqual([]);
  await second.close();

  await first.goto(`${server.url}#/race/swap/temple`);
  await expect(button(first, "Show my address and go on")).toBeVisible();
  expect([...kinds]).toEqual([]);
  await button(first, "Show my address and go on").click();
  await codeToSend(first);
  expect([...kinds]).toEqual(["host"]);
  await first.close();
  errors.splice(0, errors.length, ...errors.filter((error) => !error.startsWith("Failed to load resource")));
});

test("with no live relay, the lobby lets one be added or codes be swapped", async ({ hold, newPlayer, errors }) => {
  const live = await hold(independentRelay());
  const page = await newPlayer({ relays: [(await hold(deadRelay("hangs up"))).url] });
  await open(page, "#/race/host/crypt?difficulty=hard");
  await button(page, "Swap codes instead").click();
  await codeToSend(page);
  await expect(page.getByText("Crypt · Hard")).toBeVisible();

  await open(page, "#/race/host/temple");
  await expect(news(page)).toContainText("No relay can be reached");

  await button(page, "Connection").click();
  await saveConnection(page, { Relays: "nonsense" });
  await expect(page.getByText("“nonsense” is not a relay's address")).toBeVisible();
  await saveConnection(page, { Relays: live.url });
  await page.keyboard.press("Escape");
  await expect(news(page)).toContainText("The room is open");
  await forgiveDeadRelays(errors, [page]);
});
