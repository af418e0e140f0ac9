/** WebKitGTK on a display of its own, through WebDriver. Playwright drives only its own build of WebKit. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import type { Readable } from "node:stream";
import { expect } from "./page.ts";

/** WebDriver's codes for the keys that have no character. */
const KEYS: Record<string, string> = {
  Enter: "\uE006",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  End: "\uE010",
};

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** It has the part of Puppeteer's page that the tests use. */
export async function launchWebKit() {
  const screen = spawn("Xvfb", ["-displayfd", "3", "-screen", "0", "900x700x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  const [display] = await once(screen.stdio[3] as Readable, "data");
  const port = await freePort();
  // With no GPU, compositing is far slower than drawing without it.
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });

  async function ask(method: string, path: string, body?: object) {
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) {
      throw new Error(`${path}: ${value.error}: ${value.message}`);
    }
    return value;
  }
  await expect(() => ask("GET", "/status")).toPass({ timeout: 20_000 });
  const { sessionId } = await ask("POST", "/session", { capabilities: {} });
  const order = (path: string, body = {}) => ask("POST", `/session/${sessionId}${path}`, body);

  const press = (key: string) => {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
    return order("/actions", { actions: [{ type: "key", id: "keys", actions }] });
  };
  return {
    goto: (url: string) => order("/url", { url }),
    reload: () => order("/refresh"),
    evaluate: (script: (...args: unknown[]) => unknown, ...args: unknown[]) =>
      order("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    screenshot: async () => Buffer.from(await ask("GET", `/session/${sessionId}/screenshot`), "base64"),
    keyboard: { press },
    async close() {
      await ask("DELETE", `/session/${sessionId}`).catch(() => {});
      driver.kill();
      screen.kill();
    },
  };
}
