import { Client, expect, hydrated, PASSWORD } from "../support";
import { axeViolations } from "../support/flaws";
import { test, tokenOf } from "../support/mail";
import { addressOf, CITY_PASSWORD, TestSite } from "../tables/test-site";

test("on a public site a passer-by gets no account, and the printed link makes the Super Admin", async ({
  startServer,
  browse,
}) => {
  const server = await startServer("--public-url", "http://alibi.example");
  const { page } = await browse(new Client(server), "/register");
  await expect(page.getByRole("heading", { name: "Not open for accounts yet" })).toBeVisible();
  await page.goto(`/welcome/${server.firstPass}`);
  await hydrated(page);
  await expect(page).toHaveURL("/register");
  await page.getByLabel("Name", { exact: true }).fill("Ann");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.getByRole("button", { name: "Create an account" }).click();
  await page.getByRole("button", { name: "Account: Ann" }).click();
  await expect(page.getByRole("dialog")).toContainText("Super Admin");
});

test("an impersonator has a banner, a spectator's view of a game, and a way back", async ({
  server,
  mailServer,
  browse,
}) => {
  const scene = await TestSite.set(server, mailServer);
  const { host, superAdmin } = scene.people;
  const [id, user] = [await scene.game(), `/admin/users/${await scene.idOf(host)}`];
  await scene.administer(user, { do: "impersonate" });
  const { page } = await browse(superAdmin, `/c/${id}`);
  const banner = page.getByRole("complementary", { name: "Impersonation" });
  await expect(banner).toContainText(`Viewing as ${host.name}`);
  await expect(page.locator(".resident")).toHaveCount(3);
  await expect(page.getByRole("region", { name: "Your role" })).toHaveCount(0);
  expect(await axeViolations(page, ".impersonation")).toEqual([]);
  for (const endpoint of ["notes", "attendance"]) {
    expect(await superAdmin.refusal(endpoint, { id })).toBe("problem.impersonating");
  }
  expect((await superAdmin.fetch("/profile/export")).status).toBe(403);

  await banner.getByRole("button", { name: "Stop" }).click();
  await expect(page).toHaveURL(user);
  await expect(banner).toHaveCount(0);
  expect(await (await superAdmin.fetch("/admin/audit")).text()).toContain("Stopped impersonating");
});

test("no reply shows whether an address has an account", async ({ server, mailServer }) => {
  const scene = await TestSite.set(server, mailServer);
  const { host, stranger, resident } = scene.people;
  const replies = async (address: string) => {
    const id = await host.found();
    const newcomer = new Client(server);
    const calls: [Client, string, object?][] = [
      [newcomer, "ask_for_reset", { address }],
      [newcomer, "sign_in", { name: address, password: "a wrong guess" }],
      [newcomer, "register", { name: scene.name(), password: PASSWORD, address }],
      [newcomer, "mailbox"],
      [resident, "change_address", { address, password: PASSWORD }],
      [resident, "mailbox"],
      [host, "preview_invitations", { id, list: address }],
      [host, "invite", { id, list: address }],
    ];
    const heard = [];
    for (const [client, endpoint, args] of calls) {
      const reply = await client.post(endpoint, args);
      heard.push([endpoint, reply.status, (await reply.text()).replaceAll(address, "it")]);
    }
    return heard;
  };
  expect(await replies(addressOf(stranger))).toEqual(await replies("nobody@private.example"));
});

test("the most talkative log holds no token, password, address or role", async ({ startServer, mailServer }) => {
  const server = await startServer(
    "--log=trace",
    "--smtp-url",
    mailServer.url,
    "--public-url",
    "https://alibi.example",
  );
  const scene = await TestSite.set(server, mailServer);
  const { host, resident, stranger, superAdmin } = scene.people;
  const id = await scene.game();
  const tap = await host.watch(id);
  await host.call("set_door", { id, door: "password", password: CITY_PASSWORD });
  await host.speak(id, "a whisper");
  await tap.waitForText("a whisper");
  await resident.call("ask_for_reset", { address: addressOf(stranger) });
  const link = await mailServer.next(addressOf(stranger));
  await stranger.fetch(new URL(link.link).pathname);
  await stranger.call("reset_password", { token: tokenOf(link), password: PASSWORD });
  const saved = await superAdmin.submit("/admin/site", { do: "take_down" });
  expect(saved.headers.getSetCookie()).toEqual([expect.stringMatching(/; Secure$/)]);
  await server.advance(7 * 86_400);
  await server.kill("SIGTERM");

  expect(server.log).toContain("DEBUG");
  const sessions = [host, stranger, superAdmin].map(({ cookie }) => cookie.split("=")[1]);
  const secrets = [
    ...sessions,
    server.firstPass,
    tokenOf(link),
    PASSWORD,
    CITY_PASSWORD,
    "$argon2",
    "@private",
    "a whisper",
    "mafia",
  ];
  expect(secrets.filter((secret) => server.log.includes(`${secret}`) || !secret)).toEqual([]);
});

test("a class of forty behind one address registers, finds a city by its code and gives its password", async ({
  server,
}) => {
  const teacher = await new Client(server, "Teacher").register();
  const id = await teacher.found();
  await teacher.call("set_door", { id, door: "password", password: CITY_PASSWORD });
  const { code } = (await teacher.view(id)).header;
  const join = async (pupil: Client) => {
    await pupil.call("register", { name: pupil.name, password: PASSWORD, address: addressOf(pupil) });
    await pupil.call("knock", {
      id: await pupil.call("find_city", { code }),
      password: CITY_PASSWORD,
      wants_seat: true,
    });
  };
  await Promise.all(Array.from({ length: 40 }, (_, n) => join(new Client(server, `Pupil${n}`))));
  expect((await teacher.view(id)).residents).toHaveLength(41);
});
