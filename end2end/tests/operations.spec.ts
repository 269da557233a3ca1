// What whoever runs a site meets: backups, upgrades, proxies, poolers and a database that fails.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { filesOf } from "../stored/record";
import { City, Client, expect, PASSWORD, Server, test } from "../support";
import { alibi, succeeds } from "../support/command";
import { freshDatabase, Postgres } from "../support/postgres";
import { RawConnection } from "../support/raw-connection";
import { BINARY, ENVIRONMENT } from "../support/server";
import { TcpProxy } from "../support/tcp-proxy";

const roles = { ann: "detective", bob: "mafia", cy: "doctor", di: "citizen", ed: "citizen" };
const HTML = { headers: { accept: "text/html" } };

const backupsOf = ({ dataDir }: Server) =>
  existsSync(join(dataDir, "backups")) ? readdirSync(join(dataDir, "backups")).sort() : [];

/** On the real clock, and with no flag but these. */
function servePlainly(server: Server, ...flags: string[]) {
  const args = ["serve", "--addr", "127.0.0.1:0", "--data-dir", server.dataDir, ...flags];
  const child = spawn(BINARY, args, { env: ENVIRONMENT, timeout: 60_000 });
  return { child, log: text(child.stderr), ended: once(child, "exit") };
}

test("with no settings, a site is backed up before an upgrade and each day", async ({ server }) => {
  await server.kill();
  rmSync(server.dataDir, { recursive: true });
  cpSync(filesOf(2).data, server.dataDir, { recursive: true });
  const { child, ended } = servePlainly(server);
  const kinds = [/^daily-[\d-]{10}\.backup$/, /^upgrade-[\d-]{10}-from-schema-1\.backup$/];
  await expect.poll(() => backupsOf(server)).toEqual(kinds.map((kind) => expect.stringMatching(kind)));
  child.kill();
  await ended;

  const [daily = ""] = backupsOf(server);
  const copy = new Server();
  const said = await succeeds("restore", join(server.dataDir, "backups", daily), "--data-dir", copy.dataDir);
  expect(said).toMatch(/Queued mails that are held, since they may have been sent: [1-9]/);
  const packs = await new Client(await copy.start()).call("packs").finally(() => copy.dispose());
  expect(packs).toContainEqual(expect.objectContaining({ name: "monks" }));
});

test("a backup names its database, and is refused the file that a move has left behind", async ({ server, serve }) => {
  const [folder, file] = [["--data-dir", server.dataDir], join(server.dataDir, "site.backup")] as const;
  expect(await succeeds("backup", file, ...folder)).toContain(`from the SQLite database ${server.dataDir}/alibi.db`);
  await server.kill();
  const postgres = ["--database-url", `${await freshDatabase()}?sslpassword=hunter2&password=a&hunter3`];
  const moved = new Server(postgres);
  cpSync(server.dataDir, moved.dataDir, { recursive: true });
  await serve(moved);
  for (const command of [["backup", file, "--overwrite"], ["reset-password"]]) {
    const { status, err } = await alibi(...command, "--data-dir", moved.dataDir);
    expect([status, err]).toEqual([2, expect.stringMatching(/has moved to the PostgreSQL database site_\d+ at /)]);
  }
  const said = await succeeds("backup", file, "--overwrite", "--data-dir", moved.dataDir, ...postgres);
  expect(said).toMatch(/from the PostgreSQL database site_\d+ at /);
  expect(moved.log.match(/URL is unknown.*/g)).toEqual([
    expect.stringContaining('place=1 name="sslpassword"'),
    expect.stringMatching(/place=3$/),
  ]);
  expect(said + moved.log).not.toContain("hunter");
});

test("a node ends, and says why, when a newer release upgrades its database", async ({ server }) => {
  const postgres = await Postgres.start();
  const url = await postgres.database();
  const { child, log, ended } = servePlainly(server, "--database-url", url);
  await once(child.stdout, "data");
  const later = "SELECT 9999, 'later', now(), success, checksum, 0 FROM _sqlx_migrations LIMIT 1";
  await postgres.sql(url, `INSERT INTO _sqlx_migrations ${later}`);
  expect([(await ended)[0], await log]).toEqual([2, expect.stringContaining("a newer release has upgraded")]);
  await postgres.dispose();
});

test("in rehearsal too, once a request has come through a proxy, the first account needs the link that is printed", async ({
  server,
}) => {
  const own = new URL(server.url).host;
  const body = JSON.stringify({ name: "Eve", password: PASSWORD });
  for (const [version, headers] of [
    ["1.1", `Host: ${own}\r\nX-Forwarded-For: 192.0.2.1`],
    ["1.1", "Host: tunnel.example"],
    ["1.0", `Host: ${own}`],
  ]) {
    await server.kill();
    await server.start();
    expect(await new Client(server).call("terms"), "at this computer").toBe("first");
    const request = `POST /api/register HTTP/${version}\r\n${headers}\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
    const line = await RawConnection.open(server.url, request);
    await line.waitForText("problem.needs_first_link");
    line.socket.destroy();
    // A tunnel that passes bytes lets a stranger look like this.
    expect(await new Client(server).call("terms")).toBe("needs_first_link");
  }
  server.greeting.push(await server.nextLine(), await server.nextLine());
  const ann = await new Client(server, "Ann").register();
  expect(await ann.call("visit")).toMatchObject({ account: { rank: "super_admin" } });
});

test("behind a proxy that no setting names, cookies are Secure and the admin is told what to set", async ({
  server,
  startServer,
}) => {
  const ann = await new Client(server, "Ann").register();
  const signs: Record<string, string>[] = [
    { "x-forwarded-proto": "https" },
    { forwarded: "for=192.0.2.1;proto=https" },
  ];
  for (const headers of signs) {
    const reply = await new Client(server).post("enter_as_guest", { name: "Bob" }, headers);
    expect(reply.headers.get("set-cookie")).toMatch(/; Secure$/);
  }
  const proxied = { "x-forwarded-for": "192.0.2.1", "x-forwarded-proto": "https", "x-forwarded-host": "mafia.example" };
  const advice = async (admin: Client, headers: Record<string, string>) =>
    (await (await admin.fetch("/admin", { headers })).text()).match(/(?<=<code>)[^<]+/g);
  expect(await advice(ann, proxied)).toEqual(["--trusted-proxy 127.0.0.1", "--public-url https://mafia.example"]);
  expect(await advice(ann, {})).toBeNull();
  expect(server.log.match(/set --[\w-]+/g)).toEqual(["set --trusted-proxy", "set --public-url"]);

  const told = await startServer("--trusted-proxy", "127.0.0.1", "--public-url", "https://mafia.example");
  const admin = await new Client(told, "Ann").register();
  expect(await advice(admin, proxied)).toBeNull();
  expect(await advice(admin, { via: "1.1 proxy" })).toEqual(["X-Forwarded-For"]);
});

for (const signal of ["SIGTERM", "SIGKILL"] as const) {
  test(`after ${signal} it starts on a full disk, serves what it can, and goes on once there is room`, async ({
    server,
  }) => {
    test.skip(process.platform !== "linux", "prlimit is Linux's");
    const city = await City.start(server, { roles });
    await city.host.speak(city.id, "before");
    const timeLeft = async () => (await city.game()).clock.deadline - server.now;
    const before = await timeLeft();
    await server.kill(signal);
    server.launcher = ["prlimit", "--fsize=0:"];
    await server.start(3600);
    expect(await (await city.host.fetch(city.path, HTML)).text()).toContain("before");
    await expect(city.host.speak(city.id, "lost")).rejects.toThrow("problem.disk_full");

    await once(spawn("prlimit", [`--pid=${server.pid}`, "--fsize=unlimited:"]), "exit");
    await city.host.speak(city.id, "after");
    expect(await timeLeft()).toBe(before);
    await server.kill();
    expect(server.log).not.toContain("panicked");
    Object.assign(server, { log: "", launcher: [] });
    await server.start();
    expect(JSON.stringify(await city.host.view(city.id))).toContain("after");
  });
}

test("while PostgreSQL refuses or is silent, pages get a 503, and none does afterwards", async ({ startServer }) => {
  const relay = await new TcpProxy(new URL(await freshDatabase())).open();
  const server = await startServer("--database-url", relay.url);
  const city = await City.start(server, { roles });
  for (const fail of [() => relay.refuse(), () => relay.fallSilent()]) {
    await fail();
    for (const path of ["/", city.path, "/admin", "/profile", "/healthz"]) {
      expect((await city.host.fetch(path, HTML)).status, path).toBe(503);
    }
    await expect(new Client(server, "flo").enterAsGuest()).rejects.toThrow("problem.not_saved");
    await relay.open();
    await expect.poll(async () => (await city.host.fetch("/healthz")).status).toBe(200);
    await city.host.speak(city.id, "back again");
  }
  await server.kill();
  await relay.refuse();
  expect(server.log).toMatch(/cannot read the database.*Connection refused/s);
  server.log = "";
});

test("a game is played through PgBouncer, and one that needs a setting is named with it", async ({ startServer }) => {
  const database = new URL(await freshDatabase());
  const folder = mkdtempSync(join(tmpdir(), "alibi-pool-"));
  chmodSync(folder, 0o777);
  writeFileSync(join(folder, "users"), '"alibi" ""\n');
  const startPooler = async (port: number, setting: string) => {
    const target = `* = host=${decodeURIComponent(database.hostname)} port=5432`;
    const own = [
      `unix_socket_dir = ${folder}`,
      `listen_port = ${port}`,
      "auth_type = trust",
      `auth_file = ${folder}/users`,
    ];
    writeFileSync(join(folder, `${port}.ini`), ["[databases]", target, "[pgbouncer]", ...own, setting, ""].join("\n"));
    const user = process.getuid?.() === 0 ? ["--user", "nobody"] : [];
    const env = { PATH: `${process.env.PATH}:/usr/sbin` };
    const child = spawn("pgbouncer", [...user, join(folder, `${port}.ini`)], {
      env,
      stdio: "ignore",
      timeout: 120_000,
    });
    await expect.poll(() => existsSync(join(folder, `.s.PGSQL.${port}`))).toBe(true);
    return { child, url: `postgres://alibi@${encodeURIComponent(folder)}:${port}${database.pathname}` };
  };
  const plain = await startPooler(6432, "");
  const { err } = await alibi("serve", "--addr", "127.0.0.1:0", "--data-dir", folder, "--database-url", plain.url);
  plain.child.kill();
  const setting = err.match(/add `(.*)` to pgbouncer.ini/)?.[1];
  expect(setting, err).toBeDefined();

  const pooler = await startPooler(6433, `${setting}`);
  try {
    const [one, two] = [
      await startServer("--database-url", pooler.url),
      await startServer("--database-url", pooler.url),
    ];
    const city = await City.start(one, { roles });
    const tap = await new Client(two, "bob", city.residents.bob.cookie).watch(city.id);
    await city.host.speak(city.id, "through the pool");
    await tap.waitForText("through the pool");
    for (const voter of ["ann", "cy", "di"] as const) await city.act(voter, "vote", ["bob"], "citizen");
    await city.endPhase();
    expect((await city.game()).ending?.winner).toBe("town");
    await succeeds("backup", join(folder, "site.backup"), "--database-url", pooler.url);
    await Promise.all([one.kill(), two.kill()]);
  } finally {
    pooler.child.kill();
    rmSync(folder, { recursive: true });
  }
});
