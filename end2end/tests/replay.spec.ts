import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { City, Client, expect, test } from "../support";
import { expectFlawless } from "../support/flaws";
import { LIARS, playLiars } from "../support/liars";
import { PICTURES, Screen } from "../support/screen";
import { BINARY } from "../support/server";

const PHONE = { viewport: { width: 360, height: 740 }, reducedMotion: "reduce" } as const;

test("a player steps through the replay, shares it, and finds the game in their record", async ({ server, browse }) => {
  const city = await playLiars(server);
  const ann = await browse(city.host, city.path, PHONE);
  const { page } = ann;
  await page.getByRole("link", { name: "Watch the replay" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Harbour");
  const truth = page.getByRole("region", { name: "The truth" });
  const seen = page.getByRole("region", { name: "As seen by" });
  await expect(truth).toContainText("Ann, Bob and Flo: Vote → Ed");
  await expect(truth).toContainText("Ed died. True role: Citizen.");
  await expect(page.locator(".arrow:not(.void)"), "a vote under a cover counts too").toHaveCount(6);
  await expect(page.locator(".arrow.void")).toHaveCount(0);
  await expectFlawless(page);

  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("button", { name: "Night 1" })).toHaveAttribute("aria-current", "step");
  await expect(page.getByRole("region", { name: "In the team's chat" })).toContainText("Bob Cy knows <too> much");
  await expect(
    page.locator(".arrow.void"),
    "an investigation under a cover, and two picks for a failed kill",
  ).toHaveCount(3);
  await expect(seen).toContainText("Made up, under the role Detective");
  await page.getByRole("button", { name: /^Cy, Detective/ }).click();
  await expect(seen).toContainText("Bob is mafia.Private, and true");
  await expect(page).toHaveURL(/turn=2&seat=3$/);
  await ann.reload();
  await expect(seen).toContainText("Bob is mafia.");
  await page.getByRole("button", { name: "Step on" }).click();
  await seen.getByRole("combobox").selectOption("Bob");
  await expect(seen).toContainText("Bob, as Detective, made up “Cy is mafia.”");
  await expect(page.getByRole("row", { name: /^Bob/ })).toContainText("Posed as Detective");
  await expect(page.getByRole("region", { name: "Awards" })).toContainText("Best saveAnnSaved Cy on Night 1.");

  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("button", { name: "Make a link" }).click();
  const { pathname } = new URL(await page.getByLabel("Link to the replay").inputValue());
  const stranger = await browse("stranger", `${pathname}?turn=2`, PHONE);
  await expect(stranger.page.getByRole("region", { name: "The truth" })).toContainText("Bob and Flo: Kill → Cy");
  await expect(stranger.page.getByText("The chats stay among those who played.")).toBeVisible();
  await expectFlawless(stranger.page);
  await page.getByRole("button", { name: "Withdraw the link" }).click();
  await expect(page.getByLabel("Link to the replay")).toBeHidden();
  expect((await new Client(server).fetch(pathname)).status).toBe(404);
  await page.keyboard.press("Escape");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download JSON" }).click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).story.ending.winner).toBe("town");

  await page.getByRole("button", { name: /Ann/ }).and(page.locator(".account")).click();
  await page.getByRole("link", { name: "Your record" }).click();
  await expect(page.getByRole("region", { name: "By role" })).toContainText("DoctorWon 1 of 1");
  await expect(page.getByRole("link", { name: "Harbour" })).toHaveAttribute("href", `${city.path}/replay`);
  await expectFlawless(page);
  await page.getByRole("button", { name: "With bots" }).click();
  await expect(page.getByText("You have not finished a game of this kind yet.")).toBeVisible();
});

for (const shared_chats of [false, true]) {
  test(`a link ${shared_chats ? "has" : "lacks"} the chats, never notes, and its scenario plays`, async ({
    server,
  }) => {
    const city = await playLiars(server, { shared_chats });
    const stranger = new Client(server);
    expect((await stranger.fetch(`${city.path}/replay/game.json`)).status).toBe(403);
    const { pathname } = new URL(await city.host.call<string>("share_replay", { id: city.id, shared: true }));
    const read = async (file: string) => (await stranger.fetch(pathname + file)).text();
    for (const text of [await read("?turn=2"), await read("/game.json")]) {
      expect(text.includes("Cy knows")).toBe(shared_chats);
      expect(text).not.toContain("SECRET");
      expect(text).not.toContain(city.id);
    }
    expect((await stranger.fetch(`${pathname}/game.zip`)).status).toBe(404);

    const file = join(server.dataDir, "game.yml");
    writeFileSync(file, await read("/game.yml"));
    const run = JSON.parse(execFileSync(BINARY, ["scenario", file, "--json"], { encoding: "utf8" }));
    expect(run).toMatchObject({ winner: "town", alive: ["Ann", "Cy", "Gus"], refused: [] });
  });
}

test("the guided game teaches a vote, a night action, a cover and the word", async ({ server, browse }) => {
  const player = await browse(await new Client(server, "Ann").enterAsGuest(), "/", PHONE);
  await player.page.getByRole("button", { name: "Practise with bots" }).click();
  const ann = new Screen(player);
  const guide = ann.page.getByRole("complementary", { name: "Your guide" });
  const lesson = (title: string) => expect(guide.getByRole("heading")).toHaveText(title);

  await lesson("Find out who you are");
  await ann.unseal();
  await ann.enterWord(PICTURES);
  await ann.button("Show another role", ann.dialog).click();
  await ann.learnEmblem();
  await ann.finish(/^Citizen/);
  await lesson("Cast your vote");
  await expectFlawless(ann.page);
  await ann.choose("Basil");
  await lesson("Bring on the night");
  await ann.ready();
  await lesson("Wait for the others");
  await server.advance(20);
  await lesson("Play as yourself");
  await ann.switchTo("Detective");
  await lesson("Act in the dark");
  await expect(ann.latest).toContainText("The city lynched Basil.");
  await ann.choose("Clover");
  await lesson("Wait for the answer");
  await ann.ready();
  await server.advance(20);
  await lesson("Show another role");
  await ann.hold(() => expect(ann.learnt).toContainText(/Clover is (not )?mafia/));
  await ann.switchTo("Doctor");
  await ann.hold(() => expect(ann.learnt, "a past that nobody had to build").toContainText(/You protected|you saved/));
  await lesson("Look behind your word");
  await ann.openWord();
  await expect(ann.roleBehindWord).toHaveText("Detective");
  await ann.finish("Shut");
  await lesson("No screen proves anything");
  await ann.button("Play on").click();
  await expect(guide).toBeHidden();
});

test("notes save themselves, outlast a lost connection and are the same under a cover", async ({ server, browse }) => {
  const city = await City.start(server, { roles: LIARS });
  const bob = new Screen(await browse(city.residents.Bob, city.path));
  const notes = bob.page.getByRole("textbox", { name: "Your notes" });
  await bob.channel("Notes");
  await expect(notes).toBeEditable();
  bob.player.mayLoseConnection = true;
  await bob.page.route("**/api/keep_notes", (route) => route.abort());
  await notes.fill("Cy is </textarea> sharp");
  await expect(bob.page.getByText("Not saved yet")).toBeVisible();
  await bob.page.unroute("**/api/keep_notes");
  await expect(bob.page.getByText("Saved", { exact: true })).toBeVisible();

  await city.assume("Bob", "doctor");
  await bob.player.reload();
  await bob.channel("Notes");
  await expect(notes).toHaveValue("Cy is </textarea> sharp");
  expect(await city.host.call("notes", { id: city.id })).toBe("");
});
