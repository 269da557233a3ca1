// What could bring a server down, with the server under a cap on its memory.

import { setTimeout as sleep } from "node:timers/promises";
import { Postgres } from "../../support/postgres";
import { TcpProxy } from "../../support/tcp-proxy";
import { City, guests } from "../city";
import { LoadClient } from "../client";
import { note } from "../command";
import { range } from "../numbers";
import { LoadServer } from "../server";
import { residentKiB } from "../usage";
import { longGame } from "./long-game";
import { type Finding, figure, megabytes } from "./report";

/** RLIMIT_DATA: the heap, and every other private mapping that can be written to. Past it the server aborts. */
const CAP = "--data=1000000000";
const REGISTRATIONS = 28;
const PAIRS_OF_INVITATIONS = 20;

export async function strain(lastDay: number, forgeries: number): Promise<Finding[]> {
  const trials: [string, (site: LoadServer) => Promise<Finding[]>][] = [
    ["a long game", (site) => longGame(site, lastDay, forgeries)],
    ["registrations", registrations],
    ["a full disk", fullDisk],
    ["invitations", invitations],
  ];
  const findings: Finding[] = [];
  for (const [name, trial] of trials) findings.push(...(await capped(name, new LoadServer("rehearsal"), trial)));
  const postgres = await Postgres.start();
  const relay = await new TcpProxy(new URL(await postgres.database())).open();
  const site = new LoadServer("real", relay.url);
  findings.push(...(await capped("an outage", site, () => outage(site, relay))));
  await postgres.dispose();
  return findings;
}

/** A trial that throws counts as a missed target, and the others still run. */
async function capped(
  name: string,
  site: LoadServer,
  trial: (site: LoadServer) => Promise<Finding[]>,
): Promise<Finding[]> {
  site.limits = [CAP];
  try {
    return await trial(await site.start());
  } catch (error) {
    note(`${name}: ${error}`);
    return [figure(`The trial of ${name} broke off`, "time", 1, 0)];
  } finally {
    site.dispose();
  }
}

async function registrations(site: LoadServer): Promise<Finding[]> {
  await LoadClient.owner(site);
  const register = (n: number) => {
    const account = JSON.stringify({ name: `Member ${n}`, password: "a long enough password" });
    return site.ask("POST", "/api/register", { "content-type": "application/json" }, account);
  };
  await Promise.all(range(REGISTRATIONS).map(register));
  await sleep(2000);
  return [megabytes(`${REGISTRATIONS} register at once: resident 2 s later`, residentKiB(site.pid) * 1024, 80)];
}

/** The status of each page that a player would open, and how long the slowest took. */
async function browse(site: LoadServer, city: City): Promise<{ statuses: number[]; millis: number }> {
  const [start, headers] = [performance.now(), { cookie: city.resident(0).cookie, accept: "text/html" }];
  const replies = await Promise.all(["/", `/c/${city.id}`].map((path) => site.exchange("GET", path, headers)));
  return { statuses: replies.map((reply) => reply.status), millis: performance.now() - start };
}

async function outage(site: LoadServer, relay: TcpProxy): Promise<Finding[]> {
  const city = await City.start(await guests(site, 5));
  await relay.refuse();
  const tries = [await browse(site, city), await browse(site, city)];
  const others = tries.flatMap((it) => it.statuses).filter((status) => status !== 503);
  return [
    figure("PostgreSQL is down: the slowest page", "ms", Math.max(...tries.map((it) => it.millis)), 2000),
    figure("PostgreSQL is down: answered with anything but 503", "pages", others.length, 0),
  ];
}

async function fullDisk(site: LoadServer): Promise<Finding[]> {
  const city = await City.start(await guests(site, 5));
  await site.stop();
  // No file can be written to.
  site.limits.push("--fsize=0:");
  const start = performance.now();
  await site.start();
  const millis = performance.now() - start;
  const { statuses } = await browse(site, city);
  return [
    figure("A restart on a full disk: until it answers", "ms", millis),
    figure("A restart on a full disk: not served", "pages", statuses.filter((status) => status !== 200).length, 0),
  ];
}

async function invitations(site: LoadServer): Promise<Finding[]> {
  const host = await LoadClient.owner(site);
  const id = await host.call<string>("found_city", { founding: { city: { name: "Harbour", preset: "mafia" } } });
  let wrong = 0;
  for (const n of range(PAIRS_OF_INVITATIONS)) {
    const invite = () => host.call<{ reading: string }[]>("invite", { id, list: `guest${n}@example.org` });
    const replies = await Promise.allSettled([invite(), invite()]);
    const readings = replies.map((reply) => (reply.status === "fulfilled" ? reply.value[0]?.reading : "refused"));
    if (readings.sort().join() !== "address,invited") wrong++;
  }
  return [figure(`${PAIRS_OF_INVITATIONS} invitations, each sent twice at once: no "invited"`, "pairs", wrong, 0)];
}
