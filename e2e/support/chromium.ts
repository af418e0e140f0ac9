import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A name for loopback that browsers do not trust, so that a page on it is as on a LAN: no `crypto.subtle`. */
export const LAN_HOST = "undercroft.test";

/** Chromium heeds only the last `--disable-features`, so this repeats those of Playwright's that matter here. */
const DISABLED_FEATURES = [
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "DestroyProfileOnBrowserClose"],
  // These reach the network.
  ...["MediaRouter", "DialMediaRouteProvider", "OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled"],
  // The browser's own unseen pages, which take a second of CPU for each new context.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI"],
  // Two browsers on loopback cannot look up each other's hidden names.
  "WebRtcHideLocalIpsWithMdns",
];

/** Keeps the browser from calling home, from looking up any other machine, and from wasting the CPU. */
export const QUIET_FLAGS = [
  `--disable-features=${DISABLED_FEATURES.join(",")}`,
  // An emulated GPU is far slower than drawing without one.
  "--disable-gpu",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--no-proxy-server",
  `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
];

/** The system's own browsers: Playwright's downloads of them are never used. */
function findBrowser(names: string[], variable: string): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find(existsSync);
  if (!found) {
    throw new Error(`${names[0]} is not on PATH. Install it, or name it in ${variable}.`);
  }
  return found;
}

export const findChromium = () => findBrowser(["chromium", "chromium-browser", "google-chrome"], "UNDERCROFT_CHROMIUM");

export const findFirefox = () => findBrowser(["firefox-esr", "firefox"], "UNDERCROFT_FIREFOX");
