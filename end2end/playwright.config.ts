import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** Leads to this machine, but like an address on a local network it is no secure context. */
export const LAN_NAME = "alibi.test";

/** The browser named in CHROMIUM, else one on the PATH, else Playwright's own. */
function chromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium", "chromium-browser"].flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM || onPath.find(existsSync);
}

export default defineConfig({
  testDir: "tests",
  // Each test has a server and a database of its own.
  fullyParallel: true,
  // The default, half of the cores, leaves a small machine half idle.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  forbidOnly: !!process.env.CI,
  reporter: "list",
  // These only end a test that hangs. None measures speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    locale: "en-US",
    viewport: { width: 390, height: 844 },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: chromium(),
      args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`],
    },
  },
});
