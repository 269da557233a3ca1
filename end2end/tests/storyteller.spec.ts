import { City, Client, expect, type Server, test } from "../support";
import { expectFlawless } from "../support/flaws";
import { pick } from "../support/night";
import { recordFrames, SECRET, share } from "../support/sharing";

const roles = { ann: "citizen", bob: "mafia", cy: "detective", di: "citizen", ed: "citizen", flo: "citizen" };
const PHONE = { viewport: { width: 360, height: 640 } };

const gather = (server: Server, covers = false) =>
  City.gather(server, { roles, oneRoom: true, options: { covers, first_phase: "night" } });

async function gatherWithStoryteller(server: Server) {
  const city = await gather(server);
  await city.host.request(city.id, "stand_aside");
  await share(city, city.host, { storyteller: true });
  return city;
}

test("a host who does not play chooses to see all, in everybody's sight, and the TV sees nothing", async ({
  server,
  browse,
}) => {
  const city = await gather(server);
  const [ann, di] = [await browse(city.host, city.path, PHONE), await browse(city.residents.di, city.path, PHONE)];
  const choice = ann.page.getByRole("switch", { name: "Be the storyteller" });
  await choice.click();
  await expect(ann.page.getByText("A storyteller cannot play.")).toBeVisible();
  await expect(choice).not.toBeChecked();
  await city.host.request(city.id, "stand_aside");
  await choice.click();
  const notice = di.page.getByText("ann is the storyteller, and sees every role");
  await expect(notice).toBeVisible();

  const tv = await ann.context.newPage();
  const frames = recordFrames(tv);
  await tv.goto(`${city.path}/table`);
  const others = [await city.residents.ed.watch(city.id), await new Client(server).watch(city.id)];
  await city.start();
  await expect(di.page.getByRole("button", { name: "Open the envelope" })).toBeVisible();
  await expect(notice).toBeVisible();
  const seat = (name: string) =>
    ann.page.locator(".told-seat", { has: ann.page.getByRole("heading", { name, exact: true }) });
  await expect(seat("bob")).toContainText("Mafia");
  await pick(city, "bob", "flo");
  await expect(seat("bob")).toContainText("Kill: flo");
  await pick(city, "cy", "bob");
  await expect(seat("cy")).toContainText("Investigate: bob");
  await pick(city, "ed", "cy");
  await expect(seat("ed")).toContainText("Suspects cy");
  await city.endPhase();
  await expect(seat("cy")).toContainText(/Night 1 · .*bob/);
  await expect(seat("bob")).not.toContainText("Kill");
  await expect(seat("flo")).toContainText("Dead");
  await expectFlawless(ann.page);

  await expect(tv.locator("[data-moment^='1-']")).toBeAttached();
  await tv.reload();
  expect(frames.join() + (await tv.content()), "the TV in the storyteller's browser").not.toMatch(SECRET);
  for (const tap of others) expect(JSON.stringify(tap.frames)).not.toMatch(/"secrets":\[\{/);

  await ann.page.getByRole("button", { name: "The city" }).click();
  await expect(ann.page.locator(".told-seat")).toHaveCount(0);
  await ann.page.getByRole("button", { name: "Back to the secrets" }).click();
  await expect(seat("bob")).toContainText("Mafia");
});

test("a storyteller needs covers off, no seat and no friend on their phone, and is chosen before the deal", async ({
  server,
}) => {
  const city = await gather(server, true);
  const { host, id } = city;
  const refusal = (request: unknown = { storyteller: true }) => host.refusal("share", { id, request });
  const configure = async (covers: boolean) => {
    const settings = (await host.view(id)).lobby?.settings;
    return {
      configure: { ...settings, setup: { ...settings?.setup, options: { ...settings?.setup.options, covers } } },
    };
  };
  await host.request(id, "stand_aside");
  expect(await refusal()).toBe("problem.storyteller.covers");
  await host.request(id, await configure(false));
  await share(city, host, { add_friend: { name: "Gus" } });
  expect(await refusal()).toBe("problem.storyteller.no_friends");
  await share(city, host, { remove_friend: { name: "Gus" } });

  await share(city, host, { storyteller: true });
  expect(await refusal({ add_friend: { name: "Gus" } })).toBe("problem.storyteller.no_friends");
  expect(await host.refusal("request", { id, request: "join" })).toBe("problem.storyteller.no_seat");
  expect(await host.refusal("request", { id, request: await configure(true) })).toBe("problem.storyteller.covers");

  await share(city, host, { storyteller: false });
  await city.start();
  expect(await refusal()).toBe("problem.storyteller.too_late");
  expect(JSON.stringify(await host.view(id))).not.toMatch(SECRET);
});

test("the storyteller's sight passes to no new host, and they never take a seat in that game", async ({ server }) => {
  const city = await gatherWithStoryteller(server);
  const { host: ann, id, residents } = city;
  await city.start();
  await ann.request(id, { hand_over: { name: "di" } });
  expect((await residents.di.view(id)).sharing).toMatchObject({ storyteller: "ann", secrets: [] });
  expect((await ann.view(id)).sharing?.secrets).toHaveLength(5);

  await residents.ed.request(id, { absence: { ask: true } });
  await residents.di.request(id, { absence: { offer: 3 } });
  const seats = await residents.di.call<{ link: string | null }[]>("attendance", { id });
  const token = seats[3]?.link?.split("/").at(-1);
  expect(await ann.refusal("take_seat", { id, token })).toBe("problem.seen_secrets");
  expect(await ann.refusal("seat_request", { id, request: { claim: "ed" } })).toBe("problem.seen_secrets");
});

test("a lobby that gets a new host has no storyteller", async ({ server }) => {
  const city = await gatherWithStoryteller(server);
  await city.host.request(city.id, { hand_over: { name: "di" } });
  await server.stack(roles);
  await city.residents.di.request(city.id, "start");
  for (const who of [city.host, city.residents.di]) expect((await who.view(city.id)).sharing).toBeUndefined();
});
