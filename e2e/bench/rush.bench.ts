/** The solver's worst time in WebAssembly, on the published rows or else on a sample of the library. */

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { undercroft } from "../support/binary.ts";

const ROOT = resolve(import.meta.dirname, "../..");
const PUBLISHED = resolve(ROOT, "../shared/data/rush-published.txt");
const BUILD = "xtask wasm build --profile page -p undercroft-rush --example wasm_probe --message-format json";

interface Probe {
  push_cell(cell: number): void;
  solve(): number;
}

interface Timing {
  board: string;
  moves: number;
  found: number;
  millis: number;
}

function buildProbe(): Buffer {
  const output = execFileSync("cargo", BUILD.split(" "), { cwd: ROOT, encoding: "utf8" });
  const lines = output.trim().split("\n");
  const files: string[] = lines.flatMap((line) => JSON.parse(line).filenames ?? []);
  return readFileSync(files.find((file) => file.endsWith(".wasm")) ?? "the probe");
}

function readRows(): string[] {
  if (existsSync(PUBLISHED)) {
    return readFileSync(PUBLISHED, "utf8").trim().split("\n");
  }
  console.log("The published rows are absent, so these are the library's longest boards.");
  return undercroft(["boards", "list", "--moves", "30.."]).trim().split("\n");
}

/** Runs in the page. */
async function solveAll([module, rows]: [number[], string[]]): Promise<Timing[]> {
  const { instance } = await WebAssembly.instantiate(new Uint8Array(module));
  const probe = instance.exports as unknown as Probe;
  return rows.map((row) => {
    const [moves, board] = row.split(" ");
    for (const cell of board) {
      probe.push_cell(cell.charCodeAt(0));
    }
    const start = performance.now();
    const found = probe.solve();
    return { board, moves: Number(moves), found, millis: performance.now() - start };
  });
}

test("rush: the worst board in WebAssembly", async ({ page }) => {
  const timings = await page.evaluate(solveAll, [[...buildProbe()], readRows()] as [number[], string[]]);
  expect(timings.filter(({ moves, found }) => moves !== found)).toEqual([]);
  const worst = timings.reduce((most, one) => (one.millis > most.millis ? one : most));
  console.log(`${timings.length} boards, worst ${worst.millis.toFixed(1)} ms (${worst.board})`);
});
