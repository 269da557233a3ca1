// Typefaces, pictograms and cards.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { City, expect, test } from "../support";
import { expectFlawless } from "../support/flaws";
import { Screen } from "../support/screen";

const roles = { Ann: "mafia", Bob: "seer", Cy: "citizen", Di: "citizen", Ed: "citizen" };
const ARTWORK = /\.woff2$|pictograms\.svg/;

function loadedTypefaces(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family.replaceAll('"', "")),
  );
}

/** A drawing that the file of pictograms lacks has no width. */
async function expectDrawn(use: Locator, id: string): Promise<void> {
  await expect(use).toHaveAttribute("href", RegExp(`/pictograms\\.svg#${id}$`));
  await expect.poll(() => use.evaluate((it: SVGUseElement) => it.getBBox().width)).toBeGreaterThan(0);
}

test("the typefaces and the pictograms come from this server, and may be kept for good", async ({ server, browse }) => {
  const visitor = await browse("visitor");
  const { page } = visitor;
  const [origins, kept] = [new Set<string>(), new Map<string, string | undefined>()];
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  page.on("response", (reply) => {
    if (ARTWORK.test(reply.url())) kept.set(reply.url(), reply.headers()["cache-control"]);
  });
  await visitor.goto("/");

  await expect.poll(() => loadedTypefaces(page)).toEqual(["Fraunces Variable", "Fraunces Variable", "Inter Variable"]);
  await expect(page.getByRole("heading", { level: 1 })).toHaveCSS("font-family", /^"Fraunces Variable"/);
  await expect(page.locator("body")).toHaveCSS("font-family", /^"Inter Variable"/);
  await expectDrawn(page.locator("[data-team=mafia] .icon use"), "role-mafia");
  expect([...origins]).toEqual([new URL(server.url).origin]);
  expect([...kept.values()]).toEqual(Array(4).fill("public, max-age=31536000, immutable"));
  await expect(page.locator("[id*=role-mafia]"), "no role's picture is in the page").toHaveCount(0);
});

test("a card that lies face down holds only its back", async ({ browse }) => {
  const { page } = await browse("visitor", "/");
  const card = page.locator(".playing-card:not(.face-up)").first();
  await expect(card).toHaveText("");
  await expectDrawn(card.locator("use"), "back-deco");
  expect(await card.evaluate((it) => it.outerHTML)).not.toMatch(/citizen|town/i);
});

for (const [pack, locale, frame, picture, words] of [
  ["default", "en", "deco", "role-mafia", "Mafia Mafia"],
  ["werewolf", "en", "forest", "picture-werewolf", "Wolves Wolf"],
  ["starship", "de", "hull", "picture-alien-stare", /\S+ \S+/],
  ["pirates", "en", "forest", "picture-pirate-skull", "Mafia Mutineer"],
] as const) {
  test(`the theme ${pack} has its own card for a mafioso`, async ({ server, browse }) => {
    const pirates = `pirates:
      lang.description: Pirates
      role.mafia.name: Mutineer
      look: {frame: forest, pictures: {mafia: pirate-skull}}`;
    mkdirSync(join(server.dataDir, "lang"), { recursive: true });
    writeFileSync(join(server.dataDir, "lang", "pirates.yml"), pirates);
    const city = await City.start(server, { roles, pack });
    const { page } = await browse(city.residents.Ann, city.path, { locale });
    await page.locator(".envelope .primary").click();
    await page.locator("dialog[open] .primary").click();

    const card = page.locator("dialog[open] .playing-card:not(.wordless)");
    await expect(card).toHaveText(words);
    await expectDrawn(card.locator(".icon use"), picture);
    await expectDrawn(card.locator(".card-front .card-frame use"), `frame-${frame}`);
    await expectDrawn(card.locator(".card-back use"), `back-${frame}`);
  });
}

test("all artwork is fetched before the envelope is opened, and no card's colour shows its team", async ({
  server,
  browse,
}) => {
  const city = await City.start(server, { roles, pack: "werewolf" });
  const seen = [];
  for (const name of ["Ann", "Bob"] as const) {
    const player = await browse(city.residents[name]);
    const files: string[] = [];
    player.page.on("request", (request) => ARTWORK.test(request.url()) && files.push(request.url()));
    await player.goto(city.path);
    await expect.poll(() => files).toHaveLength(6);

    const screen = new Screen(player);
    await screen.unseal();
    const front = screen.dialog.locator(".playing-card:not(.wordless) .card-front");
    await expectDrawn(front.locator(".icon use"), name === "Ann" ? "picture-werewolf" : "role-seer");
    expect(files).toHaveLength(6);
    seen.push([files.sort(), await front.evaluate((it) => getComputedStyle(it).background)]);
  }
  expect(seen[0]).toEqual(seen[1]);
});

test("the footer leads to the credits, and they to the typefaces' licences", async ({ browse, server, request }) => {
  const { page } = await browse("visitor", "/");
  await page.getByRole("contentinfo").getByRole("link", { name: "Credits" }).click();
  for (const credit of ["Lorc, Delapouite", "CC BY 3.0", "Pablo Stanley", "Fraunces", "Inter", "Lucide"]) {
    await expect(page.getByRole("main")).toContainText(credit);
  }
  const licences = page.getByRole("link", { name: "SIL Open Font License" });
  await expect(licences).toHaveCount(2);
  for (const link of await licences.all()) {
    const licence = await request.get(`${server.url}${await link.getAttribute("href")}`);
    expect(await licence.text()).toContain("PERMISSION & CONDITIONS");
  }
  await expectFlawless(page);
});
