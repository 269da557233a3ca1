import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { City, Client, expect, type Server, test } from "../support";
import { RawConnection } from "../support/raw-connection";
import { BINARY } from "../support/server";

const MONITORED = ["--metrics-addr", "127.0.0.1:0"];
const HEALTH = "GET /healthz HTTP/1.1\r\nHost: alibi\r\n";
const roles = { ann: "mafia", bob: "doctor", cy: "terrorist", di: "citizen", ed: "citizen", flo: "citizen" };

const scrape = async (server: Server) =>
  (await (await fetch(`${server.metricsUrl}/metrics`)).text()).split("\n").sort();

/** A call whose head the server has read, and whose body it is waiting for. */
async function begin(client: Client, endpoint: string, body: string): Promise<RawConnection> {
  const head = [`POST /api/${endpoint} HTTP/1.1`, "Host: alibi", `Cookie: ${client.cookie}`, "Expect: 100-continue"];
  const line = await RawConnection.open(
    client.server.url,
    `${head.join("\r\n")}\r\nContent-Length: ${body.length}\r\n\r\n`,
  );
  await line.waitForText("100 Continue");
  return line;
}

test("a client that drags a request out, or sends none, is let go, and a socket is not", async ({ startServer }) => {
  const server = await startServer("--request-timeout", "1");
  const ann = await new Client(server, "ann").enterAsGuest();
  const id = await ann.found("quick");
  const tap = await ann.watch(id);
  const [silent, idle] = [await RawConnection.open(server.url), await RawConnection.open(server.url, `${HEALTH}\r\n`)];
  const slowHead = await RawConnection.open(server.url, `${HEALTH}Cookie: `);
  const slowBody = await begin(ann, "home", " ".repeat(60_000));
  // Neither is ever quiet for as long as the timeout.
  const drip = setInterval(() => [slowHead, slowBody].map(({ socket }) => socket.write(" ")), 100);
  await Promise.all([silent, idle, slowHead, slowBody].map((line) => line.ended)).finally(() => clearInterval(drip));
  expect([silent.heard, slowHead.heard]).toEqual(["", ""]);
  expect(idle.heard).toMatch(/^HTTP\/1.1 200/);
  expect(slowBody.heard).toContain("HTTP/1.1 408");
  await ann.speak(id, "still here");
  await tap.waitForText("still here");
});

test("a request's head may have 32 KiB", async ({ server }) => {
  const padded = (kib: number) =>
    RawConnection.open(server.url, `${HEALTH}Cookie: a=${"b".repeat(kib * 1024)}\r\n\r\n`);
  await (await padded(31)).waitForText("HTTP/1.1 200");
  await (await padded(32)).waitForText("HTTP/1.1 431");
});

test("it takes all the files that it may, and outlives running out of them", async () => {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  const command = 'ulimit -Sn 48 && ulimit -Hn 96 && exec "$0" --addr 127.0.0.1:0 --log-format json';
  const child = spawn("sh", ["-c", command, BINARY], { cwd: folder, env: { PATH: process.env.PATH } });
  try {
    let log = "";
    child.stderr.on("data", (text) => {
      log += text;
    });
    await expect.poll(() => log).toContain('"open_files":96');
    const url = `http://${log.match(/"addr":"([^"]+)"/)?.[1]}`;
    const crowd = await Promise.all(Array.from({ length: 100 }, () => RawConnection.open(url)));
    await expect.poll(() => log).toContain("cannot take more connections");
    const latecomer = await RawConnection.open(url, "GET /favicon.svg HTTP/1.1\r\nHost: alibi\r\n\r\n");
    for (const { socket } of crowd) socket.destroy();
    await latecomer.waitForText("HTTP/1.1 200");
    await expect.poll(async () => (await fetch(`${url}/healthz`)).status).toBe(200);
  } finally {
    child.kill("SIGKILL");
  }
});

test("a page is compressed unless another site asked for it, and a call's reply never is", async ({ server }) => {
  const visitor = new Client(server);
  const encoding = async (reply: Promise<Response>) => (await reply).headers.get("content-encoding");
  const page = (from: string) => encoding(visitor.fetch("/login", { headers: { "sec-fetch-site": from } }));
  const asked = await Promise.all(["none", "same-origin", "same-site", "cross-site"].map(page));
  expect(asked).toEqual(["gzip", "gzip", null, null]);
  expect(await encoding(visitor.post("role_cards"))).toBeNull();
  expect(await encoding(visitor.fetch("/welcome/any", { redirect: "manual" }))).toBeNull();
});

test("at SIGTERM a vote under way is answered, shown and kept, and pages are told to come back", async ({
  startServer,
}) => {
  const server = await startServer(...MONITORED);
  const city = await City.start(server, { roles, options: { covers: false, ballots: "open" } });
  const tap = await city.residents.ed.watch(city.id);
  const closed = once(tap.socket, "close");
  const idle = await RawConnection.open(server.url, `${HEALTH}\r\n`);
  await idle.waitForText("ok\n");
  const act = { turn: 0, role: "citizen", ability: "vote", choice: { targets: [0] } };
  const body = JSON.stringify({ id: city.id, command: { act } });
  const vote = await begin(city.residents.di, "command", body);

  const exit = server.kill("SIGTERM");
  await idle.ended;
  await expect(RawConnection.open(server.url)).rejects.toThrow("ECONNREFUSED");
  expect((await fetch(`${server.metricsUrl}/healthz`)).status).toBe(503);
  vote.socket.write(body);
  await vote.ended;
  expect(vote.heard).toMatch(/HTTP\/1.1 200.*connection: close/s);
  expect((await closed)[0]).toBe(1001);
  expect(JSON.stringify(tap.frames)).toContain('"voters":[3]');
  expect(await exit).toBe(0);
  expect(server.log).not.toContain("stopping without");

  await server.start();
  expect((await city.game()).ballots).toMatchObject([{ target: 0, voters: [3] }]);
});

test("a request that never ends does not keep the server from stopping", async ({ startServer }) => {
  const server = await startServer("--request-timeout", "3600");
  await begin(new Client(server), "home", "{}");
  expect(await server.kill("SIGTERM")).toBe(0);
  expect(server.log).toContain("stopping without the requests");
});

test("metrics are served only where they were asked for", async ({ server, startServer }) => {
  expect(server.greeting.join()).not.toContain("Metrics");
  const watched = await startServer(...MONITORED);
  for (const site of [server, watched]) expect((await fetch(`${site.url}/metrics`)).status).toBe(404);
  expect((await fetch(`${watched.metricsUrl}/login`)).status).toBe(404);
  expect(await scrape(watched)).toContain("alibi_database_up 1");
});

test("metrics and the most talkative log follow what is public, and no hidden act", async ({ startServer }) => {
  const server = await startServer(...MONITORED, "--log", "trace", "--log-format", "json");
  const city = await City.start(server, { roles, options: { first_phase: "night" }, setup: { night_seconds: 3600 } });
  const before = await scrape(server);
  await city.residents.ann.watch(city.id);
  for (const line of ["alibi_damaged_cities 0", "alibi_accounts 1", 'alibi_cities{stage="running"} 1']) {
    expect(before).toContain(line);
  }

  await city.takeRole("ann", "herring");
  await city.residents.ann.speak(city.id, "di goes tonight", "team", "herring");
  await city.act("ann", "kill", ["di"]);
  await city.act("bob", "protect", ["ed"]);
  await city.ready("bob");
  await city.residents.bob.refusal("command", { id: city.id, command: { ready: { turn: 9, ready: true } } });
  await city.assume("flo", "terrorist");
  await city.act("flo", "bomb", ["ed"], "terrorist");
  await city.residents.flo.fetch(city.path);
  expect(await scrape(server)).toEqual(before);

  // The pretender's fuse burns down. Memory is read anew, since minutes pass.
  const fuse = (await city.game("flo")).hand?.prompts.find(({ ability }) => ability === "bomb")?.pending?.fuse;
  expect(fuse).toBeLessThan((await city.game()).clock.deadline);
  await server.advance((Number(fuse) - server.now) / 1000);
  const butMemory = (lines: string[]) => lines.filter((line) => !line.startsWith("process_resident_memory_bytes"));
  expect(butMemory(await scrape(server))).toEqual(butMemory(before));

  await city.endPhase();
  expect(await scrape(server)).toContain("alibi_deadline_lateness_seconds_count 1");
  await server.kill("SIGTERM");
  const events = server.log.trim().split("\n");
  // A busy machine may add a library's warning.
  expect(events.map((line) => JSON.parse(line)).filter(({ level }) => level !== "WARN")).toMatchObject([
    { level: "INFO", message: "serving", addr: new URL(server.url).host },
    { level: "DEBUG", message: "a phase ran out", city: city.id, turn: 0, late_ms: 0 },
    { level: "INFO", message: "stopping", sockets: 1 },
    { level: "INFO", message: "stopped" },
  ]);
});
