// The replies of server functions and the admin's forms are checked in endpoints.spec.ts, which tries them all.

import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { City, Client, expect, PASSWORD, type Server, test } from "../support";
import { alibi, succeeds } from "../support/command";
import { declarations, promisesIn } from "../support/declared";
import { playLiars } from "../support/liars";
import { Mirror } from "../support/mirror";
import { fieldsOf, keepsPromises } from "../support/promises";

/** A file as somebody wrote it for a release. These are edited only as an upgrade step in the changelog says. */
const written = (name: string) => join(import.meta.dirname, "../interface/files", name);

/** A command, its arguments and flags with their variables and values, and those of the commands below it. */
async function flagsOf(...words: string[]): Promise<string[]> {
  const help = await succeeds(...words, "-h");
  const command = ["alibi", ...words].join(" ");
  const lines = help.split(/^(?= +(?:(?:-\w, )?--\w|[<[][A-Z]))/m).flatMap((text, at) => {
    if (at === 0) return [];
    const [, short, name] = text.match(/^ +(?:(-\w), )?(--[\w-]+)/) ?? [];
    const variable = text.match(/(?<=\[env: )\w+/)?.[0];
    const values = text.match(/(?<=\[possible values: )[^\]]+/)?.[0].split(/,\s+/) ?? [];
    const subject = `${command} ${name ?? `argument ${at}`}`;
    const more = [short, variable && `$${variable}`, ...values.map((value) => `= ${value}`)];
    return [subject, ...more.flatMap((word) => (word ? `${subject} ${word}` : []))];
  });
  const needed = help.match(/^Usage: .*/m)?.[0].match(/ <.*?>(?= |$)/g)?.length ?? 0;
  const below = help.match(/^Commands:\n(.*?)\n\n/ms)?.[1]?.match(/(?<=^ {2})[\w-]+/gm) ?? [];
  const deeper = await Promise.all(below.filter((name) => name !== "help").map((name) => flagsOf(...words, name)));
  return [command, `${command} needs ${needed}`, ...lines, ...deeper.flat()];
}

test("no route, server function, argument, field or variant is gone, and no request needs more", async ({
  startServer,
}) => {
  const { greeting } = await startServer("--list-endpoints");
  const routes = greeting.filter((line) => /^[A-Z]+ \//.test(line)).map((line) => line.replace(/\{\w+\}/g, "{}"));
  keepsPromises("routes", routes);
  const types = promisesIn(declarations());
  const declared = types.flatMap((line) => line.match(/^\S+(?= replies: )/) ?? []).map((path) => `POST ${path}`);
  expect(declared.sort(), "the calls that were read").toEqual(routes.filter((line) => line.includes(" /api/")).sort());
  keepsPromises("types", types);
});

test("each kind of break in a declaration loses a promise, and an addition loses none", () => {
  const source = declarations();
  const lost = (before: string, after: string) => {
    expect(source).toContain(before);
    const kept = new Set(promisesIn(source.replace(before, after)));
    return promisesIn(source).filter((line) => !kept.has(line));
  };
  expect(lost("address: Option<String>)", "email: Option<String>)")).toEqual(["/api/register.address: Option<string>"]);
  expect(lost("fn sign_out()", "fn sign_out(all: bool)")).toEqual(["/api/sign_out needs {}"]);
  expect(lost("pub ties: Ties,", "pub ties: Ties, pub duels: bool,")).toEqual([
    expect.stringMatching(/^Options needs/),
  ]);
  expect(lost("pub fuse: Option<Millis>", "pub fuse: Option<String>")).toEqual(["Pending.fuse: Option<integer>"]);
  expect(lost("pub leading: bool", '#[serde(rename = "top")] pub leading: bool')).toEqual(["Ballot.leading: bool"]);
  expect(lost("    OpenEnvelope,\n", "")).toEqual(['Command "open_envelope"']);
  expect(lost('#[serde(rename_all = "snake_case")]\npub enum Ballots', "pub enum Ballots")).toHaveLength(2);
  expect(() => lost("pub enum Ballots", "#[serde(untagged)]\npub enum Ballots")).toThrow("cannot read");

  expect(lost("fn sign_out()", "fn sign_out(all: Option<bool>)")).toEqual([]);
  expect(lost("pub ties: Ties,", "pub ties: Ties, #[serde(default)] pub duels: bool,")).toEqual([]);
  expect(lost("pub leading: bool,", "pub leading: bool, pub tied: bool,")).toEqual([]);
  expect(lost("    OpenEnvelope,\n", "    OpenEnvelope,\n    Confess,\n")).toEqual([]);
});

test("no command, flag, variable or key of the settings file is gone, and each setting has all three", async () => {
  const file = test.info().outputPath("alibi.toml");
  mkdirSync(test.info().outputPath(), { recursive: true });
  writeFileSync(file, "nonsense = 1");
  const { err } = await alibi("--config", file);
  const keys = err.split("expected one of")[1]?.match(/(?<=`)[\w-]+(?=`)/g) ?? [];
  const flags = await flagsOf();
  keepsPromises("commands", [...flags, ...keys.map((key) => `alibi.toml ${key}`)]);
  const settings = flags.flatMap((line) => line.match(/(?<=^alibi serve --)[\w-]+$/) ?? []);
  for (const name of settings.filter((name) => name !== "help" && name !== "config")) {
    expect(keys).toContain(name);
    expect(flags).toContain(`alibi serve --${name} $ALIBI_${name.toUpperCase().replaceAll("-", "_")}`);
  }
});

test("old scenarios hold, and no field that a command prints as JSON is gone", async () => {
  const printed = async (...args: string[]) => JSON.parse(await succeeds(...args, "--json"));
  const fields = fieldsOf("simulate", await printed("simulate", "--roles", "citizen=2,mafia=1", "--games", "100"));
  for (const file of ["mafia.yml", "werewolf.yml", "undealt.yml", "visits.yml"]) {
    const { feeds, ...run } = await printed("scenario", written(file));
    const results = Object.values<Record<string, { kind: string }[]>>(feeds).flatMap(Object.values).flat();
    const lines = [
      ...fieldsOf("scenario", run),
      ...results.flatMap((it) => fieldsOf(`scenario.feeds.*.*[${it.kind}]`, it)),
    ];
    // These maps have residents' names for keys.
    fields.push(...lines.map((line) => line.replace(/(?<=\.(roles|votes)\.)\w+/, "*")));
  }
  keepsPromises("printed", fields);
});

test("an old pack is read without a warning, and no key or variable that a pack may hold is gone", async ({
  server,
}) => {
  const pack = written("pack.yml");
  expect(await succeeds("pack", "check", pack)).toBe("pirates: usable, listed, falls back to werewolf\n");
  const said = (...args: string[]) => succeeds("pack", "say", pack, ...args);
  expect(await said("result.night.text", "victims=Ann and Bob", "count=2")).toBe("Ann and Bob all went overboard.\n");
  expect(await said("result.lynch.team_mafia", "victim=Ann")).toBe("Ann walks the plank.\n");
  expect(await said("result.lynch.no_victim")).toBe("100% of the crew stay dry.\n");

  const { table } = await (await new Client(server).fetch("/text/default")).json();
  // A key under `ui` goes with its screen, and a pack that still has it loads all the same.
  const lines = Object.entries<string[]>(table.lines).filter(([key]) => !key.startsWith("ui."));
  const variables = (variants: string[]) => variants.join().match(/%\{\w+\}/g) ?? [];
  keepsPromises(
    "keys",
    lines.flatMap(([key, variants]) => [key, ...variables(variants).map((it) => `${key} ${it}`)]),
  );
});

test("no role, parameter, result, metric, or field of a download is gone", async ({ startServer }) => {
  const server = await startServer("--metrics-addr", "127.0.0.1:0");
  const city = await playLiars(server);
  const { Ann, Bob } = city.residents;
  const file = async (client: Client, path: string) => (await client.fetch(path)).text();
  const replay = JSON.parse(await file(Bob, `${city.path}/replay/game.json`));

  type Card = { id: string; team: string; abilities: string[]; params: { id: string }[] };
  const cards = await Ann.call<Card[]>("role_cards");
  const shapes: { kind: string; fields: { name: string; blank: object }[] }[] = replay.story.rulebook.shapes;
  const metrics = await (await fetch(`${server.metricsUrl}/metrics`)).text();
  keepsPromises("names", [
    ...cards.map(({ id, team }) => `role ${id} is ${team}`),
    ...cards.flatMap(({ id, abilities }) => abilities.map((ability) => `role ${id} can ${ability}`)),
    ...cards.flatMap(({ id, params }) => params.map((param) => `role ${id} has ${param.id}`)),
    ...shapes.map(({ kind }) => `result ${kind}`),
    ...shapes.flatMap(({ kind, fields }) => fields.map((it) => `result ${kind}.${it.name}: ${Object.keys(it.blank)}`)),
    ...(metrics.match(/(?<=^# TYPE )alibi_.*/gm) ?? []).map((metric) => `metric ${metric}`),
  ]);

  await Ann.call("save_setup", { id: await Ann.found(), name: "Fridays" });
  const fields = fieldsOf("game.json", replay).filter((line) => /^game\.json\.\w+$/.test(line));
  for (const client of [Ann, Bob])
    fields.push(...fieldsOf("export", JSON.parse(await file(client, "/profile/export"))));
  for (const list of ["users", "cities", "audit", "grants", "mail", "reports"]) {
    const [heading = ""] = (await file(Ann, `/admin/${list}?format=csv`)).split(/\r?\n/);
    fields.push(...heading.split(",").map((column, at) => `${list}.csv column ${at + 1}: ${column}`));
  }
  keepsPromises("downloads", fields);
});

/** Takes each step, and returns the fields of the frames that bob's page got. The list grows with later frames. */
async function follow(city: Pick<City<"bob">, "id" | "residents">, steps: (() => Promise<unknown>)[]) {
  const { bob } = city.residents;
  const [tap, mirror] = [await bob.watch(`${city.id}?build=older`), new Mirror()];
  const fields = tap.frames.flatMap((frame) => fieldsOf("frame", frame));
  tap.socket.on("message", (data) => fields.push(...fieldsOf("frame", JSON.parse(`${data}`))));
  const seen = () => {
    for (const frame of tap.frames.splice(0)) mirror.take(frame);
    return mirror.view;
  };
  for (const step of [async () => {}, ...steps]) {
    await step();
    // Or two steps might share a frame.
    await expect.poll(seen, { intervals: [10, 50, 100] }).toEqual(await bob.view(city.id));
  }
  return { tap, fields };
}

/** The fields of the frames that bring a teammate's pick and request, and the refusal of a word. */
async function behindWords(server: Server): Promise<string[]> {
  const roles = { boss: "mafia", mate: "mafia", cy: "citizen", di: "citizen", ed: "citizen" };
  const city = await City.start(server, { roles });
  for (const name of ["boss", "mate"] as const) {
    await city.takeRole(name, name);
    await city.actWithWord(name, name, "kill", ["cy"]);
  }
  await city.command("mate", { ask_for_word: { word: "sprat" } });
  const tap = await city.host.watch(city.id);
  await tap.give("boss");
  tap.socket.send(JSON.stringify({ word: "x".repeat(65) }));
  await tap.hears("word_too_long");
  return tap.frames.flatMap((frame) => fieldsOf("frame", frame));
}

test("no field of a frame is gone", async ({ server }) => {
  const open = await City.start(server, {
    roles: { owner: "mafia", bob: "citizen", cy: "citizen" },
    options: { covers: false, ballots: "open" },
  });
  const voting = await follow(open, [() => open.act("cy", "vote", ["bob"])]);

  const roles = { ann: "mafia", bob: "detective", cy: "citizen", di: "citizen", ed: "citizen" };
  const city = await City.gather(server, { roles });
  const { ann, bob } = city.residents;
  const { tap, fields } = await follow(city, [
    () => ann.request(city.id, "add_bot"),
    async () => ann.request(city.id, { remove: { name: (await ann.view(city.id)).residents.at(-1)?.name } }),
    async () => {
      const settings = (await ann.view(city.id)).lobby?.settings;
      await ann.request(city.id, { configure: { ...settings, name: "Haven" } });
    },
    () => city.start(),
    () => city.command("bob", "open_envelope"),
    () => city.command("bob", { close_envelope: { play: true, word: null } }),
    () => ann.speak(city.id, "It was cy"),
    () => city.act("bob", "vote", ["cy"]),
    () => city.ready("bob"),
    () => city.endPhase(),
    () => city.act("bob", "investigate", ["ann"]),
    () => city.act("ann", "kill", ["di"]),
    () => city.endPhase(),
    () => city.act("bob", "vote", ["ann"]),
    () => city.endPhase(),
  ]);
  await open.host.submit("/admin/site", { do: "announce", text: "Closing at six" });
  await tap.hears("Closing at six");
  await bob.call("sign_out");
  await tap.hears("signed_out");
  await expect.poll(() => voting.tap.beats, { intervals: [100] }).toBeGreaterThan(0);
  keepsPromises("frames", [...fields, ...voting.fields, ...(await behindWords(server))]);
});

test("the example of docs/protocol.md plays a seat to the end, as a guest or signed in", async ({ server }) => {
  const ann = await new Client(server, "ann").register();
  const id = await ann.found({ city: { name: "Harbour", preset: "mafia" } });
  const { code } = (await ann.view(id)).header;
  const signal = AbortSignal.timeout(120_000);
  const play = (name: string, env = {}) => {
    const args = ["--import", "tsx", "examples/play.ts", server.url, code, name];
    return promisify(execFile)(process.execPath, args, { cwd: join(import.meta.dirname, ".."), env, signal });
  };
  const games = [play("ann", { PASSWORD }), play("bob"), play("cy")];
  await expect.poll(async () => (await ann.view(id)).residents.length).toBe(3);
  // The others vote for the first seat.
  await server.stack({ ann: "mafia" });
  await ann.request(id, "start");
  for (const { stdout, stderr } of await Promise.all(games)) {
    expect([stdout, stderr]).toEqual([expect.stringMatching(/"ability":"vote".*Winner: town\n$/s), ""]);
  }
});
