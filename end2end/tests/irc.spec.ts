// Whole games and every command, in a channel on ngIRCd.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client, expect, Server } from "../support";
import { alibi } from "../support/command";
import { BOT, CHANNEL, type IrcUser, settingsFile, test } from "../support/irc";

const SIX = { Ann: "citizen", Bob: "mafia", Cy: "seer", Di: "vigilante", Ed: "witch", Flo: "citizen" };

/** In TWGbot's format, with words of its own. */
const GHOULS = `ghouls:
  lang: {description: Ghouls in a crypt}
  command: {join: descend, vote: banish}
  general: {ready: The crypt is open.}
  start:
    start: "%{nick} lifts the lid."
    joined: "%{player} climbs down (%{number}/%{min})"
  roles:
    normal: You still breathe.
    wolf: {one: You are the only ghoul., other: "You feed with %{wolves}."}
  night:
    enter: "Torches out: night %{night}."
    solicit: "Night %{night}. Whisper !banish and a name."
  day:
    exit:
      lynch: "%{killed} is dragged forward."
      suspense: "A mirror is held to %{killed}..."
      result: {wolf: ...and stays clear., normal: ...and it fogs.}
    almostready: {yet: "%{secs} heartbeats. Silent: %{absentees}"}
  seer: {command: scry, solicit: "Night %{night}. Whom do you !scry?"}
  vigilante: {command: stake}
  victory:
    wolfreveal: {one: "%{wolf} grins.", other: The ghouls grin.}
    wolf: "%{wolf} dines alone."
`;

test("the village wins, and no secret reaches the channel", async ({ openChannel }) => {
  const channel = await openChannel();
  const roles = { ...SIX, Gus: "mafia", Hal: "citizen" };
  const players = await channel.play(roles);
  const { Ann, Bob, Cy, Di, Ed, Flo, Gus, Hal } = players;
  const everybody = Object.values(players);
  expect(await Bob.private.next("Your role: Wolf.")).toContain("On your side: Gus.");
  await Cy.private.next(/Your role: Seer\..*!see name/);
  for (const player of everybody) await player.private.next(/^Night 1/);
  expect(new Set(everybody.map((player) => player.private.lines.length)).size, "as many lines for each").toBe(1);
  await channel.expectModes(true, []);

  await Bob.ask("vote flo", "To act, say !vote flo");
  await Bob.ask("!vote flo", "you chose Flo");
  await Gus.private.next("Bob picks Flo");
  Gus.whisper("she knows too much");
  expect(await Bob.private.next("knows")).toBe("[Team] <Gus> she knows too much");
  await Ann.ask("is anybody there?", "nobody heard that");
  await Ann.ask("!see bob", "Your role cannot do that");
  await Cy.ask("!see BOB", "you chose Bob");
  await channel.endPhase();
  await Ed.private.next("Save Flo?");
  await Ed.ask("!save", "you chose Flo");
  await channel.endPhase();

  await channel.said.next(/^Day 1 .* You have 60 seconds\./);
  await Cy.private.next(/Bob.*Wolf/);
  await Ed.private.next("Your role: Villager.");
  await channel.expectModes(true, Object.keys(roles).sort());
  await Bob.ask("!vote cy", "works only in the channel");
  for (const voter of [Ann, Cy, Flo]) await voter.call("!vote bob, I am sure", `${voter.nick} votes for Bob`);
  await Bob.call("!vote cy", "Bob votes for Cy");
  await Hal.call("!abstain", "Hal abstains");
  expect(await channel.onlooker.ask("!votes", "Bob has")).toMatch(/^Bob has 3 votes: Ann, Cy, Flo · Cy has one.*Hal$/);
  await channel.leave(30);
  await channel.said.next("The vote closes in 30 seconds. Still to vote: Di, Ed and Gus.");
  await Di.call("!time", "Day 1: 30 seconds are left.");
  await channel.endPhase();
  await channel.said.next("all eyes turn to Bob");
  await channel.said.next("Night 2");
  await channel.expectModes(true, []);

  await Gus.ask("!kill cy", "you chose Cy");
  await channel.endNight();
  await channel.said.next(/^Day 2 .*Cy/);
  await channel.expectModes(true, ["Ann", "Di", "Ed", "Flo", "Gus", "Hal"]);
  Cy.whisper("it was Gus");
  await Bob.private.next("[The dead] <Cy> it was Gus");
  await Ann.call("!players", "Alive: Ann, Di, Ed, Flo, Gus and Hal. Dead: Bob and Cy.");
  await Cy.ask("!role", /Your role: Seer/);
  await Cy.private.next(/Bob.*Wolf/);
  const hearers = (text: string) =>
    everybody.filter((it) => it.private.lines.join().includes(text)).map((it) => it.nick);
  await Gus.ask("!time", "Day 2");
  expect(hearers("it was Gus"), "the living do not hear the dead").toEqual(["Bob"]);
  const whileRunning = [...channel.said.lines];
  for (const voter of [Ann, Di]) await voter.call("!vote gus", `${voter.nick} votes for Gus`);
  await channel.endPhase();

  await channel.said.next(/^Who was who: Ann \(Villager\), Bob \(Wolf\), Cy \(Seer\)/);
  const link = (await channel.said.next("The replay is at")).match(/http\S+/)?.[0] ?? "";
  expect(await (await fetch(link)).text()).toContain("Gus");
  expect((await channel.view()).game?.ending?.winner).toBe("town");
  await channel.expectModes(false, []);

  const secrets = everybody.flatMap((player) => player.private.lines);
  expect(
    whileRunning.filter((line) => secrets.includes(line) || /Seer|Witch|Vigilante|knows|picks/.test(line)),
  ).toEqual([]);
  expect(channel.onlooker.private.lines).toHaveLength(1);
  await Gus.private.next("[The dead] <Cy> it was Gus");
  expect([hearers("knows too much"), hearers("it was Gus")]).toEqual([["Bob"], ["Bob", "Gus"]]);
});

test("the wolf wins in a pack's own words, while the bot has no ops", async ({ openChannel }) => {
  const channel = await openChannel({ withoutOps: true, packs: { "ghouls.yml": GHOULS } });
  await channel.said.next("Ready to play");
  await channel.onlooker.call("!lang ghouls", "The crypt is open.");
  const { Ann, Bob, Cy, Di, Ed, Flo } = await channel.play(SIX, "!descend");
  expect(channel.said.lines).toEqual(expect.arrayContaining(["Ann lifts the lid.", "Flo climbs down (6/6)"]));
  await Ann.private.next("You still breathe.");
  await Bob.private.next("Night 1. Whisper !banish and a name.");
  await Cy.private.next("Night 1. Whom do you !scry?");
  await Bob.ask("!vote flo", "you chose Flo");

  const answers = new Set<string>();
  const inChannel: [IrcUser, string][] = [
    [Ann, "!scry bob"],
    [Cy, "!scry bob"],
    [Bob, "!banish cy"],
    [Di, "!stake bob"],
    [Ed, "!save"],
  ];
  for (const [player, command] of inChannel) {
    player.say(command);
    answers.add(await player.private.next("did nothing"));
  }
  expect(answers.size, "a night command in the channel gets one answer from every role").toBe(1);
  await Bob.ask("!banish ed", "Ed");
  await channel.endNight();
  await channel.said.next(/^Day 1 .*Ed/);
  await Cy.ask("!time", "Day 1");
  expect(Cy.private.lines.join(), "the Seer's line in the channel did nothing").not.toContain("Wolf");

  await Di.call("!banish flo", "Di votes for Flo");
  await channel.leave(10);
  await channel.said.next("10 heartbeats. Silent: Ann, Bob, Cy and Flo");
  await channel.endPhase();
  for (const line of [
    "Flo is dragged forward.",
    "A mirror is held to Flo...",
    "...and it fogs.",
    "Torches out: night 2.",
  ]) {
    await channel.said.next(line);
  }
  await channel.endNight();
  await channel.said.next("Day 2");
  await Flo.call("!lang werewolf", "cannot be changed during a game");
  Ann.say("!stake cy");
  await Ann.private.next("Your role cannot do that");
  await Di.call("!stake cy", /Di.*Cy/);
  await channel.said.next("Bob grins. Bob dines alone.");
  expect(channel.onlooker.heard.filter(({ from, command }) => from === BOT && command === "MODE")).toEqual([]);
});

test("registration, and the commands between games", async ({ openChannel }) => {
  const channel = await openChannel();
  const { server, said } = channel;
  const { Ann, Bob } = await channel.enter("Ann", "Bob");
  Bob.say("!join");
  await Bob.private.next("No game is open. Say !start");
  await Ann.ask("!help", /!start opens one/);
  await Ann.call("!plugins", /^Seer: on\. Each night/);
  await Ann.call("!plugin witch", "Witch: off");
  await Ann.call("!langs", /starship.*werewolf/);

  const [Zed] = await Promise.all([channel.connect("Zed"), channel.connect("Shy")]);
  await Ann.call("!invite shy", "shy does not want to be invited");
  await Ann.call("!invite Zed", "I have invited Zed");
  await Zed.wire.next(`INVITE Zed`);
  await Ann.call("!invite Nemo", "Please wait 10 seconds");
  await server.advance(10);
  await Ann.call("!invite ZED", "within the last hour");
  await Ann.call("!invite Nemo", "Nobody called Nemo is online");
  await Zed.ask("!start", `Please join it first`);

  await channel.register([Ann, Bob]);
  expect((await channel.view()).lobby?.settings.setup.deal).toEqual({ automatic: ["seer", "vigilante"] });
  await Bob.call("!resign", "Bob has left");
  await Bob.call("!moretime 100", "100 more seconds");
  await Bob.call("!moretime 30", "by 120 seconds in all");
  await Bob.call("!moretime", "20 more seconds");
  await server.advance(230);
  await said.next("Registration closes in 10 seconds. Say !join to play. (1/6)");
  await server.advance(10);
  await said.next(/5 more players are needed.*called off/);

  await Ann.call("!setup classic", /The set-up is classic-12.*party game/);
  Ann.say("!setup necromancer mafia");
  await Ann.private.next("needs covers");
  await Ann.call("!setup wolf, serial killer, jester, mason, mason", /^The set-up is Wolf, .* for 5 or more/);
  await server.kill("SIGTERM");
  await server.start();
  await said.next("Ready to play");
  await channel.register([Ann, Bob]);
  await Bob.call("!bots 4", "(6/5)");
  await Bob.call("!start", "The roles are dealt");
  await Bob.private.next("Your role:");
  await Bob.ask("!stop", "Only the game's host");
  Ann.whisper("!stop");
  await said.next("Ann has stopped the game");
  expect(await said.next("Who was who")).toContain("(Wolf)");
});

test("a Medium hears the dead by night, but never a line that was meant for the pack", async ({ openChannel }) => {
  const channel = await openChannel();
  await channel.onlooker.call("!setup wolf wolf medium silencer", "The set-up is");
  const roles = { Ann: "medium", Bob: "mafia", Cy: "silencer" };
  const others = { Di: "citizen", Ed: "citizen", Flo: "citizen", Gus: "citizen", Hal: "citizen", Ivy: "citizen" };
  const { Ann, Bob, Cy, Di, Ed } = await channel.play({ ...roles, ...others });
  await Bob.ask("!vote di", "you chose Di");
  await Cy.ask("!silence ed", "you chose Ed");
  await channel.endNight();
  await channel.expectModes(true, ["Ann", "Bob", "Cy", "Flo", "Gus", "Hal", "Ivy"]);
  Di.whisper("I heard a growl");
  await Di.ask("!time", "Day 1");
  Ed.whisper("!vote bob");
  await channel.said.next("Ed votes for Bob");
  expect(Ann.private.lines.join()).not.toContain("growl");

  await channel.endPhase();
  await Ann.private.next("[The dead] <Di> I heard a growl");
  await Bob.ask("Cy, take Ann tonight", "The dead can only watch");
  Bob.whisper("!dead well played");
  await Ann.private.next("[The dead] <Bob> well played");
  expect(Ann.private.lines.join()).not.toContain("take Ann");
});

test("no flood of picks or requests holds up the Witch or the pack", async ({ ngircd, openChannel }) => {
  const settings = settingsFile(ngircd, { messages_per_second: 10, server_queue_size: 1 });
  const channel = await openChannel({ server: new Server(["--irc", settings]) });
  const { Bob, Ed, Gus } = await channel.play({ ...SIX, Gus: "mafia" });
  for (let flips = 0; flips < 20; flips++) for (const name of ["ann", "flo"]) Bob.whisper(`!vote ${name}`);
  await Gus.private.next("Bob picks Flo");
  await channel.endPhase();
  await Ed.private.next("one rescue?");
  const picks = () => Gus.private.lines.filter((line) => line.includes("picks")).length;
  expect(picks(), "her question has overtaken them").toBeLessThan(20);
  const nagging = setInterval(() => channel.onlooker.whisper("!help"), 50);
  Gus.whisper("make up your mind");
  await Bob.private.next("make up your mind").finally(() => clearInterval(nagging));
});

test("a game that nobody plays comes to rest, and gives way to the next", async ({ openChannel }) => {
  const channel = await openChannel();
  const { Ann } = await channel.play(SIX);
  await channel.server.advance(600);
  await channel.said.next("the clock stopped here");
  await channel.expectModes(false, []);
  await Ann.ask("!ready", "You are ready");
  await channel.expectModes(true, []);
  await channel.server.advance(600);
  await channel.said.next("the clock stopped here");
  await channel.expectModes(false, []);
  await channel.onlooker.call("!start", "Onlooker has stopped the game");
  await channel.said.next("Onlooker has opened a game");
});

test("a seat follows a change of nick, and never goes to whoever takes a quitter's", async ({ openChannel }) => {
  const channel = await openChannel();
  const { Ann, Bob, Cy } = await channel.play(SIX);
  await Cy.rename("Cy|away");
  await channel.said.next("Cy now goes by Cy|away on IRC.");
  await Cy.ask("!see bob", "you chose Bob");
  await Ann.rename("Nightowl");
  await channel.said.next("Nightowl");
  await Bob.ask("!vote nightowl", "you chose Ann");

  await Cy.quit();
  const strangers = [await channel.connect("Cy|away", "other"), await channel.connect("Cy", "other")];
  for (const stranger of strangers) await (await stranger.join()).ask("!role", "You have no seat");
  await channel.endNight();
  await channel.said.next(/^Day 1 .*Ann/);
  await channel.expectModes(true, ["Bob", "Di", "Ed", "Flo"]);
  for (const stranger of strangers) expect(stranger.private.lines).toEqual(["You have no seat in this city."]);

  await strangers[0]?.quit();
  const back = await (await channel.connect("Cy_", "cy")).join();
  await back.ask("!role", "You have no seat");
  await back.rename("CY|AWAY");
  await back.private.next("Your role: Seer.");
  await back.private.next(/Bob.*Wolf/);
  await channel.expectModes(true, ["Bob", "CY|AWAY", "Di", "Ed", "Flo"]);
});

test("a plugin that the file does not list is off, and its odds are those of the file", async ({
  ngircd,
  openChannel,
}) => {
  const plugins = [
    { class: "TWG::Core" },
    { class: "TWG::Seer", options: { odds_per_player: 20 } },
    { class: "TWG::UPS" },
  ];
  const server = new Server(["--irc", settingsFile(ngircd, { plugins, messages_per_second: 1000 })]);
  const channel = await openChannel({ server });
  expect(server.log.match(/no use for.*/g)).toEqual(["no use for these, and ignores them: TWG::UPS"]);
  await channel.register([channel.onlooker]);
  await channel.onlooker.ask("!resign", "do not list the plugin TWG::Resign");
  await channel.onlooker.call("!bots", "(6/6)");
  await channel.onlooker.call("!start", "The roles are dealt");
  const { game } = await new Client(server).view(channel.id);
  expect(game).toMatchObject({ rulebook: { mix: { chances: [{ role: "seer", percent: 100 }] } } });
});

test("a wrong file ends the program with its line and the cause", async ({ ngircd }) => {
  const file = join(ngircd.folder, "wrong.yml");
  writeFileSync(
    file,
    `servers:\n  local:\n    server: 127.0.0.1\n    port: 70000\n    channels: ["${CHANNEL}"]\n    plugins: [{class: "TWG::Core"}]\n`,
  );
  const { status, err } = await alibi("serve", "--addr", "127.0.0.1:0", "--data-dir", ngircd.folder, "--irc", file);
  expect([status, err]).toEqual([2, expect.stringContaining("wrong.yml:4:11: `port` must be from 1 to 65535")]);
});
