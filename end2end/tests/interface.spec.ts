// The replies of server functions are checked in endpoints.spec.ts, which calls them all.

import { execFile, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { City, Client, expect, PASSWORD, test } from "../support";
import { Mirror } from "../support/mirror";
import { fieldsOf, keepsPromises } from "../support/promises";
import { BINARY } from "../support/server";

const alibi = (...args: string[]) => spawnSync(BINARY, args, { encoding: "utf8", env: {} });

function write(name: string, text: string): string {
  mkdirSync(test.info().outputPath(), { recursive: true });
  writeFileSync(test.info().outputPath(name), text);
  return test.info().outputPath(name);
}

/** A command, its flags and their variables, and those of the commands below it. */
function flagsOf(...words: string[]): string[] {
  const help = alibi(...words, "-h").stdout;
  const command = ["alibi", ...words].join(" ");
  const flags = help.split(/^(?= +(?:-\w, )?--\w)/m).slice(1);
  const lines = flags.flatMap((text) => {
    const [flag, variable] = [text.match(/--[\w-]+/), text.match(/(?<=\[env: )\w+/)];
    return [`${command} ${flag}`, ...(variable ? [`${command} ${flag} $${variable}`] : [])];
  });
  const below = help.match(/^Commands:\n(.*?)\n\n/ms)?.[1]?.match(/(?<=^ {2})[\w-]+/gm) ?? [];
  return [command, ...lines, ...below.filter((name) => name !== "help").flatMap((name) => flagsOf(...words, name))];
}

test("no route or server function is gone", async ({ startServer }) => {
  const { greeting } = await startServer("--list-endpoints");
  const routes = greeting.filter((line) => /^[A-Z]+ \//.test(line)).map((line) => line.replace(/\{\w+\}/g, "{}"));
  keepsPromises("routes", routes);
});

test("no command, flag, variable or key of the settings file is gone, and each setting has all three", () => {
  const complaint = alibi("--config", write("alibi.toml", "nonsense = 1")).stderr;
  const keys = complaint.split("expected one of")[1]?.match(/(?<=`)[\w-]+(?=`)/g) ?? [];
  const flags = flagsOf();
  keepsPromises("commands", [...flags, ...keys.map((key) => `alibi.toml ${key}`)]);
  const settings = flags.flatMap((line) => line.match(/(?<=^alibi serve --)[\w-]+$/) ?? []);
  for (const name of settings.filter((name) => name !== "help" && name !== "config")) {
    expect(keys).toContain(name);
    expect(flags).toContain(`alibi serve --${name} $ALIBI_${name.toUpperCase().replaceAll("-", "_")}`);
  }
});

test("no field that a command prints as JSON is gone", () => {
  const scenario = write(
    "game.yml",
    `rules: mafia
options: {first_phase: night}
seats: {ann: doctor, bob: mafia, cy: detective, di: citizen, ed: citizen}
steps:
  - {seat: bob, do: kill, target: di}
  - {seat: ann, do: protect, target: ed}
  - {seat: cy, do: investigate, target: bob}
  - dawn
  - {seat: di, do: vote, target: bob}
  - {seat: cy, do: vote, target: bob}
  - dusk`,
  );
  const printed = (...args: string[]) => JSON.parse(alibi(...args, "--json").stdout);
  keepsPromises("printed", [
    ...fieldsOf("scenario", printed("scenario", scenario)).map((line) =>
      line.replace(/(?<=(feeds|roles))(\.\w+){1,2}/, (keys) => keys.replace(/\w+/g, "*")),
    ),
    ...fieldsOf("simulate", printed("simulate", "--roles", "citizen=2,mafia=1", "--games", "100")),
  ]);
});

/** Takes each step, and returns the fields of the frames that bob's page got. The list grows with later frames. */
async function follow(city: City<"bob">, steps: (() => Promise<unknown>)[]) {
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
  keepsPromises("frames", [...fields, ...voting.fields]);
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
