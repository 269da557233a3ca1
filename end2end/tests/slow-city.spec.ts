import { Client, expect, PASSWORD } from "../support";
import { test } from "../support/mail";
import { Screen } from "../support/screen";

const GUESTS = ["Bob", "Cy", "Di", "Ed", "Flo"] as const;
const LIST =
  '"Bob" <BOB@example.org>; Cy <cy@example.org>,\ndi@example.org\nEd\ted@example.org\nflo@example.org bob@example.org';
const ZONE = "Europe/Zagreb";

test("five invited addresses play across a weekend, a change of clocks, a restart and a substitute, to a win", async ({
  server,
  mailServer,
  browse,
}) => {
  test.slow();
  const until = (moment: string) => server.advance((Date.parse(moment) - server.now) / 1000);
  await until("2027-03-26T09:00Z");
  const ann = await new Client(server, "Ann").register();
  const id = await ann.found({ city: { name: "Third Floor", preset: "mafia" } });
  const weekdays = [true, true, true, true, true, false, false];
  const schedule = { zone: ZONE, cycles: [{ dawn: 9 * 60, dusk: 17 * 60 }], weekdays, days_off: [] };
  const settings = (await ann.view(id)).lobby?.settings;
  await ann.request(id, { configure: { ...settings, setup: { ...settings?.setup, schedule } } });
  const deadline = async () => new Date((await ann.view(id)).game?.clock.deadline ?? 0).toISOString();

  const host = new Screen(await browse(ann, `/c/${id}`, { timezoneId: ZONE }));
  await host.page.getByRole("heading", { name: "Invitations" }).click();
  await host.page.getByLabel("Addresses or account names").fill(LIST);
  await host.button("Check the list").click();
  await host.button("Send 5 invitations").click();

  const screens: Record<string, Screen> = {};
  for (const name of GUESTS) {
    const mail = await mailServer.next(`${name.toLowerCase()}@example.org`, /^Ann invites you to Third Floor$/);
    // The company's mail scanner gets there first.
    for (const method of ["HEAD", "GET"]) {
      expect((await fetch(mail.link, { method })).headers.getSetCookie().join()).not.toContain("alibi_session");
    }
    const screen = new Screen(await browse(name, mail.link));
    await screen.page.getByLabel("Your name").fill(name);
    await screen.page.getByLabel("Choose a password").fill(PASSWORD);
    await screen.button("Take my seat").click();
    await expect(screen.page.getByRole("list", { name: "Residents" })).toContainText(name);
    screens[name] = screen;
  }
  const { Bob, Cy, Di, Ed, Flo } = screens as Record<(typeof GUESTS)[number], Screen>;
  await expect(host.page.getByText("5 accepted")).toBeVisible();
  expect(mailServer.received).toHaveLength(5);

  const flo = await Flo.player.client();
  for (const { page } of [Ed, Flo]) await page.close();

  await server.stack({ Bob: "mafia", Cy: "detective" });
  await host.button("Start the game").click();
  const roles = [];
  for (const screen of [host, Bob, Cy, Di]) roles.push(await screen.takeRole("plum"));
  expect(roles).toEqual(["Citizen", "Mafia", "Detective", "Citizen"]);
  expect(await deadline()).toBe("2027-03-26T16:00:00.000Z");

  // Friday's night lasts until nine on Monday, which the change of clocks brings an hour forward.
  await until("2027-03-26T16:00Z");
  await expect(Bob.phase).toHaveText("Night 1");
  expect(await deadline()).toBe("2027-03-29T07:00:00.000Z");
  await Bob.button("Give your word").click();
  await Bob.dialog.getByRole("textbox", { name: "Your word" }).fill("plum");
  await Bob.button("Open").click();
  await expect(Bob.emblem).toBeVisible();
  await Bob.choose("Ed");
  await Cy.choose("Bob");
  await expect(Bob.pending).toContainText("Ed");
  await expect(Cy.pending).toContainText("Bob");
  await mailServer.next("flo@example.org", /Night 1/);

  await until("2027-03-28T00:30Z");
  await server.kill();
  await server.start(3600);
  await until("2027-03-29T06:59Z");
  expect(await deadline()).toBe("2027-03-29T07:00:00.000Z");
  await until("2027-03-29T07:00Z");
  await expect(Cy.phase).toHaveText("Day 2");
  await Cy.hold(() => expect(Cy.learnt).toContainText(/Bob is (?!not)/));
  await expect(Di.card("Ed")).toContainText("dead");
  const dawn = async (name: string) => (await mailServer.next(`${name}@example.org`, /Day 2/)).text.split("\n\n")[0];
  expect(await dawn("bob")).toBe(await dawn("di"));

  // Flo never opened her envelope, and gives up her seat.
  await flo.request(id, { absence: { ask: true } });
  await host.tab("Rules");
  await host.page.getByText("Host's tools").click();
  await host.page.locator(".governed", { hasText: "Flo" }).locator("summary").click();
  await host.button("Find a substitute for Flo").click();
  await host.finish("Find a substitute");
  const Gus = new Screen(await browse("Gus", await host.page.getByLabel("Link for the substitute").inputValue()));
  await host.tab("Act");
  await Gus.page.getByLabel("Your name").fill("Gus");
  await Gus.button("Take over the seat").click();
  expect(await Gus.takeRole()).toBe("Citizen");
  expect((await flo.view(id)).header.your_seat).toBeNull();

  for (const screen of [host, Cy, Di, Gus]) {
    await expect(screen.phase).toHaveText("Day 2");
    await screen.choose("Bob");
    await expect(screen.pending).toContainText("Bob");
  }
  await until("2027-03-29T15:00Z");
  for (const { page } of [host, Bob, Gus]) {
    await expect(page.getByRole("list", { name: "Losers" }).getByRole("listitem")).toHaveText([/Bob.*Mafia/]);
  }
  await expect(Gus.page.getByText("You are on the winning side.")).toBeVisible();
  await mailServer.next("di@example.org", /over/);
});
