// A phone on which no cover tool was ever used proves nothing, and still holds the truth.

import { City, type Entry, expect, test } from "../support";
import { Screen } from "../support/screen";

const roles = {
  Ann: "citizen",
  Bob: "mafia",
  Cy: "detective",
  Di: "mafia",
  Ed: "teller",
  Flo: "doctor",
  Gus: "citizen",
  Hal: "citizen",
  Ida: "citizen",
  Jo: "citizen",
  Kim: "citizen",
  Lou: "citizen",
};
type Name = keyof typeof roles;
const NAMES = Object.keys(roles) as Name[];
const MAFIOSI = 2;

/** Everybody else votes for the lynched. The Detective skips the second night. */
const DAYS: { lynched: Name; dissent: Name; killed: Name; asked?: Name }[] = [
  { lynched: "Gus", dissent: "Ann", killed: "Hal", asked: "Di" },
  { lynched: "Ida", dissent: "Di", killed: "Jo" },
  { lynched: "Kim", dissent: "Di", killed: "Lou", asked: "Ann" },
];

/** Turn 0 is Day 1, and a result belongs to the turn that it opens. */
const dayOf = ({ turn }: Entry) => Math.floor((turn - 1) / 2);
const deadBefore = (day: number) => DAYS.slice(0, day).flatMap(({ lynched, killed }) => [lynched, killed]);
const field = <T>(entry: Entry, name: string) => Object.values(entry.fields[name] as object)[0] as T;
const target = (entry: Entry) => NAMES[field<number>(entry, "target")];

/** For each role, what anybody who knows the public news would check in the results on `holder`'s phone. */
const BELIEVABLE: Record<string, (results: Entry[], holder: Name) => void> = {
  Citizen: (results) => expect(results).toEqual([]),
  Mafia: (results) => expect(results).toEqual([]),

  Detective(results, holder) {
    expect(results.length).toBeGreaterThanOrEqual(2);
    expect(new Set(results.map(dayOf)).size, "one a night").toBe(results.length);
    const named = (mafia: boolean) => new Set(results.filter((it) => field(it, "mafia") === mafia).map(target));
    for (const entry of results) expect(entry).toMatchObject({ kind: "investigation", turn: 2 * dayOf(entry) + 2 });
    expect(results.map(target)).not.toContain(holder);
    expect([...named(true)].filter((name) => named(false).has(name))).toEqual([]);
    const deadMafia = deadBefore(DAYS.length).filter((name) => named(true).has(name));
    expect(deadMafia.length, "the game is still running").toBeLessThan(MAFIOSI);
    expect(named(true).size).toBeLessThanOrEqual(MAFIOSI);
  },

  Doctor(results, holder) {
    expect(results.length).toBeGreaterThanOrEqual(2);
    expect(new Set(results.map(dayOf)).size, "one a night").toBe(results.length);
    for (const entry of results) {
      expect(entry).toMatchObject({ kind: "protection", turn: 2 * dayOf(entry) + 2 });
      expect([holder, ...deadBefore(dayOf(entry) + 1)], "alive through that night").not.toContain(target(entry));
      expect(field(entry, "saved"), "the one attack of each night killed").toBe(false);
    }
  },

  Teller(results) {
    expect(results.map(({ kind, turn }) => `${kind} ${turn}`)).toEqual(["tally 1", "tally 3", "tally 5"]);
    for (const [day, entry] of results.entries()) {
      const votes = field<[number, number][]>(entry, "votes").sort((one, other) => other[1] - one[1]);
      const [[leader, most] = [-1, 0], [, second] = [-1, 0]] = votes;
      expect(NAMES[leader]).toBe(DAYS[day]?.lynched);
      expect(most).toBeGreaterThan(second);
      expect(votes.reduce((sum, [, count]) => sum + count, 0)).toBeLessThanOrEqual(NAMES.length - 2 * day);
      for (const [seat] of votes) expect(deadBefore(day)).not.toContain(NAMES[seat]);
    }
  },
};

test("after three untouched days each phone shows every role believably, and its own truly", async ({
  server,
  browse,
}) => {
  test.slow();
  const city = await City.start(server, { roles });
  const phones: Screen[] = [];
  for (const name of ["Cy", "Ed", "Bob"] as const) {
    const screen = new Screen(await browse(city.residents[name], city.path));
    await screen.takeRole();
    phones.push(screen);
  }
  const [detective, teller, mafioso] = phones as [Screen, Screen, Screen];

  for (const [day, { lynched, dissent, killed, asked }] of DAYS.entries()) {
    for (const screen of phones) {
      await expect(screen.phase).toHaveText(`Day ${day + 1}`);
      await screen.choose(screen === detective ? dissent : lynched);
    }
    const others = (await city.who("alive")).filter((name) => !["Cy", "Ed", "Bob"].includes(name));
    for (const name of others) await city.act(name, "vote", name === lynched ? "abstain" : [lynched]);
    await city.endPhase();
    for (const screen of phones) await expect(screen.phase).toHaveText(`Night ${day + 1}`);
    if (asked) await detective.choose(asked);
    await mafioso.kill(killed);
    await city.act("Di", "kill", [killed]);
    await city.act("Flo", "protect", ["Ann"]);
    await city.endPhase();
  }

  const news = (await city.game()).feed;
  expect(news).toHaveLength(2 * DAYS.length);
  const isPublic = (entry: Entry) => news.some(({ kind }) => kind === entry.kind);
  const secrets = (screen: Screen) =>
    screen.feed.getByRole("listitem").filter({ hasText: "only you" }).locator("p:not(.note)");
  for (const screen of phones) {
    const holder = screen.player.name as Name;
    await screen.button("Show another role").click();
    await expect(screen.dialog.locator(".serif")).toHaveCount(Object.keys(BELIEVABLE).length);
    await screen.finish("Close");
    for (const [role, check] of Object.entries(BELIEVABLE)) {
      await test.step(`${holder} as ${role}`, async () => {
        await screen.switchTo(role);
        const { feed, hand } = await city.game(holder);
        const results = feed.filter((entry) => !isPublic(entry));
        expect(feed.filter(isPublic)).toEqual(news);
        check(results, holder);
        if (role === "Mafia") {
          const team = hand?.team?.map((seat) => NAMES[seat] ?? "") ?? [];
          await screen.hold(() => expect(screen.team).toHaveText(team));
          expect(team).toContain(holder);
          expect(hand?.team).toHaveLength(MAFIOSI);
        }
        await screen.tab("Feed");
        await screen.hold(() => expect(secrets(screen)).toHaveCount(results.length));
      });
    }
  }

  await detective.switchTo("Detective");
  await teller.switchTo("Teller");
  for (const screen of [detective, teller]) await screen.tab("Feed");
  await detective.hold(() => expect(secrets(detective)).toHaveText(["Ann is not mafia.", "Di is mafia."]));
  await teller.hold(() =>
    expect(secrets(teller)).toHaveText([
      "The votes fell like this: Di (1) and Kim (6).",
      "The votes fell like this: Di (1) and Ida (8).",
      "The votes fell like this: Ann (1) and Gus (10).",
    ]),
  );
  await mafioso.switchTo("Mafia");
  await mafioso.hold(() => expect(mafioso.team).toHaveText(["Bob", "Di"]));

  for (const name of ["Bob", "Di"] as const) await city.command(name, "resign");
  expect((await city.game()).ending?.forgeries).toEqual([]);
});
