// A private choice shows until the player leaves the screen, and then looks like none.

import type { Route } from "@playwright/test";
import { City, expect, test } from "../support";
import { news } from "../support/news";
import { Screen } from "../support/screen";

const roles = { Ann: "elder", Bob: "mafia", Cy: "detective", Di: "doctor", Ed: "citizen", Flo: "citizen" };
const options = { first_phase: "night" };
const MAYBE = "If you chose, it is sealed. Choosing again replaces it.";

test("however the screen is left, a choice then looks like none, and still counts", async ({ server, browse }) => {
  const city = await City.start(server, { roles, options });
  const cy = new Screen(await browse(city.residents.Cy, city.path));
  await cy.takeRole();
  const act = cy.page.locator(".act");
  const look = async () => [
    await act.ariaSnapshot(),
    (await act.innerHTML()).match(/#(icon|role|picture)-[\w-]+|made|unknown/g),
  ];
  await expect(cy.pending).toHaveText(MAYBE);
  const unchosen = await look();

  const leavings: Record<string, (() => Promise<void>)[]> = {
    "another role": [() => cy.switchTo("Doctor"), () => cy.switchTo("Detective")],
    "the same role again": [() => cy.switchTo("Detective")],
    "another ability": [() => cy.ability("Vote"), () => cy.ability("Investigate")],
    "another pane": [() => cy.tab("Feed"), () => cy.tab("Act")],
    "a hidden page": [() => cy.setHidden(true), () => cy.setHidden(false)],
    "a blank screen": [() => cy.button("Blank the screen").click(), () => cy.button("Tap to return").click()],
    "the word": [() => cy.openWord(), () => cy.finish("Shut")],
    "a reload": [() => cy.player.reload()],
  };
  for (const [way, steps] of Object.entries(leavings)) {
    await cy.choose("Bob");
    await expect(cy.pending).toHaveText("Investigating Bob at dawn");
    await expect(cy.button("Investigate").locator(".icon"), "the tab's check mark").toHaveCount(1);
    for (const step of steps) await step();
    await expect.poll(look, way).toEqual(unchosen);
  }
  await city.endPhase();
  await cy.hold(() => expect(cy.learnt).toContainText("Bob is mafia."));
});

test("a sealed choice can be taken back, and a slow reply does not bring one to light", async ({ server, browse }) => {
  const city = await City.start(server, { roles, options });
  const di = new Screen(await browse(city.residents.Di, city.path));
  await di.takeRole();
  const leave = async (route: Route) => {
    const response = await route.fetch();
    await di.tab("Feed");
    await di.tab("Act");
    await route.fulfill({ response });
  };
  await di.page.route("**/api/command", leave, { times: 1 });
  await Promise.all([di.page.waitForEvent("requestfinished"), di.card("Ed").click()]);
  await di.ready();
  await expect(di.pending).toHaveText(MAYBE);

  await di.button("Take back").click();
  await expect(di.pending).toHaveText("Tap a resident.");
  await city.act("Bob", "kill", ["Ed"]);
  await city.endPhase();
  await expect(di.latest.getByRole("listitem")).toHaveText([news("Ed was found dead.")]);
  await di.hold(() => expect(di.learnt).toHaveCount(0));
});

test("a typed command is sealed too, and its reply goes when the screen is left", async ({ server, browse }) => {
  const city = await City.start(server, { roles, options });
  const cy = new Screen(await browse(city.residents.Cy, city.path));
  await cy.takeRole();
  await cy.say("!investigate Bob");
  await expect(cy.reply).toContainText("Bob");
  await cy.tab("Act");
  await expect(cy.pending).toHaveText(MAYBE);
  await expect(cy.reply).toHaveCount(0);
  await city.endPhase();
  await cy.hold(() => expect(cy.learnt).toContainText("Bob is mafia."));
});

test("a ballot keeps its order, shows its first name under every role, and counts whole", async ({
  server,
  browse,
}) => {
  const city = await City.start(server, { roles });
  const ann = new Screen(await browse(city.residents.Ann, city.path));
  await ann.takeRole();
  await ann.choose("Flo");
  await ann.choose("Ed");
  await expect(ann.card("Flo")).toContainText("pick 1");
  await expect(ann.card("Ed")).toContainText("pick 2");
  for (const role of ["Citizen", "Elder"]) {
    await ann.switchTo(role);
    await expect(ann.pending).toHaveText("Voting against Flo at dusk");
  }
  await ann.page.getByText("Small print").click();
  await expect(ann.page.getByText("If you chose more, they are sealed")).toBeVisible();
  await city.act("Cy", "vote", ["Ed"]);
  await city.endPhase();
  await expect(ann.latest).toContainText("The city lynched Ed.");
});

test("where a vote under a cover is void, the ballot says so", async ({ server, browse }) => {
  const city = await City.start(server, { roles, options: { cover_votes: "void" } });
  const ed = new Screen(await browse(city.residents.Ed, city.path));
  await ed.takeRole();
  await ed.switchTo("Doctor");
  await ed.choose("Flo");
  await expect(ed.page.getByText("This counts only under your true role.")).toBeVisible();
  await city.endPhase();
  await expect(ed.latest).toContainText("Nobody was lynched.");
});

test("a role without a vote has a ballot all the same, which says that it is not counted", async ({
  server,
  browse,
}) => {
  const city = await City.start(server, { roles: { ...roles, Bob: "fugitive" } });
  const bob = new Screen(await browse(city.residents.Bob, city.path));
  await bob.takeRole();
  await bob.ability("Vote");
  await bob.choose("Flo");
  await bob.page.getByText("Small print").click();
  await expect(bob.page.getByText("your ballot is shown and not counted")).toBeVisible();
  await city.endPhase();
  await expect(bob.latest).toContainText("Nobody was lynched.");
});

// No built-in role names two residents, so the test rewrites a prompt on its way to the page.
test("a prompt for two residents hands in both at once, in the order of the taps", async ({ server, browse }) => {
  const city = await City.start(server, { roles, options });
  const cy = new Screen(await browse(city.residents.Cy));
  await cy.page.routeWebSocket(/\/ws\//, (socket) => {
    socket.connectToServer().onMessage((frame) => socket.send(`${frame}`.replaceAll('"aim":"one"', '"aim":"two"')));
  });
  await cy.player.goto(city.path);
  await cy.takeRole();
  const sent: unknown[] = [];
  await cy.page.route("**/api/command", (route) => {
    sent.push(route.request().postDataJSON().command);
    return route.fulfill({ body: "null", contentType: "application/json" });
  });
  await cy.choose("Di");
  await cy.card("Di").click();
  await cy.choose("Flo");
  await expect(cy.pending).toHaveText("First Flo. Nothing is handed in until you tap the second.");
  await cy.choose("Bob");
  await expect(cy.pending).toHaveText("Investigating Flo and Bob at dawn");
  expect(sent).toMatchObject([{ act_sealed: { choice: { targets: [5, 1] } } }]);
});
