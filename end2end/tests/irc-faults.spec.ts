// The bot when something goes down, and on a network with TLS, accounts and a limit on floods.

import { Client, expect, Server } from "../support";
import { Cluster } from "../support/cluster";
import { BOT, CHANNEL, IrcUser, settingsFile, test } from "../support/irc";
import { freshDatabase } from "../support/postgres";

const SIX = { Ann: "citizen", Bob: "mafia", Cy: "seer", Di: "citizen", Ed: "citizen", Flo: "citizen" };

const adminPage = async (admin: Client) => (await admin.fetch("/admin/irc")).text();
const repeated = (lines: string[]) => lines.filter((line, at) => lines.indexOf(line) !== at);

test("the IRC server restarts by night: the clock waits, and modes and nick are put right", async ({ openChannel }) => {
  const channel = await openChannel();
  const { ircd, server } = channel;
  const admin = await new Client(server, "Owner").register();
  const players = await channel.play(SIX);
  await players.Cy.ask("!see bob", "you chose Bob");
  await channel.leave(25);

  await ircd.kill();
  await expect.poll(async () => (await channel.clock()).paused).toBe(server.now);
  await server.advance(600);
  await expect.poll(() => adminPage(admin)).toMatch(/Connecting.*cannot connect/s);
  process.kill(server.pid ?? Number.NaN, "SIGSTOP");
  await ircd.start();
  const squatter = await channel.connect(BOT, "squatter");
  process.kill(server.pid ?? Number.NaN, "SIGCONT");
  await expect.poll(async () => (await channel.clock()).paused).toBeUndefined();
  const left = (await channel.clock()).deadline - server.now;
  expect(Math.round(left / 1000), "the night has the time that it had").toBe(25);

  await (await channel.onlooker.connect(ircd.port)).join();
  await channel.expectModes(true, []);
  await (await squatter.join()).quit();
  await channel.onlooker.wire.next(new RegExp(`^:${BOT}_!\\S+ NICK :?${BOT}$`));
  const { Bob, Cy } = await channel.enter("Ann", "Bob", "Cy");
  await Bob.private.next("Your role: Wolf.");
  await Bob.ask("!vote di", "you chose Di");
  await channel.endNight();
  await Cy.private.next(/Bob.*Wolf/);
  await channel.expectModes(true, ["Ann", "Bob", "Cy"]);
});

test("Alibi is killed in mid-game: it goes on once it may speak, and repeats no line", async ({ openChannel }) => {
  const channel = await openChannel({ withoutOps: true });
  const { server, onlooker } = channel;
  const giveOps = () => onlooker.send(`MODE ${CHANNEL} +o ${BOT}`);
  giveOps();
  const { Ann, Bob, Cy } = await channel.play(SIX);
  await Bob.ask("!vote di", "you chose Di");
  await channel.endNight();
  await channel.expectModes(true, ["Ann", "Bob", "Cy", "Ed", "Flo"]);
  Ann.say("It was Bob.");
  await Ann.call("!vote bob", "Ann votes for Bob");
  await channel.leave(20);
  await channel.said.next("The vote closes in 20 seconds");

  await server.kill();
  await server.start(300);
  await Cy.private.next(`I cannot speak in ${CHANNEL}`);
  await server.advance(300);
  giveOps();
  await channel.said.next(/^Day 1: 2[01] seconds are left/);
  await Cy.call("!vote bob", "Cy votes for Bob");
  await Cy.call("!votes", "Bob has 2 votes: Ann, Cy");
  await channel.endPhase();
  await channel.said.next("The replay is at");
  await channel.expectModes(false, []);
  expect((await onlooker.modes()).ops).toEqual(["Onlooker", BOT]);
  expect(repeated(channel.said.lines)).toEqual([]);
  expect(channel.said.lines.join()).not.toContain("It was Bob.");
});

test("of two nodes on PostgreSQL one holds the bot, and the other takes over", async ({
  ngircd,
  openChannel,
  serve,
}) => {
  const flags = [
    "--database-url",
    await freshDatabase(),
    "--public-url",
    "http://127.0.0.1",
    "--irc",
    settingsFile(ngircd),
  ];
  const first = new Server(flags);
  const channel = await openChannel({ server: first, withoutOps: true });
  const second = await serve(new Server(flags));
  const cluster = await new Cluster([first, second]).start();
  channel.server = cluster;
  const bots = () => channel.onlooker.heard.filter(({ from, command }) => from.startsWith(BOT) && command === "JOIN");

  const web = await new Client(second, "Webb").register();
  const { Ann, Bob, Cy, Di, Ed } = await channel.enter("Ann", "Bob", "Cy", "Di", "Ed");
  await channel.register([Ann, Bob, Cy, Di, Ed]);
  await web.request(channel.id, "join");
  await web.speak(channel.id, "Hello from the other node");
  await channel.said.next("<Webb> Hello from the other node");
  expect(await adminPage(web)).toContain("Connected, without ops");
  await cluster.stack({ Bob: "mafia" });
  await Ann.call("!start", "Night 1");
  await Bob.ask("!vote webb", "you chose Webb");
  expect(bots()).toHaveLength(1);

  await cluster.lose(first);
  await channel.said.next(/^Night 1: \d+ seconds are left/);
  await channel.endNight();
  await channel.said.next(/^Day 1 .*Webb/);
  expect(bots().map(({ from }) => from)).toEqual([BOT, BOT]);
  expect(repeated(channel.said.lines)).toEqual([]);
  await cluster.dispose();
});

test("with TLS and SASL, a seat belongs to its account", async ({ inspircd, openChannel }) => {
  const owner = await new IrcUser(BOT).connect(inspircd.port);
  await (await owner.logIn("REGISTER sesame-1234 bot@irc.test")).quit();
  const secure = { port: inspircd.tlsPort, ssl: { use: true }, shared: { admins: ["ann"] } };
  const withPassword = (password: string, env: Record<string, string>) =>
    new Server(["--irc", settingsFile(inspircd, { ...secure, sasl: { username: BOT, password } })], env);
  const trust = { SSL_CERT_FILE: inspircd.certificate };
  for (const [password, env, error] of [
    ["sesame-1234", {}, /TLS failed: invalid peer certificate/],
    ["a-guess", trust, /SASL failed/],
  ] as const) {
    // Not by `serve`, since a certificate that is refused is logged as an error.
    const server = await withPassword(password, env).start();
    const admin = await new Client(server, "Owner").register();
    await expect.soft.poll(() => adminPage(admin)).toMatch(error);
    await server.dispose();
    expect(server.log).not.toContain(password);
  }

  const logIn = async (nick: string) =>
    (await channel.connect(nick)).logIn(`REGISTER ${nick}-password ${nick}@irc.test`);
  // She is there first, so the bot learns her account from the list of who is in the channel.
  const Ann = await (await new IrcUser("Ann").connect(inspircd.port)).logIn("REGISTER Ann-password ann@irc.test");
  await Ann.join();
  const channel = await openChannel({ ircd: inspircd, server: withPassword("sesame-1234", trust) });
  channel.onlooker.send(`WHOIS ${BOT}`);
  await channel.onlooker.wire.next(new RegExp(` 330 Onlooker ${BOT} ${BOT} `));
  const [Bob, { Cy }] = await Promise.all([(await logIn("Bob")).join(), channel.enter("Cy")]);
  await Ann.call("!setup wolf seer", "The set-up is");
  await channel.register([Ann, Cy]);
  await Ann.call("!join bob", "Bob has");
  await Cy.logIn("REGISTER Cy-password cy@irc.test");
  await channel.server.stack({ Bob: "mafia", Cy: "seer" });
  Ann.say("!start");
  await Cy.private.next(/^Night 1/, 60_000);

  await Promise.all([Bob.quit(), Cy.quit()]);
  for (const nick of ["Bob", "Cy"]) {
    const double = await (await channel.connect(nick)).join();
    await double.ask("!role", "You have no seat");
    expect(double.private.lines, "the same nick, user and host without the account").toHaveLength(1);
  }
  const elsewhere = await (await channel.connect("Traveller")).join();
  await elsewhere.logIn("IDENTIFY Cy Cy-password");
  await elsewhere.private.next("Your role: Seer.");
  Ann.drop();
});

test("twenty players are dealt without a flood kick, and the night waits for them", async ({
  inspircd,
  openChannel,
}) => {
  test.slow();
  const channel = await openChannel({ ircd: inspircd, server: new Server(["--irc", settingsFile(inspircd, {})]) });
  const flooder = await channel.connect("Flooder");
  flooder.send(...Array.from({ length: 20 }, () => "PRIVMSG Onlooker :flood"));
  await flooder.wire.next(/^ERROR .*(Excess Flood|RecvQ)/i);

  const players = Object.values(await channel.enter(...Array.from({ length: 20 }, (_, n) => `Player${n + 1}`)));
  await channel.register(players.slice(0, 1));
  for (const player of players.slice(1)) player.say("!join");
  await expect.poll(async () => (await channel.view()).residents.length).toBe(20);
  const order: string[] = [];
  const briefed = players.map(async (player) => {
    await player.private.next("Your role:", 150_000);
    order.push(player.nick);
    await player.private.next(/^Night 1/, 150_000);
  });
  players[0]?.say("!start");
  await Promise.race(briefed);
  expect((await channel.clock()).began, "the clock has yet to start").toBeGreaterThan(channel.server.now + 40_000);
  await Promise.all(briefed);
  await channel.dealt();
  expect(new Set(players.map((player) => player.private.lines.length)).size).toBe(1);
  expect(order).not.toEqual((await channel.view()).residents.map(({ name }) => name));
  expect(channel.onlooker.heard.filter(({ from, command }) => from === BOT && command === "QUIT")).toEqual([]);
  expect(channel.server.log).not.toContain("WARN");
});
