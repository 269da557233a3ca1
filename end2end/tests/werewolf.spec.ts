import { City, expect, type Player, type Server, test } from "../support";
import { Screen } from "../support/screen";

const roles = { Ann: "citizen", Bob: "mafia", Cy: "seer", Di: "vigilante", Ed: "witch", Flo: "citizen" };
type Six = Record<keyof typeof roles, Screen>;
type Browse = (who: string, path?: string) => Promise<Player>;

/** What a pack calls things. */
type Words = Record<"wolf" | "villager" | "kill" | "see" | "vote" | "votes" | "wins", string>;

/** Ann opens a quick game with only a name, and five more guests type its code. */
async function gather(browse: Browse): Promise<Six> {
  test.slow();
  const host = await browse("Ann", "/");
  await host.page.getByRole("button", { name: "Quick game" }).click();
  await host.page.getByRole("dialog").getByLabel("Your name").fill("Ann");
  await host.page.keyboard.press("Enter");
  await host.page.waitForURL(/\/c\//);
  const { header } = await (await host.client()).view(host.page.url().split("/").at(-1) ?? "");

  const players = [host];
  for (const name of Object.keys(roles).slice(1)) {
    const guest = await browse(name, "/join");
    await guest.page.getByLabel("City code").fill(header.code.toLowerCase());
    await guest.page.keyboard.press("Enter");
    await guest.page.getByLabel("Your name").fill(name);
    await guest.page.keyboard.press("Enter");
    await expect(host.page.getByRole("list", { name: "Residents" })).toContainText(name);
    players.push(guest);
  }
  return Object.fromEntries(players.map((player) => [player.name, new Screen(player)])) as Six;
}

/** Everybody is ready, which leaves the night its last ten seconds. */
async function untilTheWindow(server: Server, living: Screen[]): Promise<void> {
  for (const screen of living) await screen.ready();
  for (const { page } of living) await expect(page.getByText("The moment for a rescue comes next.")).toBeVisible();
  await server.advance(10);
}

/** `save` and `shoot` are done by whichever means the test is about. */
async function play(server: Server, six: Six, words: Words, save: () => Promise<void>, shoot: () => Promise<void>) {
  const { Ann, Bob, Cy, Di, Ed, Flo } = six;
  const everybody = Object.values(six);
  for (const screen of everybody) await screen.takeRole();
  await expect(Bob.role).toHaveText(words.wolf);

  await Bob.say(`${words.kill} flo`);
  await Cy.say(`${words.see} BOB`);
  await untilTheWindow(server, everybody);
  await expect(Ed.button(/Flo$/).first()).toBeVisible();
  await save();
  await server.advance(10);

  await Cy.hold(() => expect(Cy.learnt).toContainText(new RegExp(`Bob.*${words.wolf}`)));
  for (const { latest } of [Flo, Ann]) await expect(latest.locator("strong")).toHaveText(["Flo"]);
  await Flo.hold(() => expect(Flo.learnt.locator("strong")).toContainText(["Ed"]));
  await Ann.hold(() => expect(Ann.learnt).toHaveCount(0));
  await expect(Ann.card("Flo")).not.toContainText("dead");

  await shoot();
  for (const screen of everybody) {
    await expect(screen.phase).toHaveText("Night 2");
    await expect(screen.card("Ann")).toContainText("dead");
  }
  await expect(Bob.latest.locator("strong")).toContainText(["Di", "Ann"]);
  await Ed.tab("Act");
  await expect(Ed.role, "no change of role shows on the open screen").not.toHaveText(words.villager);
  await Ed.openWord();
  await expect(Ed.roleBehindWord, "a Witch who has saved").toHaveText(words.villager);
  await Ed.finish("Shut");
  await Bob.switchTo(words.villager);
  await Bob.kill("Cy");
  await untilTheWindow(server, [Bob, Cy, Di, Ed, Flo]);
  await server.advance(10);

  await expect(Ed.phase).toHaveText("Day 2");
  await Ed.choose("Bob");
  await Flo.say(`${words.vote} bob`);
  await Bob.choose("Di");
  await expect(Ann.page.getByRole("region", { name: "Running count" }).getByRole("listitem")).toHaveText([
    /Bob.*Ed and Flo.*2 votes, leading/,
    /Di.*Bob.*1 vote$/,
  ]);
  await Di.say(words.votes);
  await expect(Di.reply).toContainText("Bob has 2 votes: Ed, Flo");
  await Ann.channel("City");
  await expect(Ann.lines.locator(".said"), "no command is ever posted").toHaveCount(0);

  for (const screen of [Bob, Di, Ed, Flo]) await screen.ready();
  for (const { page } of everybody) await expect(page.getByRole("heading", { name: words.wins })).toBeVisible();
}

test("six guests join a quick game by code and play it with covers, a vision, a rescue and a shot", async ({
  server,
  browse,
}) => {
  const six = await gather(browse);
  await server.stack(roles);
  await six.Ann.button("Start the game").click();
  const words = {
    wolf: "Wolf",
    villager: "Villager",
    kill: "!kill",
    see: "!see",
    vote: "!vote",
    votes: "!votes",
    wins: "The village wins",
  };
  const save = async () => {
    await six.Ed.button("Save Flo").click();
    await expect(six.Ed.pending).toContainText("Saving");
  };
  const shoot = async () => {
    await six.Di.ability("Shoot");
    await six.Di.card("Ann").click();
    await six.Di.finish("Shoot");
  };
  await play(server, six, words, save, shoot);
});

test("they play it again under a pack with renamed commands", async ({ server, browse }) => {
  const six = await gather(browse);
  const { Ann, Di, Ed } = six;
  await Ann.type("!lang starship");
  await server.stack(roles);
  await Ann.type("!launch");
  const words = {
    wolf: "Mimic",
    villager: "Crewmate",
    kill: "!absorb",
    see: "!scan",
    vote: "!eject",
    votes: "!manifest",
    wins: "The crew wins",
  };
  await play(
    server,
    six,
    words,
    () => Ed.say("!defib"),
    () => Di.say("!open fire on Ann"),
  );
});

test("with covers off a role stays hidden until its envelope is opened", async ({ server, browse }) => {
  const city = await City.start(server, { roles, preset: "werewolf" });
  const bob = new Screen(await browse(city.residents.Bob, city.path, { viewport: { width: 1280, height: 800 } }));
  const own = bob.page.locator(".own, .act, .chat .tabs");
  await expect(own.filter({ hasText: /Wolf|Team|pack/ })).toHaveCount(0);
  await bob.takeRole();
  await expect(own.filter({ hasText: /Wolf|Team|pack/ })).toHaveCount(3);
  await expect(bob.button(/Show another role|Your word|Seal|Forge|Add a result/)).toHaveCount(0);
});

test("with covers off the pack's picks show on the tiles", async ({ server, browse }) => {
  const city = await City.start(server, { roles: { ...roles, Ed: "mafia", Gus: "citizen" }, preset: "werewolf" });
  const bob = new Screen(await browse(city.residents.Bob, city.path));
  await bob.takeRole();
  await city.act("Ed", "kill", ["Flo"]);
  await expect(bob.card("Flo")).toContainText("Picked by Ed");
  await bob.choose("Cy");
  await bob.player.reload();
  await expect(bob.card("Cy")).toHaveAttribute("aria-pressed", "true");
});

test("the chat completes commands, keeps a draft, and marks mentions and unread lines", async ({ server, browse }) => {
  const city = await City.start(server, { roles, preset: "werewolf", options: { first_phase: "day" } });
  const ann = new Screen(await browse(city.residents.Ann, city.path));
  const unread = ann.page.getByRole("navigation").getByText("new lines");
  await city.residents.Bob.speak(city.id, "<b>ann</b> is planning something");
  await expect(unread).toBeAttached();
  await ann.tab("Chat");
  await expect(unread).toHaveCount(0);
  await expect(ann.lines.locator(".mention")).toHaveText("Bob <b>ann</b> is planning something");
  await expect(ann.lines.locator("mark")).toHaveText("ann");

  await ann.box.pressSequentially("!vo");
  await ann.box.press("Tab");
  await ann.box.pressSequentially("f");
  await city.residents.Cy.speak(city.id, "who?");
  await expect(ann.lines).toContainText("who?");
  await ann.page.keyboard.press("ArrowDown");
  await ann.page.keyboard.press("Enter");
  await expect(ann.box).toHaveValue(/^!vote Flo ?$/);

  const tooLong = "a".repeat(501);
  await ann.box.fill(tooLong);
  await ann.box.press("Enter");
  await expect(ann.page.getByRole("alert").filter({ hasText: "500" })).toBeVisible();
  await expect(ann.box).toHaveValue(tooLong);
});

test("the table and a spectator see public facts only", async ({ server, browse }) => {
  const city = await City.start(server, { roles, preset: "werewolf" });
  const table = new Screen(await browse(city.residents.Cy, `${city.path}/table`));
  const spectator = new Screen(await browse("a spectator", city.path));
  await city.act("Cy", "see", ["Bob"]);
  await city.act("Bob", "kill", ["Flo"]);
  await city.endPhase();
  await city.endPhase();
  await city.act("Ann", "vote", ["Di"]);
  await spectator.tab("Feed");
  for (const screen of [table, spectator]) {
    await expect(screen.feed.locator("strong")).toHaveText(["Flo"]);
    await expect(screen.page.locator(".running-count li, .tv-middle .tv-aside li")).toHaveText([/Di.*Ann.*leading/]);
    await expect(screen.page.locator(".envelope, .role-panel, .ready-row")).toHaveCount(0);
  }

  await city.command("Bob", "resign");
  await expect(table.page.getByRole("list", { name: "Losers" })).toContainText(/Bob.*Wolf/);
  await city.host.request(city.id, "play_again");
  await expect(table.page.getByRole("heading", { name: "Scan to join" })).toBeVisible();
});

test("the screen stays awake, and a phone buzzes at dawn but not at a private act", async ({ server, browse }) => {
  const city = await City.start(server, { roles, preset: "werewolf" });
  const player = await browse(city.residents.Cy);
  const asked: string[] = [];
  await player.page.exposeFunction("asked", (what: string) => asked.push(what));
  await player.page.addInitScript(() => {
    const tell = Reflect.get(window, "asked");
    const request = () => tell("awake").then(() => ({ release: () => tell("asleep") }));
    Object.defineProperties(navigator, { vibrate: { value: () => tell("buzz") }, wakeLock: { value: { request } } });
  });
  await player.goto(city.path);
  const cy = new Screen(player);
  await cy.tab("Rules");
  await cy.page.getByText("This device").click();
  await cy.page.getByRole("switch", { name: "Sound" }).check();
  await cy.page.getByRole("switch", { name: "Vibration" }).check();
  await cy.tab("Act");
  await cy.takeRole();
  await cy.choose("Bob");
  expect(asked).toEqual(["awake", "buzz"]);

  await city.endPhase();
  await expect.poll(() => asked).toHaveLength(3);
  await city.endPhase();
  await expect(cy.page.locator(".newsflash p")).toHaveAttribute("data-when", "Day 1");
  await expect.poll(() => asked).toEqual(["awake", "buzz", "buzz", "buzz"]);
  await city.command("Bob", "resign");
  await expect.poll(() => asked).toContain("asleep");
});
