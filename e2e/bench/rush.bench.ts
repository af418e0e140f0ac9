/** The solver's times in WebAssembly: on the published rows or else a sample of the library, and on special boards. */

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

/** A board's fewest moves, and its puzzle line. */
type Row = [number, string];

/** The third column, which is a cluster's size or a board's tags, is no part of the puzzle line. */
function parseRows(table: string): Row[] {
  const lines = table.trim().split("\n");
  return lines.map((line) => {
    const [moves, cells, , ...words] = line.split(" ");
    return [Number(moves), [cells, ...words].join(" ")];
  });
}

function plainRows(): Row[] {
  if (existsSync(PUBLISHED)) {
    return parseRows(readFileSync(PUBLISHED, "utf8"));
  }
  console.log("The published rows are absent, so these are the library's longest boards.");
  return parseRows(undercroft(["boards", "list", "--moves", "30.."]));
}

function specialRows(): Row[] {
  return parseRows(undercroft(["boards", "list", "--special", "--moves", "14.."]));
}

/** Runs in the page. */
async function solveAll([module, rows]: [number[], Row[]]): Promise<Timing[]> {
  const { instance } = await WebAssembly.instantiate(new Uint8Array(module));
  const probe = instance.exports as unknown as Probe;
  return rows.map(([moves, board]) => {
    for (const cell of board) {
      probe.push_cell(cell.charCodeAt(0));
    }
    const start = performance.now();
    const found = probe.solve();
    return { board, moves, found, millis: performance.now() - start };
  });
}

for (const [kind, rows] of [
  ["plain", plainRows],
  ["special", specialRows],
] as const) {
  test(`rush: ${kind} boards in WebAssembly`, async ({ page }) => {
    const timings = await page.evaluate(solveAll, [[...buildProbe()], rows()] as [number[], Row[]]);
    expect(timings.filter(({ moves, found }) => moves !== found)).toEqual([]);
    const mean = timings.reduce((sum, { millis }) => sum + millis, 0) / timings.length;
    const worst = timings.reduce((most, one) => (one.millis > most.millis ? one : most));
    console.log(
      `${timings.length} boards, mean ${mean.toFixed(2)} ms, worst ${worst.millis.toFixed(1)} ms (${worst.board})`,
    );
  });
}
