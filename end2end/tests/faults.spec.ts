import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { City, type CityView, Client, expect, type Server, test } from "../support";
import { Postgres } from "../support/postgres";
import { ReconnectingSocket } from "../support/reconnecting-socket";

const roles = { ann: "detective", bob: "mafia", cy: "doctor", di: "citizen", ed: "citizen" };

const said = (view?: CityView) => view?.chat[0]?.lines.flatMap((line) => line.said?.text ?? []);

async function expectUpToDate(page: ReconnectingSocket): Promise<void> {
  const fresh = await page.client.view(page.id);
  await expect.poll(() => page.view, { intervals: [10, 50, 100] }).toEqual(fresh);
  expect(page.faults).toEqual([]);
}

/** The kernel then fails its writes past that size, as on a full disk, and this needs no right to mount one. */
function limitFiles(server: Server, bytes: number | "unlimited"): void {
  execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
}

test("a full disk is named, loses nothing, and needs no restart once there is room", async ({ startServer }) => {
  test.skip(process.platform !== "linux", "prlimit is Linux's");
  const server = await startServer("--rate-factor", "10");
  const city = await City.start(server, { roles });
  const { ann, bob } = city.residents;
  await city.act("ann", "vote", ["bob"], "citizen");
  const page = new ReconnectingSocket(bob, city.id);
  await expectUpToDate(page);

  // It runs out in the middle of some commit.
  limitFiles(server, statSync(join(server.dataDir, "alibi.db-wal")).size + 150_000);
  const acknowledged: string[] = [];
  const say = (text: string) => ann.post("speak", { id: city.id, utterance: { channel: "city", text } });
  let reply = await say("line 0");
  while (reply.ok && acknowledged.length < 90)
    reply = await say(`line ${acknowledged.push(`line ${acknowledged.length}`)}`);
  expect(acknowledged.length).toBeGreaterThan(0);
  expect([reply.status, (await reply.json()).message.key]).toEqual([503, "problem.disk_full"]);

  limitFiles(server, 0);
  await expect(city.act("ann", "vote", ["cy"], "citizen")).rejects.toThrow("problem.disk_full");
  await expect(new Client(server, "flo").enterAsGuest()).rejects.toThrow("problem.disk_full");
  for (const [path, text] of [
    ["/", "Harbour"],
    [city.path, "line 0"],
  ] as const) {
    const response = await ann.fetch(path);
    expect([path, response.status, await response.text()]).toEqual([path, 200, expect.stringContaining(text)]);
  }
  expect(said((await ann.watch(city.id)).frames[0]?.fresh?.view)).toEqual(acknowledged);
  await expectUpToDate(page);

  const timeLeft = async () => (await city.game()).clock.deadline - server.now;
  const before = await timeLeft();
  await server.advance(3600);
  expect((await city.game()).clock.turn, "nobody could vote, so the day does not end").toBe(0);
  expect(server.log).toMatch(/ERROR.*DiskFull/);
  limitFiles(server, "unlimited");

  await ann.speak(city.id, "room again");
  expect(await timeLeft()).toBe(before);
  await city.endPhase();
  await expectUpToDate(page);
  const view = await bob.view(city.id);
  expect(said(view)).toEqual([...acknowledged, "room again"]);
  expect(view.game?.feed.filter((entry) => entry.kind === "lynch")).toHaveLength(1);
  page.close();

  await server.kill();
  expect(server.log).not.toContain("panicked");
  server.log = "";
  await server.start();
  expect((await bob.view(city.id)).game?.feed).toEqual(view.game?.feed);
  expect(said(await bob.view(city.id))).toEqual(said(view));
});

test("a client that stops reading holds up nobody, and nothing is queued for it", async ({ startServer }) => {
  const city = await City.gather(await startServer("--rate-factor", "100"), { roles });
  const { ann, bob, cy } = city.residents;
  const [stalled, reader] = [new ReconnectingSocket(bob, city.id), new ReconnectingSocket(cy, city.id)];
  await expectUpToDate(stalled);
  stalled.socket?.pause();

  // A mute sends its resident the whole chat again. These come to far more than the kernel's buffers hold.
  const mutes = 120;
  const fillChat = () => Promise.all(Array.from({ length: 100 }, () => ann.speak(city.id, "🙂".repeat(500))));
  for (let n = 0; n < mutes; n++) {
    if (n % 40 === 0) await fillChat();
    await ann.request(city.id, { mute: { name: "bob", muted: n % 2 === 0 } });
  }
  await expectUpToDate(reader);

  stalled.socket?.resume();
  await expectUpToDate(stalled);
  expect(stalled.freshViews, "a fresh view stands for what it missed").toBeGreaterThan(1);
  for (const page of [stalled, reader]) page.close();
});

test("200 clients of one city and one address all come back at once, and none is refused", async ({ server }) => {
  const host = await new Client(server, "Host").register();
  const id = await host.found();
  const guests = await Promise.all(
    Array.from({ length: 99 }, (_, n) => new Client(server, `Guest ${n}`).enterAsGuest()),
  );
  await Promise.all(guests.map((guest) => guest.request(id, "join")));
  await host.request(id, "start");
  const clients = [host, ...guests, ...Array.from({ length: 100 }, () => new Client(server))];

  await server.kill();
  await server.start();
  // Each tries once only, and the city is not in memory yet.
  const taps = await Promise.all(clients.map((client) => client.watch(id)));
  await host.speak(id, "is everybody here?");
  await Promise.all(taps.map((tap) => tap.waitForText("is everybody here?")));
  const seats = new Set(taps.map((tap) => tap.frames[0]?.fresh?.view.header.your_seat));
  expect(seats).toEqual(new Set([null, ...Array(100).keys()]));
});

test("PostgreSQL crashes and restarts under a game, which loses no vote", async ({ startServer }) => {
  const postgres = await Postgres.start();
  const server = await startServer("--database-url", await postgres.database());
  const city = await City.start(server, { roles });
  const { ann, bob } = city.residents;
  const page = new ReconnectingSocket(bob, city.id);
  for (const voter of ["ann", "cy", "di"] as const) await city.act(voter, "vote", ["bob"], "citizen");
  await expectUpToDate(page);
  const timeLeft = async () => (await city.game()).clock.deadline - server.now;
  const before = await timeLeft();
  const health = async () => (await ann.fetch("/healthz")).status;

  await postgres.crash();
  const [refused, sick, ...screens] = await Promise.all([
    ann.post("speak", { id: city.id, utterance: { channel: "city", text: "lost" } }),
    health(),
    ...[city.path, "/admin"].map((path) => ann.fetch(path, { headers: { accept: "text/html" } })),
  ]);
  expect([refused.status, (await refused.json()).message.key, sick]).toEqual([503, "problem.not_read", 503]);
  for (const screen of screens) {
    const statement = expect.stringMatching(/<h1>This page did not load.*could not read its database/);
    expect([screen.status, await screen.text()], screen.url).toEqual([503, statement]);
  }

  await postgres.resume();
  await expect.poll(health).toBe(200);
  await ann.speak(city.id, "back again");
  expect(await timeLeft()).toBe(before);
  await city.endPhase();
  await expectUpToDate(page);
  expect(said(page.view)).toEqual(["back again"]);
  expect(page.view?.game?.ending?.winner).toBe("town");
  page.close();

  await server.kill();
  await postgres.dispose();
  expect(server.log).not.toContain("panicked");
  // One line as the outage begins, and one as it ends.
  expect(server.log.match(/can(not)?(?= read the database)/g)?.join()).toMatch(/^(cannot,can,?)+(cannot)?$/);
  server.log = "";
});
