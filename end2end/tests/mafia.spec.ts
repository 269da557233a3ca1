import { City, Client, expect, hydrated, PASSWORD, type Player, type Server, test } from "../support";
import { Screen } from "../support/screen";

const NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"] as const;
type Five = Record<(typeof NAMES)[number], Screen>;
type Browse = (who: string, path?: string) => Promise<Player>;

async function register({ page, name }: Player): Promise<void> {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.getByRole("button", { name: "Create an account" }).click();
  await expect(page).not.toHaveURL(/register/);
  await hydrated(page);
}

/** Five people register, follow Ann's link and open their envelopes. Bob is the mafioso. */
async function gather(server: Server, browse: Browse): Promise<Five> {
  test.slow();
  const host = await browse("Ann", "/register");
  await register(host);
  await host.goto("/new");
  await host.page.getByLabel("City name").fill("Third Floor");
  await host.page.getByRole("button", { name: "Found the city" }).click();
  const link = await host.page.getByRole("textbox", { name: "Invite link" }).inputValue();

  const players = [host];
  for (const name of NAMES.slice(1)) {
    const player = await browse(name, "/register");
    await register(player);
    await player.goto(link);
    await player.page.getByRole("button", { name: "Join", exact: true }).click();
    await expect(host.page.getByRole("list", { name: "Residents" })).toContainText(name);
    players.push(player);
  }
  await server.stack({ Bob: "mafia", Cy: "detective" });
  await host.page.getByRole("button", { name: "Start the game" }).click();

  const screens = players.map((player) => new Screen(player));
  const roles: string[] = [];
  for (const screen of screens) {
    screen.page.on("load", () => screen.player.errors.push(`${screen.player.name}'s page was loaded again`));
    roles.push(await screen.takeRole());
  }
  expect(roles).toEqual(["Citizen", "Mafia", "Detective", "Citizen", "Citizen"]);
  return Object.fromEntries(screens.map((screen) => [screen.player.name, screen])) as Five;
}

async function lynch(victim: string, voters: Screen[]): Promise<void> {
  for (const voter of voters) {
    await voter.choose(victim);
    await voter.ready();
  }
}

async function allSee(city: Five, phase: string, victim: string): Promise<void> {
  for (const screen of Object.values(city)) {
    await expect(screen.phase).toHaveText(phase);
    await expect(screen.latest).toContainText(victim);
    await expect(screen.card(victim)).toContainText("dead");
  }
}

test("five people register, join by link and play to a town win", async ({ server, browse }) => {
  const city = await gather(server, browse);
  const { Ann, Bob, Cy, Di, Ed } = city;
  await Ann.ready();
  await expect(Ed.card("Ann").getByRole("img", { name: "ready" })).toBeVisible();
  for (const screen of [Bob, Cy, Di, Ed]) await screen.ready();

  await expect(Bob.phase).toHaveText("Night 1");
  await Bob.kill("Ed");
  await Cy.choose("Di");
  await Cy.choose("Bob");
  await expect(Cy.pending).toContainText("Bob");
  for (const screen of Object.values(city)) await screen.ready();

  await allSee(city, "Day 2", "Ed");
  await Cy.hold(() => expect(Cy.learnt).toContainText(/Bob is (?!not)/));
  await expect(Ann.latest).not.toContainText("Bob");
  await Ann.hold(() => expect(Ann.learnt).toHaveCount(0));
  await Cy.say("Bob did it");
  await Di.tab("Chat");
  await expect(Di.lines).toContainText("Cy Bob did it");
  for (const screen of [Cy, Di]) await screen.tab("Act");
  await lynch("Cy", [Bob]);
  await lynch("Bob", [Ann, Cy, Di]);

  for (const { page } of Object.values(city)) {
    await expect(page.getByRole("list", { name: "Losers" }).getByRole("listitem")).toHaveText([/Bob.*Mafia/]);
    await expect(page.getByRole("list", { name: "Winners" })).toContainText(/Ann.*Citizen.*Cy.*Detective.*Di.*Ed/);
  }
  await expect(Ed.page.getByText("You are on the winning side.")).toBeVisible();
  await expect(Bob.page.getByText("Your side lost this one.")).toBeVisible();
});

test("five people play to a mafia win, and then again", async ({ server, browse }) => {
  const city = await gather(server, browse);
  const { Ann, Bob, Cy, Di } = city;
  await lynch("Ed", Object.values(city));
  await allSee(city, "Night 1", "Ed");

  await Bob.kill("Cy");
  for (const screen of [Ann, Bob, Cy, Di]) await screen.ready();
  await allSee(city, "Day 2", "Cy");
  await lynch("Di", [Ann, Bob, Di]);

  for (const { page } of Object.values(city)) {
    await expect(page.getByRole("list", { name: "Winners" }).getByRole("listitem")).toHaveText([/Bob.*Mafia/]);
  }
  await expect(Di.page.getByRole("region", { name: "What really happened" })).toContainText("Bob: Kill → Cy");

  const finished = Ann.page.url();
  await Ann.button("Play again").click();
  await expect(Ann.page.getByText("Not back yet from the last game: Bob, Cy, Di, Ed")).toBeVisible();
  for (const screen of [Bob, Di]) await screen.button("Join the next game").click();
  await expect(Ann.page.getByRole("heading", { name: "3 residents" })).toBeVisible();
  await expect(Di.page.getByText("Waiting for Ann to start the game.")).toBeVisible();
  expect(Di.page.url()).toBe(Ann.page.url());
  expect(Di.page.url()).not.toBe(finished);
});

test("Play again names its price to a host who would pay with a credit", async ({ server, browse }) => {
  const owner = await new Client(server, "Owner").register();
  const city = await City.start(server, { roles: { Ann: "citizen", Bob: "mafia", Cy: "citizen", Di: "citizen" } });
  await city.command("Bob", "resign");
  const [hers = ""] = (await (await owner.fetch("/admin/users?q=Ann")).text()).match(/\/admin\/users\/[\w-]+/) ?? [];
  await owner.submit(hers, { do: "role", role: "user" });
  await owner.submit(hers, { do: "credit", count: "2" });
  const { page } = await browse(city.host, city.path);
  await expect(page.getByText("Another game takes one of your 2 credits.")).toBeVisible();
});

test("a guest who joins just as the game starts plays in it", async ({ server, browse }) => {
  const city = await City.gather(server, { roles: { Ann: "citizen", Bob: "mafia", Cy: "citizen" } });
  const di = new Screen(await browse("Di", city.path));
  await di.page.route("**/api/request", async (route) => {
    const response = await route.fetch();
    await city.start();
    await expect(di.phase).toHaveText("Day 1");
    await route.fulfill({ response });
  });
  await di.page.getByLabel("Your name").fill("Di");
  await di.page.keyboard.press("Enter");
  await expect(di.button("Open the envelope")).toBeVisible();
});

test("a newcomer practises with bots to the end", async ({ server, browse }) => {
  const player = await browse("Ann", "/register");
  await register(player);
  await player.page.getByRole("button", { name: "Practise with bots" }).click();
  const ann = new Screen(player);
  await ann.button("Skip the lessons").click();
  await ann.takeRole();
  await expect(ann.card("Basil")).toContainText("bot");

  const client = await player.client();
  const id = new URL(ann.page.url()).pathname.split("/")[2] ?? "";
  for (let phases = 0; phases < 40; phases++) {
    const { game } = await client.view(id);
    if (!game || game.ending) break;
    const { turn, deadline } = game.clock;
    await expect(ann.phase).toHaveText(new RegExp(`^(Day|Night) ${Math.floor(turn / 2) + 1}$`));
    await server.advance((deadline - server.now) / 1000);
  }
  await expect(ann.phase).toHaveText("Game over");
  await expect(ann.page.getByRole("region", { name: "What really happened" })).toContainText("Vote →");
});

test("a vote survives a reload, and can be changed, refused and cancelled", async ({ server, browse }) => {
  const city = await City.start(server, { roles: { Ann: "elder", Bob: "mafia", Cy: "doctor", Di: "citizen" } });
  const ann = new Screen(await browse(city.residents.Ann, city.path));
  await ann.takeRole();
  await ann.choose("Bob");
  await ann.choose("Di");
  await expect(ann.pending).toContainText("Bob and Di");
  await ann.card("Bob").click();
  await expect(ann.pending).toHaveText("Voting against Di at dusk");
  await ann.player.reload();
  await expect(ann.pending).toHaveText("Voting against Di at dusk");
  await ann.button("Cancel").click();
  await ann.button("Abstain").click();
  await expect.poll(async () => (await city.game("Ann")).hand?.prompts[0]?.pending?.choice).toBe("abstain");

  await ann.switchTo("Doctor");
  await ann.ability("Protect");
  await ann.card("Ann").press("Enter");
  await expect(ann.page.getByRole("alert").filter({ hasText: "yourself" })).toBeVisible();
  await expect(ann.card("Ann")).toHaveAttribute("aria-pressed", "false");
});

test("a bomb asks first, and its fuse counts down", async ({ server, browse }) => {
  const roles = { Ann: "terrorist", Bob: "citizen", Cy: "citizen", Di: "citizen", Ed: "citizen" };
  const city = await City.start(server, { roles, setup: { day_seconds: 900 } });
  const ann = new Screen(await browse(city.residents.Ann, city.path));
  await ann.takeRole();
  await ann.ability("Bomb");
  await ann.card("Bob").click();
  await expect(ann.dialog).toContainText("Bob");
  await ann.finish("Not now");
  await expect(ann.card("Bob")).toHaveAttribute("aria-pressed", "false");
  await ann.card("Bob").click();
  await ann.finish("Bomb");
  await expect(ann.pending).toContainText(/Bob.*4:\d\d/);
  await ann.ability("Vote");
  await ann.ability("Bomb");
  await expect(ann.pending, "a sealed fuse").toContainText("If you chose, it is sealed.");
  await server.advance(300);
  await expect(ann.phase).toHaveText("Game over");
});

test("a Serial Killer wins alone, on every screen, in the replay and in the record", async ({ server, browse }) => {
  const roles = { Ann: "serial_killer", Bob: "mafia", Cy: "blocker", Di: "tracker", Ed: "citizen" };
  const city = await City.start(server, { roles });
  const ann = new Screen(await browse(city.residents.Ann, city.path));
  const di = new Screen(await browse(city.residents.Di, city.path));
  await ann.unseal();
  await expect(ann.dialog).toContainText("Wins alone");
  await ann.finish("Close");
  expect(await ann.takeRole()).toBe("Serial Killer");
  await di.takeRole();
  await ann.choose("Ed");
  await city.endPhase();

  await expect(ann.phase).toHaveText("Night 1");
  await ann.choose("Bob");
  await expect(di.phase).toHaveText("Night 1");
  await di.choose("Ann");
  await city.act("Cy", "block", ["Bob"]);
  await city.act("Bob", "kill", ["Di"]);
  await city.endPhase();
  await expect(di.latest.locator("strong"), "the dead").toHaveText(["Bob"]);
  await di.hold(() => expect(di.learnt.locator("strong"), "where Ann went").toHaveText(["Ann", "Bob"]));
  await expect(di.phase, "the last mafioso's death ends nothing").toHaveText("Day 2");
  await ann.choose("Cy");
  await city.endPhase();

  for (const { page } of [ann, di]) {
    await expect(page.locator(".verdict h2")).toHaveText(/Serial Killer wins/i);
    await expect(page.getByRole("list", { name: "Winners" }).getByRole("listitem")).toHaveText([/Ann.*Serial Killer/]);
    await expect(page.getByRole("list", { name: "Losers" }).locator("bdi")).toHaveText(["Bob", "Cy", "Di", "Ed"]);
  }
  await expect(ann.page.getByText("You win, all by yourself.")).toBeVisible();
  await expect(di.page.getByText("Your side lost this one.")).toBeVisible();

  await ann.page.getByRole("link", { name: "Watch the replay" }).click();
  const sides = ann.page.locator(".legend [data-team]");
  await expect(sides).toHaveCount(3);
  const colours = await sides.evaluateAll((all) =>
    all.map((side) => getComputedStyle(side, "::before").borderTopColor),
  );
  expect(new Set(colours).size).toBe(3);
  await expect(ann.page.locator(".sitter[data-team=loner]")).toContainText("Ann");
  await ann.player.goto("/records");
  await expect(ann.page.locator(".record-total p")).toHaveText(["Won 1 of 1", "No games", "No games", "Won 1 of 1"]);
});

test("the editor offers every faction of the city, and two rival killers end in a draw with no winners", async ({
  server,
  browse,
}) => {
  const roles = { Ann: "serial_killer", Bob: "mafia", Cy: "citizen", Di: "citizen", Ed: "citizen" };
  const city = await City.start(server, { roles, options: { reveal: "team" } });
  const ann = new Screen(await browse(city.residents.Ann, city.path));
  await city.act("Ann", "vote", ["Ed"]);
  await city.endPhase();
  await expect(ann.phase).toHaveText("Night 1");
  await ann.forgeByHand();
  await ann.button(/^Edit: The city lynched Ed/).click();
  await expect(ann.dialog.getByLabel("Their team").locator("option")).toContainText(["Town", "Mafia", "Loners"]);
  await ann.finish("Close");

  await city.act("Ann", "stab", ["Cy"]);
  await city.act("Bob", "kill", ["Di"]);
  await city.endPhase();
  await expect(ann.page.locator(".verdict h2")).toHaveText(/draw/i);
  await expect(ann.page.getByRole("list", { name: /Winners|Losers/ })).toHaveCount(0);
  await expect(ann.page.getByRole("list", { name: "Residents" }).getByRole("listitem")).toHaveCount(5);
});

test("the host mutes and removes, and a resident resigns", async ({ server, browse }) => {
  const roles = { Ann: "citizen", Bob: "mafia", Cy: "citizen", Di: "citizen", Ed: "citizen" };
  const city = await City.start(server, { roles });
  // A host who plays can remove only somebody who has been away for a while.
  await server.advance(180);
  const ann = new Screen(await browse(city.residents.Ann, city.path));
  const bob = new Screen(await browse(city.residents.Bob, city.path));
  await ann.tab("Rules");
  await ann.page.getByText("Host's tools").click();
  await ann.page.locator(".governed summary", { hasText: "Bob" }).click();
  await ann.button("Mute Bob").click();
  await ann.finish("Mute");
  await bob.tab("Chat");
  await expect(bob.box).toHaveAttribute("placeholder", "Type ! for commands");
  await bob.say("!help");
  await expect(bob.reply).toContainText("!vote");

  await ann.page.locator(".governed summary", { hasText: "Cy" }).click();
  await ann.button("Remove Cy").click();
  await ann.finish("Remove");
  await expect(bob.card("Cy")).toContainText("dead");

  await bob.tab("Rules");
  await expect(bob.page.getByText("Host's tools")).toHaveCount(0);
  await bob.button("Resign").click();
  await bob.button("Resign", bob.dialog).click();
  await expect(ann.page.getByText("You are on the winning side.")).toBeVisible();
});
