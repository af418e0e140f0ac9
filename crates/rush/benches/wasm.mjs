// The solver's worst time in WebAssembly. From the project's root: node crates/rush/benches/wasm.mjs [FILE]
// FILE has lines of `MOVES BOARD ...`, as the published rows and `undercroft boards list` do.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const BUILD = "xtask wasm build --profile page -p undercroft-rush --example wasm_probe --message-format json";

function buildProbe() {
  const output = execFileSync("cargo", BUILD.split(" "), { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  const files = output.trim().split("\n").flatMap((line) => JSON.parse(line).filenames ?? []);
  return readFileSync(files.find((file) => file.endsWith(".wasm")));
}

function readRows(file) {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  return lines.map((line) => line.split(" ")).map(([moves, board]) => ({ moves: Number(moves), board }));
}

/** The CPU milliseconds of the whole process, the compiler's threads included, to parse and solve one row. */
function time(probe, { moves, board }) {
  Buffer.from(board).forEach((cell) => probe.push_cell(cell));
  const start = process.cpuUsage();
  const found = probe.solve();
  const { user, system } = process.cpuUsage(start);
  if (found !== moves) throw new Error(`${board} needs ${moves} moves, not ${found}`);
  return (user + system) / 1000;
}

const file = process.argv[2] ?? "../shared/data/rush-published.txt";
if (!existsSync(file)) {
  console.error(`${file} is absent: name a file of boards, such as the output of \`undercroft boards list\``);
  process.exit(1);
}
const rows = readRows(file);
const probe = new WebAssembly.Instance(new WebAssembly.Module(buildProbe())).exports;
for (const pass of ["first pass", "second pass"]) {
  const times = rows.map((row) => time(probe, row));
  const worst = times.reduce((most, one) => Math.max(most, one));
  const mean = times.reduce((sum, one) => sum + one) / times.length;
  const { board } = rows[times.indexOf(worst)];
  console.log(`${pass}: ${rows.length} boards, mean ${mean.toFixed(3)} ms, worst ${worst.toFixed(2)} ms (${board})`);
}
