// `make soak`. See docs/faults.md.

import { Postgres } from "../support/postgres";
import { Server } from "../support/server";
import { FLAGS, soak } from "./soak";

/** A round takes about a second. One that takes this long has hung. */
const STALL_MILLIS = 180_000;

function refuse(cause: string): never {
  console.error(`error: ${cause}`);
  process.exit(2);
}

function count(name: string, usual: number, most: number): number {
  const value = Number(process.env[name] || usual);
  return Number.isInteger(value) && value >= 1 && value <= most
    ? value
    : refuse(`${name} must be a whole number from 1 to ${most}`);
}

const [kills, games] = [count("KILLS", 200, 10_000), count("GAMES", 4, 20)];
const seed = process.env.SEED || `${Date.now() % 1_000_000}`;
const database = process.env.DATABASE || "sqlite";
if (!["sqlite", "postgres"].includes(database)) refuse("DATABASE must be sqlite or postgres");

const cluster = database === "postgres" ? await Postgres.start() : undefined;
const server = new Server([...FLAGS, ...(cluster ? ["--database-url", await cluster.database()] : [])]);

async function end(status: number): Promise<never> {
  await server.dispose();
  await cluster?.dispose();
  process.exit(status);
}

const watchdog = setTimeout(() => {
  console.error(`error: no round ended in ${STALL_MILLIS / 1000} seconds\n${server.log}`);
  void end(1);
}, STALL_MILLIS);
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => end(1));

console.log(`KILLS=${kills} GAMES=${games} SEED=${seed} DATABASE=${database}`);
const began = performance.now();
await server.start().catch((error) => {
  console.error(`error: ${error.message}`);
  return end(2);
});
const report = await soak(server, {
  kills,
  games,
  seed,
  onKill({ counts }) {
    watchdog.refresh();
    if (counts.kills % 20 === 0 && counts.kills < kills) console.log(`${counts.kills} kills`);
  },
});
console.log(`${report}\n${`${Math.round((performance.now() - began) / 1000)}`.padStart(8)}  seconds`);
await end(report.faults.size === 0 ? 0 : 1);
