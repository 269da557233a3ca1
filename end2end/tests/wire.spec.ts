import { City, type Entry, expect, type Tap, test } from "../support";

const roles = { ann: "detective", bob: "mafia", cy: "citizen", di: "citizen", ed: "citizen" };
/** One learns the truth, one is told a tale, and one forges. */
const holders = ["ann", "bob", "cy"] as const;

/** Every path to a value, with the value's type in its place. */
function fieldsOf(value: unknown, path = ""): string[] {
  if (value === null || typeof value !== "object") return [`${path}: ${value === null ? "null" : typeof value}`];
  const step = (key: string) => (Array.isArray(value) ? `${path}[]` : `${path}.${key}`);
  return [...new Set(Object.entries(value).flatMap(([key, inner]) => fieldsOf(inner, step(key))))];
}

const isInvestigation = (entry: Entry) => entry.kind === "investigation";

/** The change to the feed that brought the investigation. */
async function delivery(tap: Tap) {
  await expect.poll(() => deliveries(tap)).toHaveLength(1);
  return deliveries(tap)[0];
}

function deliveries(tap: Tap) {
  const changes = tap.frames.flatMap((frame) => frame.changes?.changes ?? []);
  const splices = changes.flatMap((change) => ("feed" in change ? [change.feed] : []));
  return splices
    .map((splice) => ({ ...splice, insert: splice.insert.filter(isInvestigation) }))
    .filter((splice) => splice.insert.length > 0);
}

test("a true, a made-up and a forged result have the same fields in replies and frames", async ({ server }) => {
  const city = await City.start(server, { roles, options: { first_phase: "night" } });
  const { id, residents } = city;
  for (const name of holders) await city.assume(name, "detective");
  const taps = await Promise.all(holders.map((name) => residents[name].watch(id)));

  const acknowledgement = async (name: (typeof holders)[number], command: unknown) => {
    const reply = await residents[name].post("command", { id, command });
    return [reply.status, [...reply.headers].filter(([header]) => header !== "date"), await reply.text()];
  };
  const act = { act: { turn: 0, role: "detective", ability: "investigate", choice: { targets: [4] } } };
  const valid = await acknowledgement("ann", act);
  expect(valid[0]).toBe(200);
  expect(await acknowledgement("bob", act)).toEqual(valid);
  await city.endPhase();
  await server.advance(17);
  const entry = { turn: 1, kind: "investigation", fields: { mafia: { flag: false }, target: { seat: 4 } } };
  expect(await acknowledgement("cy", { forge: { role: "detective", forgery: { add: entry } } })).toEqual(valid);

  const views = await Promise.all(holders.map((name) => residents[name].view(id)));
  for (const view of views) {
    expect(view.game?.feed.filter(isInvestigation).map((found) => fieldsOf(found))).toEqual([fieldsOf(entry)]);
    expect(view.game?.feed.map((found) => found.kind)).toEqual(views[0]?.game?.feed.map((found) => found.kind));
    expect(fieldsOf(view)).toEqual(fieldsOf(views[0]));
  }
  expect(JSON.stringify(views[2]?.game?.feed)).toBe(JSON.stringify(views[0]?.game?.feed));
  for (const tap of taps) {
    expect(fieldsOf(await delivery(tap))).toEqual(fieldsOf({ at: 0, remove: 0, insert: [entry] }));
    // A frame's number counts this socket's frames, and nothing else.
    const numbers = tap.frames.flatMap((frame) => frame.changes?.n ?? []);
    expect(numbers).toEqual(numbers.map((_, index) => index + 1));
  }
});

test("a true result that is deleted and forged anew leaves no count or date behind", async ({ server }) => {
  const city = await City.start(server, { roles, options: { first_phase: "night" } });
  const { ann } = city.residents;
  await city.assume("ann", "detective");
  await city.act("ann", "investigate", ["bob"]);
  await city.endPhase();
  const sent = async () => JSON.stringify([await ann.view(city.id), (await ann.watch(city.id)).frames[0]?.fresh?.view]);
  const forge = (forgery: unknown) => city.command("ann", { forge: { role: "detective", forgery } });

  const untouched = await sent();
  const entry = (await city.game("ann")).feed.find(isInvestigation);
  await server.advance(41);
  await forge({ delete: entry });
  expect(await sent()).not.toBe(untouched);
  await server.advance(13);
  await forge({ add: entry });
  expect(await sent()).toBe(untouched);
});
