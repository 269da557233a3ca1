// The game screen on a slow phone with an empty cache.

import type { Browser } from "@playwright/test";
import { hydrated } from "../../support/player";
import { City, guests } from "../city";
import { median, range } from "../numbers";
import { LoadServer } from "../server";
import { launch, newPhone } from "./browser";
import { type Finding, figure } from "./report";

const SEATS = 10;
const TARGET_MS = 1500;
const SLOWDOWN = 4;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

export async function phone(rounds: number): Promise<Finding[]> {
  const site = await new LoadServer("real").start();
  const city = await City.start(await guests(site, SEATS));
  const browser = await launch();
  const loads: { readable: number; hydrated: number }[] = [];
  for (const _ of range(rounds)) loads.push(await load(browser, city));
  await browser.close();
  site.dispose();
  return [
    figure("The game screen on a slow phone: readable", "ms", median(loads.map((it) => it.readable)), TARGET_MS),
    figure("The game screen on a slow phone: hydrated", "ms", median(loads.map((it) => it.hydrated))),
  ];
}

async function load(browser: Browser, city: City): Promise<{ readable: number; hydrated: number }> {
  const page = await newPhone(browser, city.resident(0));
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", NETWORK);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(markMoments, SEATS);
  await page.goto(`/c/${city.id}`, { waitUntil: "commit" });
  await hydrated(page);
  await page.waitForFunction(() => performance.getEntriesByName("laid-out").length > 0);
  const moment = (name: string) => page.evaluate((name) => performance.getEntriesByName(name)[0]?.startTime, name);
  const [laidOut = NaN, painted = NaN, alive = NaN] = await Promise.all(
    ["laid-out", "first-contentful-paint", "hydrated"].map(moment),
  );
  await page.context().close();
  return { readable: Math.max(laidOut, painted), hydrated: alive };
}

/** Runs in the page. It has no named functions, for which tsx would call a helper that is not there. */
async function markMoments(seats: number): Promise<void> {
  const hydration = new MutationObserver(() => performance.mark("hydrated"));
  hydration.observe(document, { subtree: true, attributeFilter: ["data-hydrated"] });
  for (let shown = 0; shown < seats + 2; ) {
    await new Promise(requestAnimationFrame);
    const parts = document.querySelectorAll(".phase strong, .phase [role=timer], .roster .resident .name");
    shown = [...parts].filter((part) => part.textContent && part.checkVisibility({ visibilityProperty: true })).length;
  }
  // The next task follows the painting of this frame.
  setTimeout(() => performance.mark("laid-out"));
}
