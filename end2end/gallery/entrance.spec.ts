import { City, Client, expect } from "../support";
import { shoot, test } from ".";
import { crowd, GERMAN, LONGEST, LONGEST_CITY } from "./names";

test("landing", async ({ browse }) => {
  const { page } = await browse("visitor", "/");
  await shoot(page, "landing");
  await page.getByRole("button", { name: "Practise with bots" }).click();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(page.getByLabel("Your name")).toHaveAttribute("aria-invalid");
  await shoot(page, "landing-name");
  await shoot((await browse("Gast", "/", GERMAN)).page, "landing-german");
});

test("home", async ({ server, browse }) => {
  const { host } = await City.start(server, { roles: crowd(3) });
  const other = await new Client(server, LONGEST).register();
  const long = await other.found({ city: { name: LONGEST_CITY, preset: "werewolf" } });
  await host.request(long, "join");
  await other.call("invite", { id: await other.found(), list: host.name });
  await other.call("set_door", { id: long, door: "request", password: "" });
  await shoot((await browse(host, "/")).page, "home");
  const player = await browse(other, "/cities", GERMAN);
  await shoot(player.page, "directory-german");
  await player.page.locator("button.account").click();
  await expect(player.page.getByRole("dialog")).toBeVisible();
  await shoot(player.page, "account-menu-german");
});

test("forms", async ({ server, browse }) => {
  const ann = await new Client(server, "Ann").register();
  const visitor = await browse("visitor", "/login");
  await visitor.page.getByLabel("Name").fill("Ann");
  await visitor.page.getByLabel("Password", { exact: true }).fill("not her password");
  await visitor.page.getByRole("button", { name: "Sign in" }).click();
  await expect(visitor.page.locator(".problem:not(:empty)")).toBeVisible();
  await shoot(visitor.page, "sign-in-refused");
  await visitor.goto("/j/BBBBB");
  await shoot(visitor.page, "join-refused");
  await shoot((await browse("Gast", "/register", GERMAN)).page, "register-german");
  await shoot((await browse(ann, "/new")).page, "new-city");
});

test("roles", async ({ browse }) => {
  await shoot((await browse("Gast", "/roles", GERMAN)).page, "roles-german");
});

test("private-city", async ({ server, browse }) => {
  const host = await new Client(server, LONGEST).register();
  const id = await host.found({ city: { name: LONGEST_CITY, preset: "mafia" } });
  await host.call("set_door", { id, door: "request", password: "" });
  const { page } = await browse("visitor", `/c/${id}`);
  await shoot(page, "private-city");
  await page.getByLabel("Your name").fill("Bruno");
  await page.getByLabel("Your name").press("Enter");
  await expect(page.getByRole("heading", { name: new RegExp(LONGEST), level: 2 })).toBeVisible();
  await shoot(page, "private-city-waiting");
  await shoot((await browse(host, `/c/${id}`)).page, "lobby-knocked");
});
