/** On loopback: from an invitation link to the lobby, from a move to the rival's screen, and the traffic. */

import type { Page } from "@playwright/test";
import { serve } from "../support/binary.ts";
import { test } from "../support/network.ts";
import { expect, PHONE } from "../support/page.ts";
import { climb, host, join, meet, rivalLane, solutions, start } from "../support/race.ts";
import { drag } from "../support/temple.ts";

const JOINS = Number(process.env.JOINS ?? 9);
/** All of them must be made before the lava comes. */
const MOVES = Number(process.env.MOVES ?? 40);
/** Faster than anyone plays for long. */
const MOVE_EVERY_MILLIS = 200;
const SCREEN = { viewport: PHONE.viewport };

declare global {
  var metAt: Promise<number>;
  /** When each input was made, and each rival's move painted, on the machine's clock. */
  var inputs: number[];
  var paints: number[];
  var connection: RTCPeerConnection;
}

function summary(values: number[]): string {
  const sorted = values.toSorted((one, other) => one - other);
  const at = (share: number) => sorted[Math.round(share * (sorted.length - 1))].toFixed(0);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms, of ${sorted.length}`;
}

/** Gives the time from the last press to the frame that shows the host in the lobby. */
function watchForHost(): void {
  let pressedAt = 0;
  addEventListener("click", ({ timeStamp }) => (pressedAt = timeStamp), true);
  globalThis.metAt = new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelector(".race-plate.rival")) {
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressedAt)));
      }
    }).observe(document, { childList: true, subtree: true, attributeFilter: ["class"] });
  });
}

function keepConnection(): void {
  globalThis.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration?: RTCConfiguration) {
      super(configuration);
      globalThis.connection = this;
    }
  };
}

function watchMoves(): void {
  Object.assign(globalThis, { inputs: [], paints: [] });
  for (const input of ["keydown", "pointerup"]) {
    addEventListener(input, ({ timeStamp }) => inputs.push(performance.timeOrigin + timeStamp), true);
  }
  const notePaint = () => paints.push(performance.timeOrigin + performance.now());
  const observer = new MutationObserver(() => requestAnimationFrame(() => setTimeout(notePaint)));
  for (const stone of document.querySelectorAll(".race-board .temple-here [data-stone]")) {
    observer.observe(stone, { attributeFilter: ["aria-label"] });
  }
}

/** Bytes sent so far: the messages alone, and with SCTP and DTLS around them. */
function bytesSent(page: Page): Promise<number[]> {
  return page.evaluate(async () => {
    const reports = [...(await connection.getStats()).values()];
    return ["data-channel", "transport"].map((kind) => reports.find(({ type }) => type === kind).bytesSent);
  });
}

test("from agreeing to join to the lobby", async ({ newPlayer }) => {
  const server = await serve();
  const times = [];
  for (let joined = 0; joined < JOINS; joined++) {
    const [first, second] = [await newPlayer({}, SCREEN), await newPlayer({}, SCREEN)];
    await second.addInitScript(watchForHost);
    await join(second, await host(first, "temple", server.url));
    times.push(await second.evaluate(() => metAt));
    await Promise.all([first.close(), second.close()]);
  }
  console.log(`from the press until the host is shown: ${summary(times)}`);
  await server.stop();
});

test("from a move to the rival's screen, and bytes a second", async ({ newPlayer }) => {
  const server = await serve();
  const [mover, watcher] = [await newPlayer({}, SCREEN), await newPlayer({}, SCREEN)];
  await mover.addInitScript(keepConnection);
  await meet(mover, watcher, "temple?difficulty=easy", server.url);
  await start([mover, watcher]);
  const chambers = await solutions(mover, 5);
  // A slide that does not clear its chamber can be undone, and made again.
  const roomy = chambers.findIndex((slides) => slides.length > 1);
  await climb(mover, chambers.slice(0, roomy));
  await expect(rivalLane(watcher)).toContainText(`Chamber ${roomy + 1}`);
  await expect(watcher.locator(".temple-walking")).toHaveCount(0);

  await Promise.all([mover.evaluate(watchMoves), watcher.evaluate(watchMoves)]);
  const [before, began] = [await bytesSent(mover), Date.now()];
  for (let move = 0; move < MOVES; move++) {
    await (move % 2 === 0 ? drag(mover, chambers[roomy][0]) : mover.keyboard.press("u"));
    await mover.waitForTimeout(MOVE_EVERY_MILLIS);
  }
  const [after, seconds] = [await bytesSent(mover), (Date.now() - began) / 1000];
  const [made, painted] = [await mover.evaluate(() => inputs), await watcher.evaluate(() => paints)];
  expect([made.length, painted.length]).toEqual([MOVES, MOVES]);
  console.log(`from the input to the rival's painted frame: ${summary(made.map((at, move) => painted[move] - at))}`);
  const [messages, wire] = after.map((bytes, kind) => Math.round((bytes - before[kind]) / seconds));
  console.log(`at ${(MOVES / seconds).toFixed(1)} moves a second: ${messages} B/s of messages, ${wire} B/s in all`);
  await server.stop();
});
