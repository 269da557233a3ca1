import type { Page } from "@playwright/test";
import { City, Client, expect, test } from "../support";
import { Cluster } from "../support/cluster";
import { expectFlawless } from "../support/flaws";
import { pick } from "../support/night";
import { freshDatabase } from "../support/postgres";
import { recordFrames, SECRET, tvCode } from "../support/sharing";

const roles = { ann: "detective", bob: "mafia", cy: "citizen", di: "citizen", ed: "citizen" };
const TV = { viewport: { width: 1280, height: 720 } };

const codeOn = (tv: Page) => tv.locator(".tv-code .code");
const lock = (city: Pick<City, "id" | "host">) =>
  city.host.call("set_door", { id: city.id, door: "password", password: "swordfish" });

test("a TV with no account pairs with a locked city, outlasts a restart, follows the evening and is unpaired", async ({
  server,
  browse,
}) => {
  const city = await City.gather(server, { roles, oneRoom: true });
  await lock(city);
  const tv = await browse("television", undefined, TV);
  const frames = recordFrames(tv.page);
  await tv.goto("/tv");
  await expect(codeOn(tv.page)).toHaveText(/^[A-Z]{6}$/);
  const code = await codeOn(tv.page).innerText();
  await expectFlawless(tv.page);
  await tv.reload();
  await expect(codeOn(tv.page), "a reload keeps the code").toHaveText(code);

  const { page: host } = await browse(city.host, city.path);
  await expect(host.getByText(/Have a TV\? Open \S+\/tv on it/)).toBeVisible();
  await host.getByRole("button", { name: "Pair a TV" }).click();
  await host.getByLabel("Code on the TV").fill("BBBBBB");
  await host.getByRole("button", { name: "Pair", exact: true }).click();
  await expect(host.getByText("No TV shows this code.")).toBeVisible();
  await host.getByLabel("Code on the TV").fill(` ${code.toLowerCase()}`);
  await host.getByRole("button", { name: "Pair", exact: true }).click();
  await expect(host.getByText("A TV is paired.")).toBeVisible();
  await expect(tv.page).toHaveURL(`${city.path}/table`);
  await expect(tv.page.locator("[data-moment=lobby][data-live]")).toBeAttached();
  await host.close();

  await city.start();
  await city.takeRole("bob");
  await server.kill();
  await server.start();
  await tv.goto("/tv");
  await expect(tv.page).toHaveURL(`${city.path}/table`);
  await tv.reload();
  await expect(tv.page.locator("[data-moment^='0-'][data-live]")).toBeAttached();
  expect(frames.join() + (await tv.page.content())).not.toMatch(SECRET);
  const asTv = await tv.client();
  expect(await asTv.refusal("city_view", { id: city.id }), "it gets the table's view only").toBe(
    "problem.private_city",
  );

  await city.command("bob", "resign");
  await city.host.request(city.id, "play_again");
  const next = `${(await city.host.view(city.id)).header.next}`;
  await expect(tv.page).toHaveURL(`/c/${next}/table`);
  await expect(tv.page.locator("[data-moment=lobby][data-live]")).toBeAttached();
  expect(await asTv.call("tv_status")).toEqual({ paired: next });

  await (await browse(city.host, `/c/${next}`)).page.getByRole("button", { name: "Unpair" }).click();
  await expect(codeOn(tv.page)).toHaveText(/^[A-Z]{6}$/);
  expect(await asTv.refusal("table_view", { id: next })).toBe("problem.private_city");
});

test("with a TV in the room, phones keep the morning's card until it has been turned", async ({ server, browse }) => {
  const plan = { roles: { ...roles, flo: "citizen" }, options: { night_reveal: "role" }, oneRoom: true };
  const city = await City.start(server, { ...plan, preset: "werewolf" });
  await city.host.call("pair_tv", { id: city.id, code: await tvCode(new Client(server)) });
  for (const name of ["ann", "cy"] as const) await city.takeRole(name, null);
  const phone = { viewport: { width: 360, height: 640 } };
  const { page: ann } = await browse(city.host, city.path, phone);
  const { page: cy } = await browse(city.residents.cy, city.path, phone);
  for (const page of [ann, cy]) await expect(page.locator(".night-screen")).toBeVisible();
  const curtain = (page: Page) => page.getByRole("complementary", { name: "Look at the TV" });

  await pick(city, "bob", "di");
  await city.endPhase();
  await expect(curtain(cy)).toBeVisible();
  expect(await curtain(cy).boundingBox()).toEqual({ x: 0, y: 0, ...phone.viewport });
  await expect(cy.locator(".newsflash")).toHaveCount(0);
  await ann.getByRole("button", { name: "Skip line" }).click({ trial: true });
  await curtain(ann).getByRole("button", { name: "Show it here" }).click();
  await expect(curtain(ann)).toHaveCount(0);
  await expect(curtain(cy), "it lifts by itself").toHaveCount(0);
  await expect(cy.getByRole("list", { name: "What just happened" })).toContainText("Villager");

  await city.command("bob", "resign");
  await expect(curtain(cy), "the winners are the TV's to tell").toBeVisible();
  await cy.keyboard.press("Escape");
  await expect(curtain(cy)).toHaveCount(0, { timeout: 2000 });
});

test("the host scans the TV's QR code, and nobody else can use it", async ({ server, browse }) => {
  const city = await City.start(server, { roles });
  const tv = new Client(server);
  const code = await tvCode(tv);
  expect((await tv.fetch(`/tv/${code}/qr.svg`)).headers.get("content-type")).toBe("image/svg+xml");
  expect((await tv.fetch("/tv/nonsense/qr.svg")).status).toBe(404);

  const guest = await browse(city.residents.bob, `/tv/${code}`);
  await expect(guest.page.getByText("Only a host can pair a TV")).toBeVisible();
  expect(await city.residents.bob.refusal("pair_tv", { id: city.id, code })).toBe("problem.host_only");

  const { page } = await browse(city.host, `/tv/${code}`);
  expect(await tv.call("tv_status"), "opening the link pairs nothing").toEqual({ waiting: { code } });
  await page.getByRole("button", { name: "Show Harbour on the TV" }).click();
  await expect(page).toHaveURL(city.path);
  expect(await tv.call("tv_status")).toEqual({ paired: city.id });
});

test("a code serves once and for ten minutes, guesses are limited, and a city has four TVs", async ({ server }) => {
  const city = await City.gather(server, { roles });
  const refusal = (code: string) => city.host.refusal("pair_tv", { id: city.id, code });
  const tv = new Client(server);
  const old = await tvCode(tv);
  await server.advance(600);
  expect(await refusal(old)).toBe("problem.tv.no_such_code");
  expect(await refusal("BCD")).toBe("problem.tv.code_length");
  const code = await tvCode(tv);
  for (let guess = 1; guess < 10; guess++) expect(await refusal("BBBBBB")).toBe("problem.tv.no_such_code");
  expect(await refusal(code), "past the limit the right code is refused too").toBe("problem.too_many_codes");

  await server.advance(300);
  await city.host.call("pair_tv", { id: city.id, code });
  expect(await refusal(code)).toBe("problem.tv.no_such_code");
  for (let more = 0; more < 3; more++) {
    await city.host.call("pair_tv", { id: city.id, code: await tvCode(new Client(server)) });
  }
  expect(await refusal(await tvCode(new Client(server)))).toBe("problem.tv.too_many");
});

test("a TV is paired and unpaired through other nodes than its own", async ({ startServer }) => {
  const flags = ["--database-url", await freshDatabase(), "--public-url", "http://127.0.0.1"];
  const [first, second] = await Promise.all([startServer(...flags), startServer(...flags)]);
  const cluster = await new Cluster([first, second]).start();
  const city = await City.gather(cluster, { roles });
  await lock(city);
  const [tv, host] = [new Client(first), new Client(second, "ann", city.host.cookie)];
  await host.call("pair_tv", { id: city.id, code: await tvCode(tv) });
  expect(await tv.call("tv_status")).toEqual({ paired: city.id });
  const tap = await tv.watch(`${city.id}?table`);
  expect(tap.view?.header.name).toBe("Harbour");
  await host.call("unpair_tvs", { id: city.id });
  await tap.waitForText("problem.tv.unpaired");
  await cluster.dispose();
});
