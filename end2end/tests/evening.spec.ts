// An evening in one room: the score over its games, and the next game in one tap.

import type { Page } from "@playwright/test";
import { City, expect, test } from "../support";
import { expectFlawless } from "../support/flaws";

const roles = {
  Ann: "citizen",
  Bob: "mafia",
  Cy: "citizen",
  Di: "citizen",
  Ed: "citizen",
  Flo: "citizen",
  Gus: "citizen",
};
const plan = { roles, preset: "werewolf", oneRoom: true, options: { first_phase: "day" } } as const;
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const score = (page: Page) => page.getByRole("region", { name: "The evening so far" });
/** Each row as its place, name, wins and points. */
const rows = (page: Page) =>
  score(page)
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent?.trim()).join(" ")));

test("one tap deals again, phones and the TV follow, and the score adds up", async ({ server, browse }) => {
  const city = await City.start(server, plan);
  const { page: ann } = await browse(city.host, city.path, PHONE);
  const { page: cy } = await browse(city.residents.Cy, city.path, PHONE);
  const { page: gus } = await browse(city.residents.Gus, city.path, PHONE);
  const { page: tv } = await browse("TV", `${city.path}/table`, { reducedMotion: "reduce" });
  await city.command("Bob", "resign");
  await expect(score(cy)).toContainText("After one game");
  await expect(cy.getByText("You keep your seat.")).toBeVisible();
  await button(gus, "Leave me out of the next game").click();
  await expect(ann.getByText("6 keep their seats")).toBeVisible();
  for (const page of [ann, gus]) await expectFlawless(page);

  await server.stack({ Cy: "mafia" });
  await button(ann, "Deal the next game").click();
  await expect(ann).not.toHaveURL(new RegExp(city.id));
  const id = ann.url().split("/").at(-1) ?? "";
  await expect(cy).toHaveURL(ann.url());
  await expect(tv).toHaveURL(`${ann.url()}/table`);
  for (const page of [ann, cy]) await expect(button(page, "Open the envelope")).toBeVisible();
  await expect(gus.getByText("Go to the next")).toBeVisible();
  await expect(gus).toHaveURL(new RegExp(city.id));

  await city.residents.Cy.command(id, "resign");
  const table = ["1 Ann 2 0", "1 Di 2 0", "1 Ed 2 0", "1 Flo 2 0", "5 Bob 1 0", "5 Cy 1 0"];
  for (const page of [ann, cy, tv]) await expect.poll(() => rows(page), { timeout: 20_000 }).toEqual(table);

  // An earlier game can still be read.
  await cy.goBack();
  await expect(score(cy)).toContainText("After one game");
  await expect(cy).toHaveURL(new RegExp(city.id));
});

test("a phone that slept through the deal follows when it loads again, and can go back", async ({ server, browse }) => {
  const city = await City.start(server, plan);
  await city.command("Bob", "resign");
  await city.host.request(city.id, "deal_again");
  const { next } = (await city.host.view(city.id)).header;
  const { page: cy } = await browse(city.residents.Cy, undefined, PHONE);
  await cy.goto(city.path);
  await expect(cy).toHaveURL(new RegExp(`/c/${next}$`));
  await expect(button(cy, "Open the envelope")).toBeVisible();
  await cy.goBack();
  await expect(score(cy)).toContainText("After one game");
  await expect(cy).toHaveURL(new RegExp(city.id));
});

test("the host leaves out who has gone home, and takes the others to the lobby", async ({ server, browse }) => {
  const city = await City.start(server, plan);
  await city.command("Bob", "resign");
  const { page: ann } = await browse(city.host, city.path, PHONE);
  const { page: cy } = await browse(city.residents.Cy, city.path, PHONE);
  await ann.getByText("7 keep their seats").click();
  await button(ann, "Flo").click();
  await expect(button(ann, "Flo")).toHaveAttribute("aria-pressed", "false");
  await button(ann, "Change something first").click();
  await expect(ann.getByRole("switch", { name: "We are in one room" })).toBeChecked();
  await expect(cy).toHaveURL(ann.url());
  const { residents } = await city.host.view(ann.url().split("/").at(-1) ?? "");
  expect(residents.map(({ name }) => name)).toEqual(["Ann", "Bob", "Cy", "Di", "Ed", "Gus"]);
});

test("a spare pick that named a wolf breaks a tie", async ({ server, browse }) => {
  const city = await City.start(server, { ...plan, options: {} });
  await city.takeRole("Di", null);
  const { page: di } = await browse(city.residents.Di, city.path, PHONE);
  await city.command("Di", { pick: { turn: 0, phase: "night", number: 0, target: await city.seat("Bob") } });
  await city.endPhase();
  await city.command("Bob", "resign");
  await expect.poll(async () => (await rows(di)).slice(0, 2)).toEqual(["1 Di 1 1", "2 Ann 1 0"]);
});
