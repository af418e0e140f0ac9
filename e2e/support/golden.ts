/** The golden records, which every release must replay. */

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const GOLDEN = resolve(import.meta.dirname, "../../crates/core/catalog/tests/golden");

export function goldenFiles(game: string): string[] {
  return readdirSync(GOLDEN).filter((file) => file.startsWith(`${game}-`));
}

export function goldenCode(file: string): string {
  return readFileSync(join(GOLDEN, file), "utf8").trim();
}
