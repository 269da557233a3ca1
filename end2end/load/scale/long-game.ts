// The end of a very large game with much forging, and its visitors afterwards.

import { EventEmitter, once } from "node:events";
import type { Frame } from "../../support/view";
import type { City } from "../city";
import { closeSocket, throttleConnect } from "../client";
import { note } from "../command";
import { mapConcurrently, quantile, range } from "../numbers";
import type { LoadServer } from "../server";
import { cpuStopwatch, peakResidentKiB } from "../usage";
import type { VotingCity } from "../voting-city";
import { foundWithEveryRole, liveUntilDawn, openSmallCities, voteWhile } from "./large-city";
import { type Finding, figure, megabytes } from "./report";

const SEATS = 200;
const VISITORS = 4;
/** The longest that a vote in another city may take. */
const WAIT_MS = 500;

export async function longGame(site: LoadServer, lastDay: number, forgeries: number): Promise<Finding[]> {
  const city = await foundWithEveryRole(site, SEATS);
  await site.advanceTo(await liveUntilDawn(site, city, lastDay, () => forge(city, forgeries)));
  await city.clock();
  await forge(city, forgeries);
  const votingCities = await openSmallCities(site);
  const findings = [
    ...(await end(city, votingCities)),
    ...(await visit(city, votingCities, "its page", "", 1)),
    ...(await visit(city, votingCities, "its replay", `/replay?turn=${2 * lastDay - 3}`, 1)),
    ...(await visit(city, votingCities, "game.json", "/replay/game.json")),
    ...(await visit(city, votingCities, "game.yml", "/replay/game.yml")),
    megabytes("The long game and its visitors: the most that was resident", peakResidentKiB(site.pid) * 1024, 300),
  ];
  await Promise.all(votingCities.map((voting) => voting.close()));
  return findings;
}

/** Every seat makes up an investigation, and then changes its answer again and again. */
async function forge(city: City, times: number): Promise<void> {
  note(`Forging on day ${city.turn / 2 + 1}.`);
  const forgeAt = async (seat: number) => {
    const entry = (n: number) => {
      const fields = { target: { seat: (seat + 1) % SEATS }, mafia: { flag: n % 2 === 0 } };
      return { turn: city.turn, kind: "investigation", fields };
    };
    for (const n of range(times)) {
      const forgery = n === 0 ? { add: entry(0) } : { edit: { old: entry(n - 1), new: entry(n) } };
      await city.resident(seat).call("command", { id: city.id, command: { forge: { role: "detective", forgery } } });
    }
  };
  await mapConcurrently(SEATS, forgeAt, 64);
}

/** What `work` returns, and the slowest vote in the small cities meanwhile. */
async function beside<T>(votingCities: VotingCity[], work: Promise<T>): Promise<[T, number]> {
  let working = true;
  const done = work.finally(() => {
    working = false;
  });
  const [result, waits] = await Promise.all([done, voteWhile(votingCities, () => working)]);
  return [result, quantile(waits, 1)];
}

/** The host stops the game. Each page gets the ending on its socket, and fetches the first details. */
async function end(city: City, votingCities: VotingCity[]): Promise<Finding[]> {
  const screens = new EventEmitter().setMaxListeners(0);
  const isOver = (frame: Frame) => frame.changes?.changes.some((change) => "game" in change);
  let largest = 0;
  const sockets = await mapConcurrently(SEATS, async (seat) => {
    await throttleConnect();
    const socket = await city.resident(seat).watch(city.id, (frame) => isOver(frame) && screens.emit(`${seat}`));
    return socket.on("message", (data: Buffer) => {
      largest = Math.max(largest, data.length);
    });
  });
  const pages = city.seats.map((seat) => once(screens, `${seat}`));
  const start = performance.now();
  const ending = async () => {
    await Promise.all([city.resident(0).request(city.id, { steer: "stop" }), ...pages]);
    // Fewer than the driver's connections, or the votes would queue here and not at the server.
    await mapConcurrently(
      SEATS,
      (seat) => city.resident(seat).call("ending_details", { id: city.id, turn: 0, from: 0 }),
      48,
    );
    return performance.now() - start;
  };
  const [millis, slowest] = await beside(votingCities, ending());
  await Promise.all(sockets.map(closeSocket));
  const title = `The end, with ${SEATS} pages open`;
  return [
    figure(`${title}: until each has the ending and its first details`, "ms", millis),
    megabytes(`${title}: the largest frame`, largest, 0.25),
    figure(`${title}: the slowest vote in another city`, "ms", slowest, WAIT_MS),
  ];
}

async function visit(
  city: City,
  votingCities: VotingCity[],
  what: string,
  path: string,
  mostMB?: number,
): Promise<Finding[]> {
  const { site } = city.resident(0);
  const load = (seat: number) =>
    site.get(`/c/${city.id}${path}`, { cookie: city.resident(seat).cookie, accept: "text/html" });
  const [replies, slowest] = await beside(votingCities, Promise.all(range(VISITORS).map(load)));
  const used = cpuStopwatch(site.pid);
  await load(VISITORS);
  const title = `${VISITORS} visitors load ${what}`;
  return [
    megabytes(`${title}: its size`, Math.max(...replies.map((reply) => reply.body.length)), mostMB),
    figure(`${title}: the CPU for one more`, "ms", used() / 1000),
    figure(`${title}: the slowest vote in another city`, "ms", slowest, WAIT_MS),
  ];
}
