// One game through both doors: a channel and a browser.

import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { Client, expect } from "../support";
import { expectFlawless } from "../support/flaws";
import { BOT, CHANNEL, test } from "../support/irc";
import type { IrcServer } from "../support/irc/servers";
import { Screen } from "../support/screen";

/** The IRC client `ii`, which has a file to write to and one to read for each window. */
async function startIi(ircd: IrcServer, nick: string) {
  const child = spawn("ii", ["-s", "127.0.0.1", "-p", `${ircd.port}`, "-n", nick, "-i", join(ircd.folder, "ii")]);
  const file = (window: string, name: string) => join(ircd.folder, "ii/127.0.0.1", window, name);
  const read = (window: string) => (existsSync(file(window, "out")) ? readFileSync(file(window, "out"), "utf8") : "");
  const shows = (window: string, text: string | RegExp) =>
    expect.poll(() => read(window).replaceAll("\x02", "")).toMatch(text);
  const type = (window: string, text: string) => appendFile(file(window, "in"), `${text}\n`);
  await shows("", "End of MOTD");
  await type("", `/j ${CHANNEL}`);
  await shows(CHANNEL, "has joined");
  return { read, shows, type, stop: () => child.kill() };
}

test("a real IRC client and a browser play one game to its end", async ({ openChannel, browse }) => {
  const channel = await openChannel();
  const { server } = channel;
  const ii = await startIi(channel.ircd, "Ivy");
  await ii.type(CHANNEL, "!setup wolf seer");
  await ii.type(CHANNEL, "!start");
  channel.id = (await channel.said.next("/c/")).match(/\/c\/(\w+)/)?.[1] ?? "";
  const { Bob, Cy } = await channel.enter("Bob", "Cy");
  for (const user of [Bob, Cy]) await user.call("!join", user.nick);

  const wren = await browse(new Client(server, "Wren"), `/c/${channel.id}`);
  const { page } = wren;
  await page.getByLabel("Your name").fill("Wren");
  await page.keyboard.press("Enter");
  await ii.shows(CHANNEL, "Wren has");
  await server.stack({ Bob: "mafia", Ivy: "seer" });
  await ii.type(CHANNEL, "!start");
  const screen = new Screen(wren);
  expect(await screen.takeRole()).toBe("Villager");
  await expect(screen.button("Show another role"), "no covers").toHaveCount(0);
  await channel.dealt();
  await ii.shows(BOT, "Your role: Seer.");
  await ii.type(BOT, "!see bob");
  await ii.shows(BOT, "you chose Bob");
  await channel.endNight();
  await ii.shows(BOT, /Bob.*Wolf/);

  await channel.expectModes(true, ["Bob", "Cy", "Ivy"]);
  await ii.type(CHANNEL, "I have seen it: Bob is the wolf");
  await screen.tab("Chat");
  await expect(screen.lines).toContainText("Ivy I have seen it: Bob is the wolf");
  await screen.say("I believe you");
  await ii.shows(CHANNEL, "<Wren> I believe you");

  // Ivy opens her seat in a browser too, and keeps it on IRC.
  await ii.type(BOT, "!link");
  await ii.shows(BOT, "/move/");
  const phone = await browse(new Client(server, "Ivy"), new URL(ii.read(BOT).match(/http\S+/)?.[0] ?? "").pathname);
  await phone.page.getByRole("button", { name: "Move my seat here" }).click();
  const ivy = new Screen(phone);
  await expect(ivy.role).toHaveText("Seer");
  await ivy.say("Now from my phone");
  await ii.shows(CHANNEL, "<Ivy> Now from my phone");
  await ii.type(CHANNEL, "!vote bob");
  await screen.tab("Act");
  await screen.choose("Bob");
  await ii.shows(CHANNEL, /Ivy votes for Bob[\s\S]*Wren votes for Bob|Wren votes for Bob[\s\S]*Ivy votes for Bob/);
  await channel.endPhase();
  await expect(page.getByRole("heading", { name: "The village wins" })).toBeVisible();
  await ii.shows(CHANNEL, "The replay is at");
  expect(channel.said.lines.join(), "a line from the channel is not relayed back").not.toContain("I have seen it");

  await ii.type(CHANNEL, "!start");
  await page.locator(".again").getByRole("button").click();
  await ii.shows(CHANNEL, /The replay is at[\s\S]*Wren has/);
  ii.stop();
});

test("the channel is told that the clock waits for a browser's envelope", async ({ openChannel }) => {
  const channel = await openChannel();
  const { Ann } = await channel.enter("Ann");
  await channel.register([Ann]);
  await (await new Client(channel.server, "Wren").enterAsGuest()).request(channel.id, "join");
  await Ann.call("!bots", "(6/6)");
  await Ann.call("!start", "The clock starts once everybody has read their role, and in 90 seconds at the latest.");
  await channel.server.advance(30);
  await Ann.ask("!time", "in 60 seconds at the latest");
  await channel.server.advance(60);
  await Ann.ask("!time", "Night 1: 40 seconds are left.");
});

test("text from a browser stays text, in lines that fit", async ({ openChannel }) => {
  const channel = await openChannel();
  const { server, onlooker, said } = channel;
  await channel.register([onlooker]);
  const web = await new Client(server, ".op me\r\nQUIT\x01").enterAsGuest();
  await web.request(channel.id, "join");
  expect(await said.next("op me")).toMatch(/^· \.op me QUIT has/);

  await web.speak(channel.id, `hi\r\nPRIVMSG ${CHANNEL} :Night 9 falls.\n\x01VERSION\x01\x02\0.`);
  expect(await said.next("hi")).toBe(`<.op me QUIT> hi PRIVMSG ${CHANNEL} :Night 9 falls. VERSION .`);
  const long = `${"狼🐺é".repeat(160)}ende`;
  const before = said.lines.length;
  await web.speak(channel.id, long);
  await said.next("ende");
  const parts = said.lines.slice(before);
  expect(parts.length).toBeGreaterThan(3);
  expect(parts.map((part) => part.match(/^<\.op me QUIT> (.*)$/)?.[1]).join("")).toBe(long);
  const fromBot = onlooker.heard.filter(({ from }) => from === BOT);
  expect(fromBot.filter(({ raw }) => Buffer.byteLength(raw) > 510 || raw.includes("\x01"))).toEqual([]);
  expect(new Set(fromBot.map(({ command }) => command))).toEqual(new Set(["PRIVMSG"]));

  onlooker.say(`\x02${"ü狼".repeat(80)}`);
  const lines = async () => (await channel.view()).chat[0]?.lines.at(-1)?.said;
  await expect.poll(lines).toEqual({ name: "Onlooker", text: "ü狼".repeat(80) });
});

test("a host in a browser cannot give a channel's city covers, and a seat that was left is not kept", async ({
  openChannel,
}) => {
  const channel = await openChannel();
  const { Ann, Bob } = await channel.enter("Ann", "Bob");
  await channel.register([Ann, Bob]);
  const { id } = channel;
  const host = await new Client(channel.server, "Owner").register();
  const code = (await Ann.ask("!link", "/move/")).split("/").at(-1);
  await host.call("seat_request", { id, request: { use_code: code } });
  const settings = (await host.view(id)).lobby?.settings;
  const withOptions = (options: object) => {
    const setup = { ...settings?.setup, options: { ...settings?.setup.options, ...options } };
    return host.refusal("request", { id, request: { configure: { ...settings, setup } } });
  };
  expect(await withOptions({ covers: true })).toBe("problem.irc.no_covers");
  expect(await withOptions({ ballots: "secret" })).toBe("problem.irc.open_ballots");

  // Whoever sent a link must not get the seat that its user takes later.
  await Ann.call("!resign", "Ann has left");
  await host.request(id, "join");
  await channel.said.next("Owner has");
  await Ann.ask("!role", "You have no seat");
});

test("the admin page shows each network's state and last error", async ({ openChannel, browse }) => {
  const channel = await openChannel({ withoutOps: true });
  const admin = await browse(await new Client(channel.server, "Owner").register());
  channel.onlooker.send(`KICK ${CHANNEL} ${BOT} :<b>out</b>`);
  await expect.poll(() => channel.server.log).toMatch(/kicked.*without_ops/s);
  await admin.page.goto("/admin/irc");
  await expect(admin.page.getByRole("row").last()).toContainText(
    /local.*#wolves.*Connected, without ops.*kicked from #wolves: <b>out<\/b>/s,
  );
  await expectFlawless(admin.page);
});
