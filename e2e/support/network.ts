/** The `test` for races: players in browser contexts of their own, whose data channels work on loopback. */

import type { BrowserContext, BrowserContextOptions, Page } from "@playwright/test";
import type { Server } from "./binary.ts";
import { findChromium, QUIET_FLAGS } from "./chromium.ts";
import { test as base, type Network, prepare } from "./page.ts";

const WEBRTC_FLAGS = ["--allow-loopback-in-peer-connection"];

/** A new player's blank page. With no `network`, it uses no server but the one that serves it. */
export type NewPlayer = (network?: Network, options?: BrowserContextOptions) => Promise<Page>;

/** Waits for a server to start, and stops it once the test's players have gone. */
export type Hold = <Held extends Server>(starting: Promise<Held>) => Promise<Held>;

export const test = base.extend<{ hold: Hold; newPlayer: NewPlayer }>({
  launchOptions: [{ executablePath: findChromium(), args: [...QUIET_FLAGS, ...WEBRTC_FLAGS] }, { scope: "worker" }],
  hold: async ({ errors: _checkedAfterwards }, use) => {
    const servers: Server[] = [];
    await use(async (starting) => {
      const server = await starting;
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.stop()));
  },
  newPlayer: async ({ browser, errors, hold: _stoppedAfterwards }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (network, options) => {
      // Chromium offers every interface, loopback included, only to a page that may use the microphone.
      const context = await browser.newContext({ permissions: ["microphone"], ...options });
      contexts.push(context);
      await prepare(context, errors, network);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
