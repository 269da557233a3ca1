import type { Page } from "@playwright/test";
import { City, Client, expect, PASSWORD, test } from "../support";

async function submit(page: Page, button: string, name: string, password = PASSWORD): Promise<void> {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.getByRole("button", { name: button }).click();
}

const account = (page: Page, name: string) => page.getByRole("button", { name: `Account: ${name}` });

test("a visitor registers, signs out and signs in again", async ({ browse }) => {
  const { page } = await browse("Željko", "/register");
  await submit(page, "Create an account", "Željko");
  await account(page, "Željko").click();
  await expect(page.getByRole("dialog")).toContainText("Super Admin");
  await page.getByRole("button", { name: "Sign out" }).click();
  await page.getByRole("link", { name: "Sign in" }).click();
  await submit(page, "Sign in", " željko ");
  await expect(account(page, "Željko")).toBeVisible();
});

test("a wrong password is explained beside its field, and what was typed stays", async ({ server, browse }) => {
  await new Client(server, "Alice").register();
  const { page } = await browse("Alice", "/login");
  await submit(page, "Sign in", "Alice", "not the password");
  const password = page.getByLabel("Password", { exact: true });
  await expect(password).toHaveAccessibleDescription(/not the password for this account/);
  await expect(password).toBeFocused();
  await expect(password).toHaveValue("not the password");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Alice");
  await expect(page).toHaveURL("/login");
});

test("taken, look-alike and blank names and short passwords are refused by their fields", async ({
  server,
  browse,
}) => {
  await new Client(server, "Alice").register();
  const { page } = await browse("visitor", "/register");
  const name = page.getByLabel("Name", { exact: true });
  for (const [typed, reason] of [
    ["alice ", /already an account called Alice/],
    ["AIice", /looks too much like Alice/],
    ["   ", /at least one letter/],
    ["\u0410lice", /looks too much like Alice/],
  ] as const) {
    await submit(page, "Create an account", typed);
    await expect(name).toHaveAccessibleDescription(reason);
    await expect(name).toHaveValue(typed);
  }
  await submit(page, "Create an account", "李明", "short");
  await expect(page.getByLabel("Password", { exact: true })).toHaveAccessibleDescription(/needs at least 8/);
  await expect(name).not.toHaveAttribute("aria-invalid");
});

test("registering from an invitation comes back to it", async ({ server, browse }) => {
  const city = await City.gather(server, { roles: { ann: "mafia" } });
  const { page } = await browse("Bob", city.path);
  await page.getByRole("link", { name: "I have an account" }).click();
  await page.getByRole("link", { name: "New here?" }).click();
  await expect(page.getByRole("heading", { name: "Create an account" })).toBeVisible();
  await submit(page, "Create an account", "Bob");
  await page.getByRole("button", { name: "Join", exact: true }).click();
  await expect(page.getByRole("heading", { name: "2 residents" })).toBeVisible();
  await expect(page).toHaveURL(city.path);
});

test("a `next` that is not a path on this site leads home", async ({ server, browse }) => {
  const { page } = await browse("Alice", `/register?next=//${new URL(server.url).host}/roles`);
  await submit(page, "Create an account", "Alice");
  await expect(page).toHaveURL("/");
});

test("a visitor practises after giving only a name, and keeps the game on registering", async ({ browse }) => {
  const dee = await browse("Dee", "/");
  const { page } = dee;
  await page.getByRole("button", { name: "Practise with bots" }).click();
  await expect(page.getByLabel("Your name")).toBeFocused();
  await page.keyboard.type("Dee\n");
  await expect(page).toHaveURL(/\/c\//);
  const { pathname } = new URL(page.url());
  expect((await (await dee.client()).view(pathname.slice("/c/".length))).game?.hand).toBeTruthy();

  await dee.goto("/");
  await page.getByRole("link", { name: "Keep my games" }).click();
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Dee");
  await submit(page, "Create an account", "Dee");
  await expect(page.getByRole("region", { name: "My cities" }).getByRole("link")).toHaveAttribute("href", pathname);
  await expect(page.getByRole("link", { name: "Keep my games" })).toHaveCount(0);
});

test("with guests off, a visitor is sent to register", async ({ startServer, browse }) => {
  const server = await startServer("--no-guests");
  const city = await City.gather(server, { roles: { ann: "mafia" } });
  const visitor = await browse(new Client(server), city.path);
  const { page } = visitor;
  await expect(page.getByText("This site asks for an account.")).toBeVisible();
  await expect(page.getByLabel("Your name")).toHaveCount(0);
  await visitor.goto("/");
  await page.getByRole("button", { name: "Practise with bots" }).click();
  await expect(page).toHaveURL("/register");
});
