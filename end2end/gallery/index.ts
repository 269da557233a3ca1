// Pictures of every screen in every state, for a person to look at. `make gallery` takes them.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContext, Locator, Page } from "@playwright/test";
import { test as base, expect } from "../support";
import { axeViolations, visualDefects } from "../support/flaws";
import { contactSheet, type Picture } from "./contact-sheet";

const ROOT = join(import.meta.dirname, "../..");
const PICTURES = join(import.meta.dirname, "pictures");
const WINDOWS = [
  { width: 360, height: 740 },
  { width: 768, height: 1024 },
  { width: 1280, height: 800 },
];

/** As the build joins them. */
function styleSheet(): string {
  const others = readdirSync(join(ROOT, "style")).filter((name) => name !== "base.css");
  return ["base.css", ...others.sort()].map((name) => readFileSync(join(ROOT, "style", name))).join("\n");
}

/** Serves the working tree's style sheets and drawings, so that a change to them shows without a build. */
async function serveWorkingStyles(context: BrowserContext): Promise<void> {
  await context.route("**/pkg/**/*.css", async (route) => {
    const typefaces = (await (await route.fetch()).text()).match(/@font-face \{[^}]*\}/g) ?? [];
    await route.fulfill({ contentType: "text/css", body: [styleSheet(), ...typefaces].join("\n") });
  });
  await context.route("**/*.svg", (route) => {
    const path = join(ROOT, "public", new URL(route.request().url()).pathname);
    return existsSync(path) ? route.fulfill({ path }) : route.fallback();
  });
}

/**
 * The tests' fixtures, but `browse` serves the working tree's styles. For mail, use `mergeTests` with that of
 * `support/mail`.
 */
export const test = base.extend({
  browse: ({ browse }, use) =>
    use(async (who, path, options) => {
      const player = await browse(who, undefined, options);
      await serveWorkingStyles(player.context);
      if (path) await player.goto(path);
      return player;
    }),
});

/** Pages follow the device, and a game its phase. Returns the game's own theme, which is to be put back. */
async function light(page: Page, theme: string): Promise<string | undefined> {
  await page.emulateMedia({ colorScheme: theme === "day" ? "light" : "dark" });
  return page.evaluate((theme) => {
    const own = document.documentElement.dataset.theme;
    for (const part of document.querySelectorAll<HTMLElement>("html[data-theme], .game")) part.dataset.theme = theme;
    return own;
  }, theme);
}

type Options = {
  /** Whether to take all that scrolls, and not only the window. By default it does, unless a dialog is open. */
  fullPage?: boolean;
  /** Takes this alone. */
  part?: Locator;
  /** Where to run axe. Most of its rules come out the same at any width. */
  axeAt?: number;
};

/**
 * Takes the page at three widths, by night and by day, as `pictures/NAME/*.png`, and lays them on the one sheet
 * `pictures/NAME.png`. Fails the test, though not at once, on a visual defect or an axe violation. With QUICK=1 it
 * leaves out axe.
 */
export async function shoot(page: Page, name: string, { fullPage, part, axeAt = 360 }: Options = {}): Promise<void> {
  const before = page.viewportSize();
  fullPage ??= !(await page.locator("dialog[open]").count());
  const rows: Picture[][] = [];
  const own = await light(page, "night");
  for (const theme of ["night", "day"]) {
    await light(page, theme);
    const row: Picture[] = [];
    for (const size of WINDOWS) {
      await page.setViewportSize(size);
      const label = `${size.width}-${theme}`;
      const path = join(PICTURES, name, `${label}.png`);
      const options = { path, animations: "disabled" } as const;
      row.push({ label, png: await (part?.screenshot(options) ?? page.screenshot({ ...options, fullPage })) });
      const flaws = await visualDefects(page);
      // A game's sky stays that of its phase, so no player sees it behind the other theme's text.
      const isSeen = !own || own === theme;
      if (size.width === axeAt && isSeen && !process.env.QUICK) flaws.push(...(await axeViolations(page)));
      expect.soft(flaws, `${name} at ${label}`).toEqual([]);
    }
    rows.push(row);
  }
  if (own) await light(page, own);
  if (before) await page.setViewportSize(before);
  await contactSheet(page, rows, join(PICTURES, `${name}.png`));
}
