import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** Keeps the browser from calling home. */
export const QUIET_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];

/** The system's own Chromium: Playwright's download of one is never used. */
export function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.UNDERCROFT_CHROMIUM ?? candidates.find(existsSync);
  if (!found) {
    throw new Error("Chromium is not on PATH. Install it, or name it in UNDERCROFT_CHROMIUM.");
  }
  return found;
}
