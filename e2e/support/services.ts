/** Real servers on loopback for players to meet through. Each is started by the test that uses it. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Server as Listener, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type Event, EventRepository, type IncomingMessage } from "@nostr-relay/common";
import { NostrRelay } from "@nostr-relay/core";
import { expect } from "@playwright/test";
import { WebSocketServer } from "ws";
import type { Server } from "./binary.ts";

const LOOPBACK = "127.0.0.1";
const DOCUMENTED_TURN_SETTINGS = resolve(import.meta.dirname, "../../docs/turnserver.conf");

export const TURN_SECRET = "a-secret-for-tests";

async function listen(listener: Listener): Promise<number> {
  await once(listener.listen(0, LOOPBACK), "listening");
  return (listener.address() as AddressInfo).port;
}

async function freePort(): Promise<number> {
  const listener = createServer();
  const port = await listen(listener);
  await once(listener.close(), "close");
  return port;
}

function isListening(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, LOOPBACK);
    socket.on("error", () => resolve(false));
    socket.on("connect", () => {
      socket.destroy();
      resolve(true);
    });
  });
}

/** Runs a program in a folder of its own, and waits for its port to open. Gives the way to stop it. */
async function daemon(program: string, port: number, args: (folder: string) => string[]): Promise<Server["stop"]> {
  const folder = mkdtempSync(join(tmpdir(), "undercroft-"));
  const child = spawn(program, args(folder), { cwd: folder, stdio: "ignore" });
  await once(child, "spawn");
  const exited = once(child, "exit").then(() => rmSync(folder, { recursive: true }));
  await expect.poll(() => isListening(port), { message: `${program} listens`, intervals: [25] }).toBe(true);
  return () => {
    child.kill("SIGKILL");
    return exited;
  };
}

export async function redis(): Promise<Server> {
  const port = await freePort();
  const settings = ["--bind", LOOPBACK, "--port", String(port), "--save", "", "--appendonly", "yes"];
  const stop = await daemon("redis-server", port, () => settings);
  return { url: `redis://${LOOPBACK}:${port}`, stop };
}

/** coturn with the documented settings, which deny the test's players unless `allowLoopback` makes an exception. */
export async function coturn({ allowLoopback }: { allowLoopback: boolean }): Promise<Server> {
  const port = await freePort();
  const settings = [
    readFileSync(DOCUMENTED_TURN_SETTINGS, "utf8")
      .replace(/^static-auth-secret=.*$/m, `static-auth-secret=${TURN_SECRET}`)
      .replace(/^listening-port=.*$/m, `listening-port=${port}`),
    `listening-ip=${LOOPBACK}`,
    `relay-ip=${LOOPBACK}`,
    // Lifts coturn's built-in ban, so that the documented ranges alone decide.
    "allow-loopback-peers",
    allowLoopback ? `allowed-peer-ip=${LOOPBACK}` : "",
  ];
  const stop = await daemon("turnserver", port, (folder) => {
    const file = (name: string) => join(folder, name);
    writeFileSync(file("conf"), settings.join("\n"));
    return ["-c", file("conf"), "--pidfile", file("pid"), "--db", file("db"), "--log-file", "stdout"];
  });
  return { url: `turn:${LOOPBACK}:${port}`, stop };
}

/** Ephemeral events never reach a relay's store. */
class NoEvents extends EventRepository {
  isSearchSupported = () => false;
  upsert = () => ({ isDuplicate: false });
  find = () => [];
  destroy = async () => {};
}

/** The relay of the `@nostr-relay/core` package. `accepted` holds the events that passed its checks. */
export async function independentRelay(): Promise<Server & { accepted: Event[] }> {
  const relay = new NostrRelay(new NoEvents());
  const accepted: Event[] = [];
  const sockets = new WebSocketServer({ host: LOOPBACK, port: 0 });
  sockets.on("connection", (socket) => {
    relay.handleConnection(socket);
    socket.on("close", () => relay.handleDisconnect(socket));
    socket.on("message", async (data) => {
      const message: IncomingMessage = JSON.parse(String(data));
      const result = await relay.handleMessage(socket, message);
      if (message[0] === "EVENT" && result && "success" in result && result.success) {
        accepted.push(message[1]);
      }
    });
  });
  await once(sockets, "listening");
  const stop = async () => {
    for (const socket of sockets.clients) {
      socket.terminate();
    }
    sockets.close();
  };
  return { url: `ws://${LOOPBACK}:${(sockets.address() as AddressInfo).port}`, accepted, stop };
}

/** A relay that takes connections and then either says nothing or hangs up. */
export async function deadRelay(manner: "silent" | "hangs up"): Promise<Server> {
  const sockets: Socket[] = [];
  const listener = createServer((socket) => {
    sockets.push(socket.on("error", () => socket.destroy()));
    if (manner === "hangs up") {
      socket.destroy();
    }
  });
  const stop = async () => {
    for (const socket of sockets) {
      socket.destroy();
    }
    listener.close();
  };
  return { url: `ws://${LOOPBACK}:${await listen(listener)}`, stop };
}
