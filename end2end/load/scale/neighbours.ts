// The dawn of a very large city with covers, and what the small cities beside it notice.

import { EventEmitter, once } from "node:events";
import { closeSocket, throttleConnect } from "../client";
import { mapConcurrently, median, quantile } from "../numbers";
import { LoadServer } from "../server";
import { cpuStopwatch } from "../usage";
import { showsDay } from "./dawn";
import { foundWithEveryRole, liveUntilDawn, openSmallCities, voteWhile } from "./large-city";
import { comparison, type Finding, figure } from "./report";

const QUIET_MS = 1000;

export async function neighbours(seats: number, day: number): Promise<Finding[]> {
  const site = await new LoadServer("rehearsal").start();
  const large = await foundWithEveryRole(site, seats);
  const deadline = await liveUntilDawn(site, large, day);
  const screens = new EventEmitter().setMaxListeners(0);
  const arrivals = large.seats.map((seat) => once(screens, `${seat}`).then(() => performance.now()));
  const sockets = await mapConcurrently(seats, async (seat) => {
    await throttleConnect();
    return large.resident(seat).watch(large.id, (frame) => showsDay(frame) && screens.emit(`${seat}`));
  });
  const votingCities = await openSmallCities(site);

  const quietUntil = performance.now() + QUIET_MS;
  const quiet = await voteWhile(votingCities, () => performance.now() < quietUntil);
  const [used, start] = [cpuStopwatch(site.pid), performance.now()];
  let dawning = true;
  const dawn = site.advanceTo(deadline).then(async () => {
    const last = Math.max(...(await Promise.all(arrivals)));
    dawning = false;
    return last - start;
  });
  const [waited, beside] = await Promise.all([dawn, voteWhile(votingCities, () => dawning)]);
  const millis = used() / 1000;

  await Promise.all([...sockets.map(closeSocket), ...votingCities.map((voting) => voting.close())]);
  site.dispose();
  const title = `Dawn of day ${day} at ${seats} seats`;
  return [
    figure(`${title}: the last socket has it`, "ms", waited),
    figure(`${title}: the server's CPU meanwhile, the votes' included`, "ms", millis),
    figure(`${title}: votes in small cities meanwhile`, "votes", beside.length),
    comparison(`${title}: their median, against a quiet second`, "ms", median(beside), median(quiet)),
    comparison(`${title}: the slowest, against a quiet second`, "ms", quantile(beside, 1), quantile(quiet, 1)),
  ];
}
