import { test as base, City, Client, expect, type SocketRecorder } from "../support";
import { Cluster } from "../support/cluster";
import { freshDatabase, Postgres } from "../support/postgres";
import { ViewReplica } from "../support/view-replica";

const roles = { ann: "detective", bob: "mafia", cy: "doctor", di: "citizen", ed: "citizen" };
const names = Object.keys(roles) as (keyof typeof roles)[];

const test = base.extend<{ cluster: Cluster }>({
  cluster: async ({ startServer }, use) => {
    const flags = ["--database-url", await freshDatabase(), "--public-url", "http://127.0.0.1"];
    const cluster = await new Cluster(await Promise.all([startServer(...flags), startServer(...flags)])).start();
    await use(cluster);
    await cluster.dispose();
  },
});

function shown(tap: SocketRecorder) {
  const mirror = new ViewReplica();
  for (const frame of tap.frames) mirror.take(structuredClone(frame));
  return mirror.view;
}

test("two nodes share a city, one is killed in mid-night, and the game goes on", async ({ cluster, browse }) => {
  const city = await City.start(cluster, { roles, options: { first_phase: "night" } });
  const ann = await browse(city.residents.ann, city.path);
  const sockets = () => cluster.nodes.map((node) => cluster.served.get(node)?.socket ?? 0);
  await expect.poll(sockets).toEqual([1, 0]);
  const taps = new Map<Client, SocketRecorder>();
  for (const name of names.slice(1)) taps.set(city.residents[name], await city.residents[name].watch(city.id));
  expect(sockets(), "the players are split").toEqual([3, 2]);
  const allAgree = async () => {
    for (const [client, tap] of taps) {
      const view = await client.view(city.id);
      await expect.poll(() => shown(tap), { message: client.name, intervals: [20, 100] }).toEqual(view);
    }
  };

  await Promise.all([city.assume("ann", "detective"), city.assume("bob", "mafia"), city.assume("cy", "doctor")]);
  await cluster.advance(30);
  const { clock } = await city.game();
  await Promise.all([city.act("ann", "investigate", ["bob"]), city.act("cy", "protect", ["ann"])]);
  await allAgree();
  await city.act("bob", "kill", ["di"]);
  const [lost] = cluster.nodes;
  if (!lost) throw new Error("There is no node.");
  await cluster.lose(lost);

  await expect.poll(() => [...taps.values()].filter((tap) => tap.closed).length).toBe(2);
  for (const [client, tap] of taps) if (tap.closed) taps.set(client, await client.watch(city.id));
  await cluster.advance(30);
  await cluster.regain(lost);
  expect((await city.game()).clock, "one node being down is no outage").toEqual(clock);

  await city.endPhase();
  const morning = await city.game("ann");
  expect(morning.alive).toEqual([true, true, true, false, true]);
  expect(morning.feed.map((entry) => entry.kind).sort(), "dawn came once").toEqual(["investigation", "night"]);
  await Promise.all(
    (["ann", "cy", "ed"] as const).map(async (voter) => {
      await city.residents[voter].speak(city.id, `${voter} suspects bob`);
      await city.act(voter, "vote", ["bob"]);
    }),
  );
  await allAgree();
  await city.endPhase();
  expect((await city.game()).ending?.winner).toBe("town");
  await allAgree();
  await expect(ann.page.getByRole("heading", { name: /town wins/i })).toBeVisible();
});

test("the Super Admin finds a damaged city, and brings it back once it is mended", async ({ startServer }) => {
  const postgres = await Postgres.start();
  const url = await postgres.database();
  const server = await startServer("--database-url", url);
  const city = await City.start(server, { roles });
  const read = async (path: string) => (await city.host.fetch(path)).text();
  await postgres.sql(url, "UPDATE snapshots SET state = 'x' || state");
  await server.advance(61);

  const refused = await new Client(server).post("city_view", { id: city.id });
  expect([refused.status, (await refused.json()).message.key]).toEqual([500, "problem.city_damaged"]);
  await (await city.host.watch(city.id)).waitForText("problem.city_damaged");
  const screen = await city.host.fetch(city.path);
  expect([screen.status, await screen.text()]).toEqual([
    500,
    expect.stringMatching(/<p class="lede">.*game is damaged/),
  ]);
  expect(await read("/admin")).toContain("Damaged cities");
  expect(await read("/admin/cities?stage=damaged")).toContain("Harbour");
  const page = `/admin/cities/${city.id}`;
  expect(await read(page)).toContain("Try to load it again");
  expect(await (await city.host.submit(page, { do: "retry" })).text()).toContain("is damaged still");

  await postgres.sql(url, "UPDATE snapshots SET state = substr(state, 2)");
  expect((await city.host.submit(page, { do: "retry" })).status).toBe(303);
  await city.act("ann", "vote", ["bob"], "citizen");
  expect(await read("/admin")).not.toContain("Damaged cities");
  await server.kill();
  await postgres.dispose();
  expect(server.log).toContain("a city is damaged");
  server.log = server.log.replace(/.*(a city is damaged|has the wrong form).*/g, "");
});
