// The show: what a TV stages and says aloud, and the host's phone in its place.

import type { Page } from "@playwright/test";
import { City, expect, type Player, test } from "../support";
import { CLASSIC_12 as roles } from "../support/classic";
import { expectFlawless } from "../support/flaws";
import { pick } from "../support/night";
import { Screen } from "../support/screen";
import { Listener, VOICES } from "../support/voice";

type Name = keyof typeof roles;
const SIX = { Ann: "citizen", Bob: "mafia", Cy: "seer", Di: "citizen", Ed: "citizen", Flo: "citizen" };
const TV = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

const LESSON = [
  "Everybody gets a secret role. It is on your phone. Show nobody.",
  "The wolves hide among you. They know each other. You must guess.",
  "By night, they pick a victim. Other roles use their powers in secret.",
  "By day, you talk. Accuse, defend yourself, and lie if you must.",
  "Then you vote somebody out. The dead may watch, but not speak.",
  "Find them all, and the village wins. Take too long, and they do.",
] as const;
const NIGHT = "Night falls. Everybody picks on their phone, in silence.";
const WINDOW = "Dawn is near. Everybody, look at your phone once more.";
const AIM = "One last breath. Whoever has just died may aim a last shot on their phone.";
const TALK = "Who is lying? Phones down. Talk it over.";
const NOMINATIONS = "Whom do you accuse? Name a suspect on your phone. Whoever is named most stands trial.";

const list = (page: Page, name: string) => page.getByRole("list", { name, exact: true }).getByRole("listitem");
const resident = (page: Page, name: string) => list(page, "Residents").filter({ hasText: name });
const switchOn = (page: Page, name = "Voice and music") => page.getByRole("button", { name }).click();

async function listen(player: Player, path: string, voice?: Parameters<typeof Listener.of>[1]): Promise<Listener> {
  const listener = await Listener.of(player.page, voice);
  await player.goto(path);
  return listener;
}

test("twelve seats and a TV play classic-12 in one room, and every line is spoken in its turn", async ({
  server,
  browse,
}) => {
  test.setTimeout(280_000);
  const city = await City.gather(server, { roles, preset: "werewolf", oneRoom: true });
  await city.host.call("use_setup", { id: city.id, code: "classic-12" });
  const tv = await listen(await browse("TV", undefined, TV), `${city.path}/table`);
  const { page } = tv;
  const [headline, card] = [page.locator(".tv-headline"), page.locator(".tv-spotlight .playing-card")];
  const next = async (...lines: (string | RegExp)[]) => {
    await city.endPhase();
    await tv.hears(...lines);
  };
  const hunt = async (victim: Name) => {
    for (const name of await city.who("alive")) if (roles[name] === "mafia") await pick(city, name, victim);
    await next(WINDOW);
  };
  const vote = async (voters: Name[], on: Name[] | "abstain") => {
    for (const voter of voters) await city.act(voter, "vote", on);
  };
  const trial = (name: Name) => [
    new RegExp(`${name}.*trial`),
    `${name} is on trial. Defend yourself, ${name}. Everybody else listens.`,
  ];
  const verdict = (name: Name) => `Is ${name} guilty? Vote on your phone: guilty or not guilty.`;
  const lastWords = (name: Name) => `${name} is found guilty. Your last words, ${name}.`;

  await test.step("the lobby teaches the game, after one tap", async () => {
    await expect(list(page, "Roles in play")).toHaveCount(6);
    await expect(list(page, "Roles in play").filter({ hasText: /Wolf\b/ })).toContainText("×3");
    await expectFlawless(page);
    expect(await tv.spoken()).toEqual([]);
    await switchOn(page);
    await tv.hears(...LESSON);
    await tv.silence();
  });

  await test.step("the night's death: the name, a pause, the card", async () => {
    await city.start();
    await tv.hears(NIGHT);
    await expect(page.locator(".tv-square .avatar.asleep")).toHaveCount(12);
    await hunt("Ivy");
    await next("The village wakes.", /Ivy/, "And who was Ivy?");
    await tv.meanwhile(async () => {
      await expect(page.locator(".tv-title")).toHaveText("Ivy…");
      await expect(card).toHaveText("");
      await expect(page.locator(".tv-middle")).toHaveCSS("opacity", "0");
    });
    await tv.hears(/Ivy.*Villager/);
    await tv.meanwhile(async () => {
      await expect(page.locator(".tv-title")).toHaveText("Ivy was a Villager.");
      await expect(card).toContainText("Villager");
      await expect(page.locator(".tv-subtitle")).toHaveText((await tv.spoken()).at(-1)?.text ?? "");
    });
    await tv.hears(AIM);
    await city.endPhase();
    await next(TALK);
    await expect(headline).toHaveText("Ivy is dead.");
    await expect(list(page, "Graveyard")).toHaveText(["Ivy Villager"]);
  });

  await test.step("the day: nominations as arrows, a defence, the vote and last words", async () => {
    await next(NOMINATIONS);
    await vote(["Ed", "Flo", "Hal"], ["Bob"]);
    await vote(["Bob"], ["Ed"]);
    await expect(page.locator(".tv-shaft")).toHaveCount(4);
    await expect(page.locator(".leading .tv-shaft")).toHaveCount(3);
    await expect(resident(page, "Bob").locator(".tv-votes")).toHaveText("3");
    await expect(list(page, "Residents").filter({ has: page.locator(".afraid") })).toHaveText([/Bob/]);
    await expect(page.getByRole("region", { name: "Running count" }).getByRole("listitem")).toHaveText([
      "Bob: Ed, Flo and Hal · 3 votes, leading",
      "Ed: Bob · 1 vote",
    ]);
    await expectFlawless(page);
    await next(...trial("Bob"));
    await next(verdict("Bob"));
    await vote(["Ed", "Flo", "Hal"], ["Bob"]);
    await vote(["Cy"], "abstain");
    await expect(page.locator(".tv-scales p")).toHaveText([/3\s*Guilty/, /1\s*Not guilty/]);
    await next(lastWords("Bob"));
    await next("The village has decided. It is Bob.", /Bob.*Wolf/);
    await expect(page.locator(".tv-title")).toHaveText("Bob was a Wolf.");
    await tv.hears(AIM);
    await next(NIGHT);
    await expect(headline).toHaveText("Bob was a Wolf.");
  });

  await test.step("the Hunter takes a wolf along", async () => {
    await hunt("Gus");
    await next("The village wakes.", /Gus/, "And who was Gus?", /Gus.*Hunter/, AIM);
    const aim = (await city.game("Gus")).hand?.prompts.find(({ trigger }) => trigger === "death");
    await city.act("Gus", aim?.ability ?? "", ["Cy"]);
    await next("All eyes turn to Cy.", /Cy.*Wolf/, AIM);
    await city.endPhase();
    await next(TALK);
    await expect(list(page, "Graveyard")).toHaveText(["Ivy Villager", "Bob Wolf", "Gus Hunter", "Cy Wolf"]);
  });

  await test.step("the last wolf hangs: the winners, the cast, the awards and the evening's score", async () => {
    await next(NOMINATIONS);
    await vote(["Ed", "Flo"], ["Di"]);
    await next(...trial("Di"));
    await next(verdict("Di"));
    await vote(["Ed", "Flo"], ["Di"]);
    await next(lastWords("Di"));
    await next("The village has decided. It is Di.", /Di.*Wolf/, AIM);
    await next(/village/);
    await expect(page.locator(".tv-title")).toHaveText("The village wins");
    await tv.hears("Here is who everybody was.");
    await expect(page.locator(".tv-spotlight .card-name")).toHaveCount(12);
    const awards = await city.host.call<unknown[]>("ending_awards", { id: city.id });
    expect(awards.length).toBeGreaterThan(0);
    await tv.hears(...awards.map(() => /^[A-Z][\w -]+: \w+.*\. .+\.$/));
    await tv.hears("That is the game. The host can start the next one on their phone.");
    await expect(list(page, "Awards")).toHaveCount(awards.length);
    await expect(list(page, "Losers")).toHaveText([/Bob\s+Wolf/, /Cy\s+Wolf/, /Di\s+Wolf/]);
    await expect(page.locator(".evening")).toBeInViewport();
    await tv.silence();
    await expectFlawless(page);
  });

  const spoken = await tv.spoken();
  expect(spoken.filter(({ overlapped }) => overlapped)).toEqual([]);
  expect(new Set(spoken.map(({ voice }) => voice))).toEqual(new Set(["Daniel"]));
  const prompts = /phone|Phones down|Defend yourself|last words/;
  expect(
    spoken.filter(({ cutOff, text }) => cutOff && !prompts.test(text)),
    "news is never cut off",
  ).toEqual([]);
});

test("a voice that never ends is cut off, the host and the TV can skip, and a reload replays nothing", async ({
  server,
  browse,
}) => {
  test.slow();
  const options = { night_reveal: "role" };
  const city = await City.gather(server, { roles: SIX, preset: "werewolf", oneRoom: true, options });
  const player = await browse("TV", undefined, TV);
  const tv = await listen(player, `${city.path}/table`, { stuck: true });
  await switchOn(tv.page);
  await tv.hears(LESSON[0], LESSON[1]);
  await tv.page.getByRole("button", { name: "Skip the lesson" }).click();
  await expect(tv.page.getByRole("button", { name: /^Skip/ })).toBeHidden();

  await city.start();
  await tv.hears(NIGHT);
  await pick(city, "Bob", "Di");
  await city.endPhase();
  await tv.hears("The village wakes.", /Di/);
  await tv.meanwhile(async () => {
    await city.host.request(city.id, { remote: "skip_line" });
    await expect(tv.page.locator(".tv-subtitle")).toHaveText("And who was Di?");
    await tv.page.getByRole("button", { name: "Skip the line" }).click();
    await expect(tv.page.locator(".tv-title")).toHaveText("Di was a Villager.");
  });
  await tv.hears("And who was Di?", /Di.*Villager/);
  await tv.silence();
  expect((await tv.spoken()).filter(({ overlapped, cutOff }) => overlapped || !cutOff)).toEqual([]);

  await city.endPhase();
  await player.reload();
  await switchOn(tv.page);
  await expect(tv.page.locator(".tv-headline")).toHaveText("Di is dead.");
  await expect(tv.page.locator(".tv-spotlight")).toHaveCount(0);
  await tv.silence();
  expect((await tv.spoken()).map(({ text }) => text)).toEqual([TALK]);
});

test("with only a remote voice nothing is spoken, and the subtitles carry the game", async ({ server, browse }) => {
  const city = await City.start(server, { roles: SIX, preset: "werewolf", oneRoom: true });
  const player = await browse("TV", undefined, { ...TV, reducedMotion: "reduce" });
  const tv = await listen(player, `${city.path}/table`, { voices: VOICES.slice(0, 2) });
  const { page } = tv;
  await page.evaluate(() => {
    const moved = () => document.documentElement.setAttribute("data-moved", "");
    for (const type of ["animationstart", "transitionrun"]) addEventListener(type, moved);
  });
  await switchOn(page);
  await expect(page.getByText("This device has no voice of its own for this language.")).toBeVisible();
  const subtitle = (line: RegExp) =>
    tv.until(async () => line.test(await page.locator(".tv-subtitle").innerText()), `the subtitle ${line}`);
  await pick(city, "Bob", "Di");
  await city.endPhase();
  await subtitle(/^The village wakes\.$/);
  await subtitle(/Di/);
  await city.endPhase();
  await subtitle(/Talk it over\.$/);
  expect(await tv.spoken()).toEqual([]);
  await expect(page.locator("html")).not.toHaveAttribute("data-moved");
});

test("a TV speaks the city's language, whatever its browser's is", async ({ server, browse }) => {
  const city = await City.start(server, { roles: SIX, preset: "werewolf", oneRoom: true, pack: "de-werwolf" });
  const tv = await listen(await browse("TV", undefined, TV), `${city.path}/table`);
  await switchOn(tv.page, "Stimme und Musik");
  await tv.hears(/^Die Nacht bricht herein\./);
  expect(await tv.spoken()).toMatchObject([{ voice: "Hedda" }]);
  await expect(tv.page.locator(".tv")).toHaveAttribute("lang", "de");
});

test("the night sounds the same whatever anybody picks", async ({ server, browse }) => {
  const city = await City.start(server, { roles: SIX, preset: "werewolf", oneRoom: true });
  const player = await browse("TV", undefined, TV);
  await player.page.addInitScript(() => {
    const notes: number[] = [];
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value) notes.push(value);
      return setValueAtTime.call(this, value, time);
    };
    Object.defineProperty(window, "notes", { value: notes });
  });
  const tv = await listen(player, `${city.path}/table`);
  const notes = (): Promise<number[]> => tv.page.evaluate(() => Reflect.get(window, "notes"));
  const night = async (meanwhile: () => Promise<void>) => {
    await switchOn(tv.page);
    await meanwhile();
    await tv.until(async () => (await notes()).length >= 50, "three bars");
    const played = (await notes()).slice(0, 50);
    await player.reload();
    return played;
  };
  const quiet = await night(async () => {});
  const busy = await night(async () => {
    await pick(city, "Bob", "Di");
    await pick(city, "Cy", "Bob");
  });
  expect(busy).toEqual(quiet);
});

test("the host's phone narrates the true news, whatever it has forged, and no other phone loads the narrator", async ({
  server,
  browse,
}) => {
  const city = await City.start(server, { roles: SIX, preset: "werewolf", oneRoom: true, options: { covers: true } });
  for (const name of ["Ann", "Cy"] as const) await city.takeRole(name);
  const cy = await browse(city.residents.Cy, city.path, PHONE);
  await expect(cy.page.locator("[data-bundle=table], .narrator-switch")).toHaveCount(0);
  await cy.page.close();
  const ann = await listen(await browse(city.host, undefined, PHONE), city.path);
  await switchOn(ann.page, "Narrate on this phone");
  await ann.hears(NIGHT);
  await pick(city, "Bob", "Di");
  await city.endPhase();
  await ann.hears("The village wakes.", /Di/);
  await ann.silence();

  const { clock } = await city.game();
  const entry = { turn: clock.turn, kind: "departure", fields: { seat: { seat: await city.seat("Ed") } } };
  await city.command("Ann", { forge: { role: "citizen", forgery: { add: entry } } });
  await expect.poll(async () => (await city.game("Ann")).feed).toContainEqual(entry);
  await city.endPhase();
  await ann.hears(TALK);
  await expectFlawless(ann.page);
});

test("a phone stages a verdict in a strip that lets a tap through", async ({ server, browse }) => {
  const options = { first_phase: "day", reveal: "role" };
  const city = await City.start(server, { roles: SIX, preset: "werewolf", options });
  await city.takeRole("Cy");
  const player = await browse(city.residents.Cy, undefined, PHONE);
  const clock = await listen(player, city.path);
  const [cy, strip] = [new Screen(player), player.page.locator(".newsflash")];
  await city.act("Ann", "vote", ["Di"]);
  await clock.meanwhile(async () => {
    await city.endPhase();
    await expect(strip.locator("p")).toHaveAttribute("data-headline", "Di…");
    await expect(strip.locator(".playing-card")).toHaveText("");
    await cy.page.clock.runFor(1500);
    await expect(strip.locator("p")).toHaveAttribute("data-headline", "Di was a Villager.");
    await expect(strip.locator(".playing-card")).toContainText("Villager");
    const beneath = cy.page.locator(".top-bar .logo");
    await beneath.click({ trial: true });
    await cy.choose("Bob");
    await expect(strip).toHaveCount(0);
  });
});
