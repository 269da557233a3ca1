// Cities of other sizes and kinds, on a phone and on the table, to their endings and replays.

import { City, Client, expect } from "../support";
import { playLiars } from "../support/liars";
import { Screen } from "../support/screen";
import { shoot, test } from ".";

const LONG_NAMES = {
  Maximiliane: "mafia",
  Wolfeschlegelsteinhausen: "detective",
  "Anna-Lena von Hohenstein": "citizen",
  WWWWWWWWWWWWWWWWWWWWWWWW: "citizen",
  Konstantinopel: "doctor",
  "عبد الرحمن بن خلدون": "citizen",
  Jo: "citizen",
};

test("three residents", async ({ server, browse }) => {
  const roles = { Ann: "citizen", Bob: "mafia", Cy: "citizen" };
  const city = await City.start(server, { roles, options: { fewest_players: 3 } });
  const ann = new Screen(await browse(city.host, city.path));
  await ann.takeRole();
  await server.advance(295);
  await ann.choose("Bob");
  await shoot(ann.page, "game-3");
  await ann.player.goto(`${city.path}/table`);
  await shoot(ann.page, "table-3");
  await city.host.request(city.id, { steer: "stop" });
  await ann.player.goto(city.path);
  await shoot(ann.page, "ending-stopped");
  await ann.player.goto(`${city.path}/replay`);
  await shoot(ann.page, "replay-3");
});

test("sixty residents", async ({ server, browse }) => {
  const people = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Konstantina"];
  const roles = Object.fromEntries(people.map((name) => [name, "citizen"]));
  const city = await City.gather(server, { roles, preset: "werewolf", setup: { deal: "suggested" } });
  await city.host.request(city.id, { fill_with_bots: { residents: 60 } });
  await city.host.request(city.id, "start");
  while ((await city.game()).clock.turn < 3) await city.endPhase();
  await server.advance(60);
  const ann = new Screen(await browse(city.host, city.path));
  await ann.takeRole();
  await shoot(ann.page, "game-60");
  await ann.player.goto(`${city.path}/table`);
  await shoot(ann.page, "table-60");
  await city.host.request(city.id, { steer: "stop" });
  await expect(ann.page.locator(".tv-finale")).toBeVisible();
  await ann.player.reload();
  await shoot(ann.page, "table-60-ending");
  await ann.player.goto(city.path);
  await shoot(ann.page, "ending-60");
  await ann.player.goto(`${city.path}/replay?turn=2`);
  await shoot(ann.page, "replay-60");
});

test("the longest names, in German", async ({ server, browse }) => {
  const city = await City.gather(server, { roles: LONG_NAMES, pack: "de" });
  const { lobby } = await city.host.view(city.id);
  const name = "Donaudampfschifffahrtsgesellschaft am Hafenkai 7";
  await city.host.request(city.id, { configure: { ...lobby?.settings, name } });
  // The cue that stacks a deal takes no name with a space in it.
  await server.stack({ Maximiliane: "mafia", Wolfeschlegelsteinhausen: "detective", Konstantinopel: "doctor" });
  await city.host.request(city.id, "start");
  await city.command("Maximiliane", "open_envelope");
  await city.command("Maximiliane", { close_envelope: { play: true, word: "apple boat tent" } });
  await city.act("Jo", "vote", ["WWWWWWWWWWWWWWWWWWWWWWWW"]);
  await city.endPhase();
  await city.act("Maximiliane", "kill", ["Wolfeschlegelsteinhausen"]);
  const host = await browse(city.host, city.path, { locale: "de-DE" });
  const { page } = host;
  await shoot(page, "german-act");
  const screen = new Screen(host);
  await screen.button("Dein Wort").click();
  await expect(screen.dialog).toBeVisible();
  await shoot(page, "german-gate");
  for (const picture of ["Apfel", "Boot", "Zelt"]) await screen.button(picture).click();
  await expect(screen.emblem).toBeVisible();
  await shoot(page, "german-word");
  await screen.finish("Zumachen");
  await city.assume("Maximiliane", "detective");
  await expect(screen.button("Aufheben")).toBeVisible();
  await shoot(page, "german-sealed");
  await page.locator(".tab-bar button").last().click();
  await page.locator(".rules > .rule-fold > summary").last().click();
  await page.locator(".governed summary").nth(1).click();
  await expect(page.locator(".governed[open] .button").nth(1)).toBeVisible();
  await shoot(page, "german-host");
  await host.goto(`${city.path}/table`);
  await shoot(page, "german-table");
  await city.endPhase();
  await city.act("Jo", "vote", ["Maximiliane"]);
  await city.endPhase();
  await host.goto(city.path);
  await shoot(page, "german-ending");
  await host.goto(`${city.path}/replay?turn=2`);
  await shoot(page, "german-replay");
});

test("werewolf", async ({ server, browse }) => {
  const roles = { Ann: "citizen", Bob: "mafia", Cy: "seer", Di: "vigilante", Ed: "witch", Flo: "citizen" };
  const city = await City.start(server, { roles, preset: "werewolf" });
  const ed = new Screen(await browse(city.residents.Ed, city.path));
  await shoot(ed.page, "werewolf-veiled");
  await ed.takeRole();
  await city.act("Bob", "kill", ["Flo"]);
  await city.endPhase();
  await expect(ed.button("Save Flo")).toBeVisible();
  await shoot(ed.page, "werewolf-window");
  await city.endPhase();
  for (const name of ["Ann", "Cy"] as const) await city.act(name, "vote", ["Bob"]);
  await city.act("Bob", "vote", "abstain");
  await ed.choose("Di");
  await shoot(ed.page, "werewolf-count");
  await ed.player.goto(`${city.path}/table`);
  await shoot(ed.page, "table-count");
  await city.endPhase();
  await expect(ed.page.locator(".tv-finale")).toBeVisible();
  await ed.player.reload();
  await shoot(ed.page, "table-ending");
});

test("a slow city, and a substitute", async ({ server, browse }) => {
  const roles = { Ann: "citizen", Bob: "mafia", Cy: "detective", Di: "citizen", Ed: "citizen" };
  const cycles = [{ dawn: 8 * 60, dusk: 17 * 60 }];
  const schedule = { zone: "UTC", cycles, weekdays: Array(7).fill(true), days_off: [] };
  const city = await City.start(server, { roles, setup: { schedule } });
  await city.residents.Cy.request(city.id, { absence: { ask: true } });
  await city.host.request(city.id, { absence: { offer: await city.seat("Cy") } });
  const ann = new Screen(await browse(city.host, city.path));
  const { page } = ann;
  await ann.takeRole();
  await ann.button("Got it").click();
  await shoot(page, "slow-act");
  await ann.tab("Rules");
  for (const name of ["Calendar", "Host's tools", "Cy"]) await page.locator("summary", { hasText: name }).click();
  const link = new URL(await page.getByLabel("Link for the substitute").inputValue()).pathname;
  await shoot(page, "slow-host");
  await ann.button("Change the calendar").click();
  await expect(ann.dialog).toBeVisible();
  await shoot(page, "slow-reschedule");
  await page.close();
  await server.advance(9 * 3600 + 60);
  await shoot((await browse(city.residents.Bob, city.path, { locale: "de-DE" })).page, "slow-german");
  const substitute = await browse("substitute", link);
  await shoot(substitute.page, "seat-offered");
  await substitute.goto(`${link}x`);
  await shoot(substitute.page, "seat-refused");
});

test("a lone killer's win", async ({ server, browse }) => {
  const roles = { Ann: "serial_killer", Bob: "mafia", Cy: "blocker", Di: "tracker", Ed: "citizen" };
  const city = await City.start(server, { roles });
  await city.act("Ann", "vote", ["Ed"]);
  await city.endPhase();
  await city.act("Ann", "stab", ["Bob"]);
  await city.act("Bob", "kill", ["Di"]);
  await city.act("Di", "track", ["Ann"]);
  await city.endPhase();
  const ann = await browse(city.host, city.path);
  await shoot(ann.page, "ending-loner");
  await ann.goto(`${city.path}/replay?turn=2`);
  await shoot(ann.page, "replay-loner");
});

test("the guide", async ({ server, browse }) => {
  const client = await new Client(server, "Ann").enterAsGuest();
  const ann = new Screen(await browse(client, "/how-to-play"));
  const { page } = ann;
  await shoot(page, "how-to-play");
  await ann.player.goto(`/c/${await client.found("guided")}`);
  await shoot(page, "guide-envelope", { fullPage: false });
  await ann.takeRole();
  await ann.choose("Basil");
  await ann.ready();
  await shoot(page, "guide-ready", { fullPage: false });
  await server.advance(20);
  await expect(ann.phase).toHaveText("Night 1");
  await shoot(page, "guide-night", { fullPage: false });
});

test("an ending and its replay", async ({ server, browse }) => {
  const city = await playLiars(server);
  const ann = new Screen(await browse(city.host, city.path));
  const { page } = ann;
  await shoot(page, "ending");
  await ann.player.goto(`${city.path}/replay`);
  await shoot(page, "replay-day");
  await ann.button("Step on").click();
  await ann.button("Share").click();
  await ann.button("Make a link").click();
  const link = new URL(await page.getByLabel("Link to the replay").inputValue()).pathname;
  await shoot(page, "replay-share");
  await page.close();
  await shoot((await browse("stranger", `${link}?turn=2`)).page, "replay-shared");
});
