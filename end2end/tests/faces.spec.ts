import { createHash } from "node:crypto";
import type { Locator, Page } from "@playwright/test";
import { City, Client, expect, test } from "../support";
import { expectFlawless } from "../support/flaws";

const SHEET = "/faces/1.svg";
const roles = { Ann: "citizen", Bob: "mafia", Cy: "detective", Di: "citizen", Ed: "citizen", Flo: "citizen" };
const PHONE = { viewport: { width: 360, height: 640 } };

const card = (page: Page, name: string) => page.locator(".arrival", { hasText: name });
/** Its colours, and then its drawings. */
const parts = (within: Locator) =>
  within
    .locator(".avatar > svg")
    .first()
    .evaluate((svg) => [...svg.classList, ...[...svg.children].map((use) => use.getAttribute("href")?.split("#")[1])]);

test("a guest chooses a face part by part, everybody sees it, and it comes to their next city", async ({
  server,
  browse,
}) => {
  const city = await City.gather(server, { roles });
  const { page } = await browse(city.residents.Bob, city.path, PHONE);
  const { page: table } = await browse("television", `${city.path}/table`);
  const before = await parts(card(table, "Bob"));
  await page.getByRole("button", { name: "Choose your face" }).click();
  const dialog = page.getByRole("dialog", { name: "Your face" });
  const radio = (name: string) => dialog.getByRole("radio", { name, exact: true });
  await expect(dialog.getByRole("button", { name: "That's me" })).toBeInViewport({ ratio: 1 });
  await expectFlawless(page);
  for (const [tab, option] of [
    ["Hair", "Hair 3"],
    ["Colour", "pink"],
    ["Skin", "dark"],
    ["Look", "cheeky"],
    ["Beard", "None"],
    ["Glasses", "Glasses 2"],
    ["Clothes", "rust"],
  ] as const) {
    await radio(tab).check();
    await radio(option).check();
  }
  const chosen = ["skin-5", "dye-6", "clothes-3", "h2", "l3", "g2"];
  expect(await parts(dialog.locator(".face-preview"))).toEqual(chosen);
  expect(await parts(card(table, "Bob")), "a draft is private").toEqual(before);
  await dialog.getByRole("button", { name: "That's me" }).click();
  await expect.poll(() => parts(card(table, "Bob"))).toEqual(chosen);
  await expect.poll(() => parts(card(page, "Bob"))).toEqual(chosen);

  const next = await City.gather(server, {
    roles: { Zed: "citizen", Bob: "mafia" },
    people: { Bob: city.residents.Bob },
  });
  await page.goto(next.path);
  expect(await parts(card(page, "Bob"))).toEqual(chosen);
  await page.goto("/");
  expect(await parts(page.locator(".account"))).toEqual(chosen);
});

test("a face is shuffled and picked by keyboard, and the focus comes back", async ({ server, browse }) => {
  const city = await City.gather(server, { roles });
  const { page } = await browse(city.residents.Cy, city.path);
  const choose = page.getByRole("button", { name: "Choose your face" });
  const preview = page.locator(".face-preview");
  const before = await parts(card(page, "Cy"));
  await choose.press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.getByRole("button", { name: "Shuffle" }).press("Enter");
  await expect.poll(() => parts(preview)).not.toEqual(before);
  await page.keyboard.press("Shift+Tab");
  await expect(page.getByRole("radio", { name: "Face 1", exact: true })).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("radio", { name: "Face 2" })).toBeChecked();
  const picked = await parts(page.locator(".face-options label").nth(1));
  await expect.poll(() => parts(preview)).toEqual(picked);
  await page.getByRole("button", { name: "That's me" }).press("Enter");
  await expect.poll(() => parts(card(page, "Cy"))).toEqual(picked);
  await expect(choose).toBeFocused();
});

test("faces sleep and die, and the only request for them is the sheet", async ({ server, browse }) => {
  const city = await City.start(server, { roles });
  const watcher = await browse("watcher", undefined, { viewport: { width: 1280, height: 800 } });
  const { page } = watcher;
  const asked: string[] = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await watcher.goto(city.path);
  const drawn = (id: string) => page.locator(`.roster .avatar use[href$="#${id}"]`);
  await expect(page.locator(".roster .avatar.calm")).toHaveCount(6);
  await city.act("Ann", "vote", ["Di"]);
  await city.endPhase();
  await expect(drawn("dead")).toHaveCount(1);
  await expect(drawn("asleep")).toHaveCount(5);
  const width = (use: SVGGraphicsElement) => use.getBBox().width;
  await expect.poll(() => drawn("dead").evaluate(width), "it is really drawn").toBeGreaterThan(0);
  expect([...new Set(asked.filter((path) => path.startsWith("/faces")))]).toEqual([SHEET]);
});

test("the sheet has every part, is the same for everybody, and is kept for good", async ({ server }) => {
  const visitor = new Client(server);
  const reply = await visitor.fetch(SHEET, { headers: { "accept-encoding": "gzip" } });
  expect(Object.fromEntries(reply.headers)).toMatchObject({
    "content-type": "image/svg+xml",
    "content-encoding": "gzip",
    "cache-control": "public, max-age=31536000, immutable",
  });
  const sheet = await reply.text();
  const row = (prefix: string, first: number, count: number) =>
    Array.from({ length: count }, (_, place) => `${prefix}${first + place}`);
  expect([...sheet.matchAll(/<symbol id="(\w+)"/g)].map(([, id]) => id)).toEqual([
    ...["afraid", "asleep", "dead"],
    ...[row("h", 0, 48), row("l", 0, 12), row("b", 1, 16), row("g", 1, 8)].flat(),
  ]);
  const digest = createHash("sha256").update(sheet).digest("hex").slice(0, 12);
  expect(digest, "a changed sheet needs a new address: see FACE_SHEET").toBe("99f0c11b0b8a");
  expect((await visitor.fetch("/faces/2.svg")).status).toBe(404);
});
