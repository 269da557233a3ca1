// From starting the process until /healthz answers, with many running cities in the database against few.

import { City, guests } from "../city";
import { mapConcurrently, median, nth, range } from "../numbers";
import { LoadServer } from "../server";
import { residentKiB } from "../usage";
import { comparison, type Finding } from "./report";

const FEW = 100;
const TARGET = 2;
const SEATS = 5;
const CITIES_PER_GUEST = 10;
const WEEK = 7 * 86_400;

export async function startUp(many: number, rounds: number): Promise<Finding[]> {
  const sites = [await serverWithCities(many), await serverWithCities(FEW)];
  const starts: { millis: number; mebibytes: number }[][] = [[], []];
  for (const _ of range(rounds)) {
    for (const [side, site] of sites.entries()) {
      const start = performance.now();
      await site.start();
      nth(starts, side).push({ millis: performance.now() - start, mebibytes: residentKiB(site.pid) / 1024 });
      await site.stop();
    }
  }
  for (const site of sites) site.dispose();
  const typical = (side: number, field: "millis" | "mebibytes") => median(nth(starts, side).map((it) => it[field]));
  const title = `Start-up with ${many} cities against ${FEW}`;
  return [
    comparison(title, "ms", typical(0, "millis"), typical(1, "millis"), TARGET),
    comparison(`${title}: memory`, "MiB", typical(0, "mebibytes"), typical(1, "mebibytes")),
  ];
}

/** The cities keep no calendar, so each must add the server's downtime to its deadline. */
async function serverWithCities(count: number): Promise<LoadServer> {
  const site = await new LoadServer("real").start();
  await mapConcurrently(Math.ceil(count / CITIES_PER_GUEST), async (index) => {
    const residents = await guests(site, SEATS);
    for (const _ of range(Math.min(CITIES_PER_GUEST, count - index * CITIES_PER_GUEST))) {
      await City.start(residents, { setup: { day_seconds: WEEK } });
    }
  });
  await site.stop();
  return site;
}
