import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { City, Client, expect, test } from "../support";
import { expectFlawless } from "../support/flaws";

const PHONE = { viewport: { width: 360, height: 640 } };
const roles = { ann: "mafia", bob: "citizen", cy: "citizen" };
const nurse = {
  id: "night_nurse",
  name: "Night <b>Nurse",
  picture: "doctor",
  faction: "town",
  goal: "survive",
  abilities: ["track"],
  passives: [],
  modifiers: {},
};
const withNurse = { custom: [nurse], deal: { list: [{ role: "mafia" }, { role: nurse.id }] } };

const unfold = (page: Page, name: string) => page.getByRole("heading", { name, exact: true }).click();
const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();
const dealt = (page: Page) => page.locator(".glance .mix");
const setup = async (city: City) => (await city.host.view(city.id)).lobby?.settings.setup;
const deal = async (city: City) => (await setup(city))?.deal;
const named = (page: Page, about: RegExp) => page.locator("button.named-setup", { hasText: about });

test("a named set-up is picked in one tap, scales for everybody, and can be undone", async ({ server, browse }) => {
  const city = await City.gather(server, { roles });
  const before = await setup(city);
  const { page } = await browse(city.host, city.path, PHONE);
  const bob = (await browse(city.residents.bob, city.path, PHONE)).page;
  await unfold(page, "Set-up");
  const classic = named(page, /6 to 18 players, made for 12/);
  await classic.click();
  await expect(classic).toHaveAttribute("aria-pressed", "true");
  await expect(bob.locator(".glance strong")).toHaveText((await classic.locator(".serif").innerText()).trim());
  await expect(dealt(bob)).toContainText(/With 6 players.*Wolf × 1/);
  await press(page, "Fill with bots");
  await press(page, "Seat 9 bots");
  await expect(dealt(bob)).toContainText("Wolf × 3");
  await expect(dealt(bob)).toContainText("Cupid × 1");
  await expectFlawless(page);

  await named(page, /Matrix6/).click();
  await expect(dealt(bob)).toContainText("One of 6 lists");
  await press(page, "Back to what you had");
  await expect.poll(() => setup(city)).toEqual(before);
  await expect(dealt(bob)).toContainText("Mafia × 1");
});

test("a named set-up is the start of one's own, and keeps its lists", async ({ server, browse }) => {
  const city = await City.gather(server, { roles, setup: { deal: { named: "matrix6" } } });
  const { page } = await browse(city.host, city.path, PHONE);
  await unfold(page, "Roles");
  await expect(page.locator(".deal-lists > li")).toHaveCount(6);
  await press(page, "One more: Mafia");
  await expect(page.getByRole("radio", { name: "My own" })).toBeChecked();
  await press(page, "Remove list 6");
  await press(page, "Edit list 1");
  await page.getByRole("dialog").getByRole("button", { name: "One more: Mayor" }).click();
  await press(page, "Done");
  const first = [{ role: "mafia" }, { role: "jailer" }, { role: "mayor" }];
  const lists = [expect.arrayContaining(first), ...Array(4).fill(expect.any(Array))];
  await expect
    .poll(() => deal(city))
    .toMatchObject({ drawn: { slots: [{ role: "mafia" }, { role: "mafia" }], lists } });
  await expectFlawless(page);
});

test("the picker finds and explains a role, and a seat takes modifiers or is drawn", async ({ server, browse }) => {
  const city = await City.gather(server, { roles });
  const { page } = await browse(city.host, city.path, PHONE);
  const dialog = page.getByRole("dialog");
  await unfold(page, "Roles");
  await press(page, "Add a role");
  await dialog.getByRole("searchbox").fill("JAILER");
  await dialog.getByRole("button", { name: "Jailer", exact: true }).click();
  await expect(dialog.getByRole("article").locator(".proof")).toBeVisible();
  await expect(dialog.getByRole("button", { name: "Mayor", exact: true })).toHaveCount(0);
  await expectFlawless(page);
  for (let more = 0; more < 2; more++) await dialog.getByRole("button", { name: "One more: Jailer" }).click();
  await press(page, "Done");

  await press(page, "Modifiers: Jailer");
  await dialog.getByRole("combobox", { name: "Seat", exact: true }).selectOption("Jailer 2");
  await dialog.getByRole("switch", { name: /^Odd/ }).check();
  await dialog.getByRole("switch", { name: /^Even/ }).check();
  await expectFlawless(page);
  await press(page, "Done");
  const slots = [{ role: "mafia" }, { role: "jailer" }, { role: "jailer", params: { even_nights: 1 } }];
  await expect.poll(() => deal(city)).toEqual({ list: slots });
  await expect(page.locator("p.seat")).toContainText(/Jailer 2: .*even/i);

  await press(page, "Add a random seat");
  await dialog.getByLabel("Category", { exact: true }).selectOption({ index: 2 });
  await expect(dialog.getByRole("status")).toContainText("Doctor");
  await press(page, "Add the seat");
  await press(page, "Add a random seat");
  await dialog.getByRole("radio", { name: "Chosen roles" }).check();
  await dialog.getByRole("checkbox", { name: "Mayor" }).check();
  await expect(dialog.getByRole("button", { name: "Add the seat" })).toBeDisabled();
  await dialog.getByRole("checkbox", { name: "Citizen" }).check();
  await press(page, "Add the seat");
  const draws = [{ any: { faction: "town", category: "protector" } }, { roles: ["mayor", "citizen"] }];
  await expect.poll(() => deal(city)).toEqual({ drawn: { slots, lists: [], draws } });

  await unfold(page, "Rules");
  await page.getByRole("radio", { name: "Hidden" }).check();
  await expect(dealt(page)).toContainText(/Mayor \/ Citizen × 1.*The lots stay hidden/);
});

test("every new option has a control, and players read it in the game's rules", async ({ server, browse }) => {
  const city = await City.gather(server, {
    roles: { ...roles, di: "mafia", ed: "citizen", flo: "citizen" },
  });
  const { page } = await browse(city.host, city.path);
  await unfold(page, "Rules");
  await page.getByRole("radiogroup", { name: "A death by night reveals" }).getByLabel("Role").check();
  for (const name of ["By trial", "A runoff", "One left"]) await page.getByRole("radio", { name, exact: true }).check();
  for (const name of ["No abstaining", "A Jester ends the game", "Stalemate"])
    await page.getByRole("switch", { name }).check();
  await page.getByRole("textbox", { name: "First night with a kill" }).fill("3");
  const options = async () => (await setup(city))?.options;
  await expect.poll(options).toMatchObject({ first_kill: 3 });
  await page.getByRole("checkbox", { name: "Never" }).check();
  await expect.poll(options).toMatchObject({
    night_reveal: "role",
    day_ends: "trial",
    ties: "runoff",
    town_wins: "one",
    must_lynch: true,
    jester_ends: true,
    stalemate: true,
    first_kill: "never",
  });

  await city.start();
  await page.locator(".rules summary", { hasText: "Voting and winning" }).dispatchEvent("click");
  await expect(page.locator(".rule-list")).toContainText(/A day ends\s*By trial.*First night with a kill\s*Never/s);
  await expect(page.locator(".rule-list")).not.toContainText("option.");
});

test("a link shows a set-up to anybody, and another host founds a city with it", async ({ server, browse }) => {
  const city = await City.gather(server, { roles, setup: withNurse });
  const { page } = await browse(city.host, city.path, PHONE);
  await unfold(page, "Set-up");
  await press(page, "Share this set-up");
  const link = await page.getByLabel("Link to this set-up").inputValue();

  const visitor = (await browse("visitor", link, PHONE)).page;
  await expect(visitor.getByRole("heading", { name: nurse.name })).toBeVisible();
  await visitor.getByRole("textbox", { name: "Players" }).fill("10");
  await expect(visitor.locator(".mix")).toContainText("Citizen × 8");
  await expectFlawless(visitor);
  for (const secret of [city.id, "Harbour"]) expect(await visitor.content()).not.toContain(secret);

  const dee = await new Client(server, "Dee").register();
  const id = await dee.found({ city: { name: "Mill", preset: "werewolf" } });
  const other = await browse(dee, link, PHONE);
  await press(other.page, "Use it in Mill");
  await expect(dealt(other.page)).toContainText(`${nurse.name} × 1`);
  expect((await dee.view(id)).lobby?.settings).toMatchObject({ name: "Mill", pack: "default", setup: withNurse });

  await other.goto(link);
  await other.page.getByLabel("City name").fill("Ward");
  await press(other.page, "Found the city");
  await expect(other.page.getByRole("heading", { level: 1 })).toHaveText("Ward");
  await expect(dealt(other.page)).toContainText(`${nurse.name} × 1`);

  const cut = await new Client(server).fetch(new URL(link).pathname.slice(0, -40));
  expect([cut.status, await cut.text()]).toEqual([404, expect.stringContaining("This link holds no set-up")]);
});

test("a file takes a set-up to another lobby, and a bad one is explained", async ({ server, browse }) => {
  const city = await City.gather(server, { roles, setup: withNurse });
  const ann = await browse(city.host, city.path);
  const { page } = ann;
  await unfold(page, "Set-up");
  await press(page, "Share this set-up");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download as a file" }).click(),
  ]);
  const file = await readFile(await download.path(), "utf8");

  const id = await city.host.found({ city: { name: "Mill", preset: "mafia" } });
  await ann.goto(`/c/${id}`);
  await unfold(page, "Set-up");
  const load = (text: string) =>
    page
      .getByLabel("Load from a file")
      .setInputFiles({ name: "a.yml", mimeType: "text/plain", buffer: Buffer.from(text) });
  await load(file.replace("preset", "prest"));
  await expect(page.getByText(/not a set-up that Alibi can read.*prest/)).toBeVisible();
  await load("#".repeat(100_000));
  await expect(page.getByText("can have up to 48 KiB")).toBeVisible();
  await load(file);
  await expect(page.getByText("now has the set-up from the file")).toBeVisible();
  expect((await city.host.view(id)).lobby?.settings.setup).toEqual(await setup(city));
});

test("a custom role stands beside the others, and can be edited, removed and brought back", async ({
  server,
  browse,
}) => {
  const city = await City.gather(server, { roles, setup: withNurse });
  const { page } = await browse(city.host, city.path, PHONE);
  const dialog = page.getByRole("dialog");
  await unfold(page, "Roles");
  await press(page, "Add a role");
  await dialog.getByRole("searchbox").fill("nurse");
  const workshop = `/workshop?city=${city.id}`;
  await expect(dialog.getByRole("link", { name: "Make your own role" })).toHaveAttribute("href", workshop);
  await expect(dialog.getByRole("link", { name: /^Edit/ })).toHaveAttribute("href", `${workshop}&role=${nurse.id}`);
  await dialog.getByRole("button", { name: `Remove: ${nurse.name}` }).click();
  await expect.poll(() => deal(city)).toEqual({ list: [{ role: "mafia" }] });
  expect(await setup(city)).not.toHaveProperty("custom");
  await dialog.getByRole("button", { name: "Bring it back" }).click();
  await expect.poll(() => setup(city)).toMatchObject(withNurse);
});

test("the roles page is searched in the reader's language, is filtered, and leads to the set-ups", async ({
  server,
  browse,
}) => {
  const cards = await new Client(server).call<{ team: string; category: string; proof: string }[]>("role_cards");
  const { page } = await browse("visitor", "/roles", PHONE);
  const shown = page.getByRole("article");
  await page.getByLabel("Faction").selectOption("Town");
  await page.getByLabel("Category").selectOption({ index: 1 });
  await page.getByLabel("Proof").selectOption("Hidden");
  const fitting = cards.filter((it) => it.team === "town" && it.category === "investigator" && it.proof === "never");
  expect(fitting.length).toBeGreaterThan(0);
  await expect(shown).toHaveCount(fitting.length);
  await page.getByRole("searchbox").fill("xyzzy");
  await expect(page.getByText("No role fits that.")).toBeVisible();
  await press(page, "Show all");
  await expect(shown).toHaveCount(cards.length);
  await expect(page.getByRole("link", { name: "Make your own role" })).toHaveAttribute("href", "/workshop");
  for (const [typed, role] of Object.entries({ werewolf: "Mafia", Cupid: "Matchmaker", cop: "Detective" })) {
    await page.getByRole("searchbox").fill(typed);
    await expect(shown.getByRole("heading", { name: role, exact: true })).toBeVisible();
  }
  await expect(page.getByRole("link", { name: /^Classic/ })).toContainText("Without covers");
  await expect(page.getByRole("link", { name: /Matrix6/ })).not.toContainText("Without covers");
  await page.getByRole("link", { name: /Matrix6/ }).click();
  await expect(page.locator(".deal-lists > li")).toHaveCount(6);

  const spanish = (await browse("lectora", "/roles", { locale: "es" })).page;
  await spanish.getByRole("searchbox").fill("BUFON");
  await expect(spanish.getByRole("heading", { name: "Bufón" })).toBeVisible();
  await expect(spanish.getByRole("heading", { name: "Detective" })).toHaveCount(0);
});

test("the meter gives each side's share", async ({ server, browse }) => {
  const city = await City.gather(server, { roles: { ...roles, di: "serial_killer", ed: "doctor" } });
  await city.host.request(city.id, { fill_with_bots: { residents: 9 } });
  const { page } = await browse(city.host, city.path, PHONE);
  await unfold(page, "Balance");
  const shares = page.getByRole("list", { name: "Who wins" });
  for (const side of ["Town", "Mafia", "Serial Killer"]) await expect(shares).toContainText(side);
  const percents = await shares.locator(".numerals").allInnerTexts();
  expect(percents.reduce((sum, percent) => sum + Number.parseInt(percent, 10), 0)).toBe(100);
});
