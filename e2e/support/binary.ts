/** The `undercroft` binary, as the browser tests use it. */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { LAN_HOST } from "./chromium.ts";

const TARGET = resolve(import.meta.dirname, "../../target");

export const BINARY = process.env.UNDERCROFT_BINARY ?? join(TARGET, "debug/undercroft");
export const PAGE = process.env.UNDERCROFT_PAGE ?? join(TARGET, "undercroft.html");

/** Runs a command and gives its output. */
export function undercroft(args: string[], input = ""): string {
  return execFileSync(BINARY, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
}

export interface Outcome {
  won: boolean;
  score: number;
  cause: string;
}

export interface Replayed {
  game: string;
  rules: number;
  seed: string;
  options: Record<string, string>;
  actions: number;
  outcome: Outcome | null;
}

export function replay(code: string): Replayed {
  return JSON.parse(undercroft(["replay", "-", "--json"], code));
}

/** The codes of bots' runs, from `seed` up. `args` are further flags of `sim`, such as `--set`. */
export function botRuns(game: string, seed: number | string, runs: number, args: string[] = []): string[] {
  const folder = mkdtempSync(join(tmpdir(), "undercroft-"));
  try {
    undercroft(["sim", game, `--runs=${runs}`, `--seed=${seed}`, "--study=0", "--records", folder, ...args]);
    return readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8").trim());
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function botRun(game: string, seed: number | string, args: string[] = []): string {
  return botRuns(game, seed, 1, args)[0];
}

export interface BotWin<Action> {
  seed: number;
  code: string;
  outcome: Outcome;
  actions: Action[];
}

/** The first run, from seed 1 up, that the bot wins. */
export function botWin<Action>(game: string, args: string[] = []): BotWin<Action> {
  for (let seed = 1; seed <= 100; seed++) {
    const code = botRun(game, seed, args);
    const { outcome } = replay(code);
    if (outcome?.won) {
      return { seed, code, outcome, actions: actionsOf<Action>(code) };
    }
  }
  throw new Error(`the bot won none of 100 runs of ${game}`);
}

/** A record's actions, in the form that `play --json` reads. */
export function actionsOf<Action>(code: string): Action[] {
  const lines = undercroft(["replay", "-", "--actions"], code).split("\n");
  // A last line may give only the time of a deadline.
  return lines.filter((line) => line.includes('"action"')).map((line) => JSON.parse(line).action);
}

/** The command that starts a record's run afresh, and reads its actions as lines of JSON. */
export function playCommand(code: string): string[] {
  const { game, seed, rules, options } = replay(code);
  const settings = Object.entries(options).map(([key, value]) => `--set=${key}=${value}`);
  return ["play", game, `--seed=${seed}`, `--rules=${rules}`, ...settings, "--json"];
}

/** The code of the run that a `play` command makes of these lines. */
export function recordOf(command: string[], lines: string[]): string {
  const folder = mkdtempSync(join(tmpdir(), "undercroft-"));
  const file = join(folder, "played.run");
  try {
    undercroft([...command, "--record", file], lines.join("\n"));
    return readFileSync(file, "utf8").trim();
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export interface Server {
  url: string;
  /** Resolves once the port is free again. */
  stop(): Promise<void>;
}

/** Starts `undercroft serve`: on a free port, a store of its own and no rate limit, unless flags say otherwise. */
export async function serve(flags: string[] = []): Promise<Server> {
  const folder = mkdtempSync(join(tmpdir(), "undercroft-"));
  const settings = {
    UNDERCROFT_ADDR: "127.0.0.1:0",
    UNDERCROFT_STORE: `sqlite:${join(folder, "scores.db")}`,
    UNDERCROFT_RATE_LIMIT: "0",
    UNDERCROFT_ALLOW_ORIGIN: `http://${LAN_HOST}:*`,
  };
  const server = spawn(BINARY, ["serve", "--no-open", ...flags], {
    env: { ...process.env, ...settings },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(server, "exit").then(() => rmSync(folder, { recursive: true, force: true }));
  const [line] = (await Promise.race([once(createInterface(server.stdout), "line"), exited])) ?? [];
  if (!line) {
    throw new Error(`undercroft serve ${flags.join(" ")} did not start`);
  }
  const stop = () => {
    server.kill();
    return exited;
  };
  return { url: line.trim(), stop };
}
