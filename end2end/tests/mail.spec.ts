import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { Client, expect, hydrated, PASSWORD, Server } from "../support";
import { selfSigned } from "../support/loopback";
import { giveAddress, test, tokenOf } from "../support/mail";

type Invitation = { id: string; invitee: string; progress: string; cause: string | null };

async function hosting(server: Server, name = "Harbour") {
  const host = await new Client(server, "Ann").register();
  const id = await host.found({ city: { name, preset: "mafia" } });
  const list = async () => (await host.call<{ list: Invitation[] }>("invitations", { id })).list;
  const progress = async () => (await list()).map((invitation) => invitation.progress);
  return { host, id, list, progress, invite: (list: string) => host.call("invite", { id, list }) };
}

test("a host checks a list, mends a slip, and sees a refusal, a decline and a cancellation", async ({
  server,
  mailServer,
  browse,
}) => {
  mailServer.refusals.set("gone@example.org", 550);
  const { host, id } = await hosting(server);
  const { page } = await browse(host, `/c/${id}`);
  await page.getByRole("heading", { name: "Invitations" }).click();
  const box = page.getByLabel("Addresses or account names");
  await box.fill("Bob <bob@example.org>, gone@example.org, cy@example, BOB@example.org");
  await page.getByRole("button", { name: "Check the list" }).click();
  await expect(page.getByRole("list", { name: "What was understood" }).getByRole("listitem")).toHaveText([
    /cy@example.*Not a valid email address/,
    /bob@example.org.*Bob · Listed 2 times/,
    /gone@example.org/,
  ]);
  expect(mailServer.tries).toEqual([]);
  await page.getByRole("button", { name: "Send 2 invitations" }).click();
  await expect(box).toHaveValue("cy@example");

  // A scanner opens the link every way it can, and runs its script.
  const { link } = await mailServer.next("bob@example.org");
  expect((await fetch(link, { method: "HEAD" })).status).toBe(200);
  const bob = await browse("Bob", link);
  await bob.reload();
  expect(await (await bob.client()).call("visit")).toMatchObject({ account: null });
  await expect(bob.page.getByLabel("Your name")).toHaveValue("Bob");
  await bob.page.getByRole("button", { name: "No, thank you" }).click();
  await expect(bob.page.getByText("You have declined")).toBeVisible();

  const rows = page.getByRole("list", { name: "Invited so far" }).getByRole("listitem");
  await expect(rows).toHaveText([/bob@.*Declined/, /gone@.*No such mailbox here.*Not delivered/]);
  mailServer.refusals.clear();
  await page.getByRole("button", { name: "The invitation of gone@example.org" }).click();
  await page.getByRole("button", { name: "Send it again" }).click();
  const second = await mailServer.next("gone@example.org");
  await expect(rows.last()).toContainText("Invited");
  await page.getByRole("button", { name: "The invitation of gone@example.org" }).click();
  await page.getByRole("button", { name: "Cancel the invitation" }).click();
  await expect(rows.last()).toContainText("Cancelled");
  await bob.goto(second.link);
  await expect(bob.page.getByText("This invitation has been withdrawn")).toBeVisible();
});

test("an invitation that is opened under another's sign-in says so, and the host can give it again", async ({
  server,
  mailServer,
  browse,
}) => {
  const { host, id, invite } = await hosting(server);
  await invite("Bob <bob@example.org>");
  const dee = await new Client(server, "Dee").register();
  await dee.call("accept_invitation", { token: tokenOf(await mailServer.next("bob@example.org")) });
  const ann = await browse(host, `/c/${id}`);
  await ann.page.getByRole("heading", { name: "Invitations" }).click();
  await ann.page.getByRole("button", { name: "The invitation of bob@example.org" }).click();
  await ann.page.getByRole("button", { name: "Invite again" }).click();

  const { page } = await browse(dee, (await mailServer.next("bob@example.org")).link);
  await expect(page.getByText("is for bob@example.org, and this browser is signed in as Dee")).toBeVisible();
  await page.getByRole("button", { name: "I am not Dee: sign out" }).click();
  await page.getByLabel("Choose a password").waitFor();
  await hydrated(page);
  await page.getByLabel("Choose a password").fill(PASSWORD);
  await page.getByRole("button", { name: "Take my seat" }).click();
  await page.waitForURL(`**/c/${id}`);
  expect((await host.view(id)).residents).toMatchObject([{ name: "Ann" }, { name: "Dee" }, { name: "Bob" }]);
});

test("an address is confirmed, and a forgotten password replaced, by buttons behind mailed links", async ({
  mailServer,
  browse,
}) => {
  const ann = await browse("Ann", "/register");
  const { page } = ann;
  await page.getByLabel("Name", { exact: true }).fill("Ann");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.getByLabel("Email address").fill("Ann@Example.org ");
  await page.getByRole("button", { name: "Create an account" }).click();
  await expect(page.getByText("Your account is ready")).toBeVisible();
  const firstDevice = await ann.client();
  await ann.context.clearCookies();

  await ann.goto((await mailServer.next("ann@example.org", /Confirm/)).link);
  expect(await firstDevice.call("mailbox")).toMatchObject({ address: null });
  await page.getByRole("button", { name: "Confirm" }).click();
  await expect(page.getByRole("heading", { name: "Address confirmed" })).toBeVisible();
  await page.getByRole("link", { name: "Sign in" }).click();
  await page.getByRole("link", { name: "I forgot my password" }).click();
  await page.getByLabel("Email address").fill("ann@example.org");
  await page.getByRole("button", { name: "Send me a link" }).click();

  const { link } = await mailServer.next("ann@example.org", /password/);
  await fetch(link);
  await ann.goto(link);
  await page.getByLabel("New password").fill("another long password");
  await page.getByRole("button", { name: "Save and sign in" }).click();
  await expect(page.getByRole("button", { name: "Account: Ann" })).toBeVisible();
  expect(await firstDevice.refusal("mailbox")).toBe("problem.sign_in_first");
  expect((await fetch(link)).status).toBe(404);
});

test("with no mail server the host copies links, and the Super Admin reads the outbox", async ({
  startServer,
  browse,
}) => {
  const { host, id, invite } = await hosting(await startServer());
  await invite("bob@example.org");
  const ann = await browse(host, `/c/${id}`);
  const { page } = ann;
  await page.getByRole("heading", { name: "Invitations" }).click();
  await expect(page.getByText("This site sends no mail")).toBeVisible();
  await page.getByRole("button", { name: "The invitation of bob@example.org" }).click();
  const token = (await page.getByLabel("Their own link").inputValue()).split("/").at(-1);
  const bob = await new Client(host.server, "Bob").register();

  await page.goto("/admin/mail");
  await page.getByRole("link", { name: "Ann invites you to Harbour" }).click();
  expect(await page.content()).not.toContain("/invitation/");
  await page.getByRole("button", { name: "Open it and tell them" }).click();
  await expect(page.getByRole("region", { name: "Text" })).toContainText(`${host.server.url}/invitation/`);
  await page.goto("/admin/mail");
  await expect(page.getByRole("row", { name: /The Super Admin has read a mail to you.*bob@/ })).toBeVisible();
  expect(await bob.call("invitation", { token })).toMatchObject({ opened: true });
  await bob.call("accept_invitation", { token });
  expect((await host.view(id)).residents).toHaveLength(2);
});

test("the Super Admin retries a failed mail, resends a confirmation and sends a test", async ({
  server,
  mailServer,
  browse,
}) => {
  const owner = await new Client(server, "Owner").register();
  const bob = await new Client(server, "Bob").register();
  mailServer.refusals.set("bob@example.org", 550);
  await bob.call("change_address", { address: "bob@example.org", password: PASSWORD });
  const failed = "/admin/mail?state=failed";
  await expect.poll(async () => (await owner.fetch(failed)).text()).toContain("bob@example.org");
  mailServer.refusals.clear();

  const { page } = await browse(owner);
  await page.goto(failed);
  await page.getByRole("link", { name: "Confirm your address" }).click();
  await expect(page.getByRole("region", { name: "Delivery" })).toContainText("No such mailbox here");
  await page.getByRole("button", { name: "Try again now" }).click();
  const retried = await mailServer.next("bob@example.org");

  await page.goto("/admin/users");
  await page.getByRole("link", { name: "Bob", exact: true }).click();
  const resend = page.locator("details.admin-action", { hasText: "Resend the confirmation" });
  await resend.locator("summary").click();
  await resend.getByRole("button").click();
  const token = tokenOf(await mailServer.next("bob@example.org"));
  expect(token).not.toBe(tokenOf(retried));
  await bob.call("confirm_address", { token });

  await page.goto("/admin/mail");
  await page.getByLabel("Email address").fill("owner@example.org");
  await page.getByRole("button", { name: "Send a test" }).click();
  await mailServer.next("owner@example.org", /Mail works/);
});

test("a mail has text and HTML in the city's language, inert names, and links from --public-url", async ({
  startServer,
  mailServer,
}) => {
  const server = await startServer("--smtp-url", mailServer.url, "--public-url", "https://games.example.org");
  const name = `<b>"Ciudad" & ñ</b>`;
  const { host, id } = await hosting(server, name);
  const settings = (await host.view(id)).lobby?.settings;
  await host.request(id, { configure: { ...settings, pack: "es", description: "<img src=x>\nBcc: a@example.org" } });
  const headers = { host: "elsewhere.example", cookie: host.cookie, "content-type": "application/json" };
  const asked = request(`${server.url}/api/invite`, { method: "POST", headers });
  asked.end(JSON.stringify({ id, list: "bob@example.org" }));
  (await once(asked, "response"))[0].resume();

  const mail = await mailServer.next("bob@example.org");
  expect(mail.subject).toBe(`Ann te invita a ${name}`);
  expect(mail.link).toMatch(/^https:\/\/games\.example\.org\/invitation\//);
  expect(mail.text).toContain("<img src=x>");
  expect(mail.html).toContain('<html lang="es">');
  expect(mail.html).toContain(tokenOf(mail));
  expect(mail.html).not.toMatch(/<b>|<img/);
  expect(mail.headers).not.toHaveProperty("bcc");
  expect(mail.headers["list-unsubscribe"]).toContain("<https://games.example.org/unsubscribe/");
  expect(mail.headers["list-unsubscribe-post"]).toBe("List-Unsubscribe=One-Click");
  expect(mail.headers.from).toBe("Alibi <alibi@games.example.org>");
});

test("one click unsubscribes, opening the link does not, and a forged token does nothing", async ({
  server,
  mailServer,
}) => {
  const { host, id, invite, list, progress } = await hosting(server);
  await invite("bob@example.org");
  const { headers } = await mailServer.next("bob@example.org");
  // It is offered only with an HTTPS link.
  expect(headers).not.toHaveProperty("list-unsubscribe-post");
  const link = headers["list-unsubscribe"]?.match(/<(.*)>/)?.[1] ?? "";
  const token = link.split("/").at(-1);
  const click = (url: string) =>
    fetch(url, { method: "POST", body: new URLSearchParams("List-Unsubscribe=One-Click") });
  expect(await (await fetch(link)).text()).toContain("bob@example.org will no longer get invitations");
  expect((await click(link.replace("/unsubscribe/a", "/unsubscribe/b"))).status).toBe(422);
  expect(await host.call("subscription", { token })).toEqual(["bob@example.org", "invitations", true]);

  expect((await click(link)).status).toBe(200);
  await server.advance(600);
  await host.call("resend_invitation", { id, invitation: (await list())[0]?.id });
  expect(await progress()).toEqual(["waiting"]);
  // Mail about an account still comes, and it was posted later.
  await giveAddress(await new Client(server, "Bob").register(), mailServer, "bob@example.org");
  expect(mailServer.received.map(({ subject }) => subject)).toEqual([
    "Ann invites you to Harbour",
    "Confirm your address",
  ]);
});

test("a mail server that is down or busy loses nothing, even across a crash", async ({ server, mailServer }) => {
  const { host, invite, progress } = await hosting(server);
  await mailServer.stop();
  await invite("bob@example.org, cy@example.org");
  await expect.poll(progress).toEqual(["delayed", "delayed"]);
  await server.kill();
  mailServer.refusals.set("cy@example.org", 451);
  await mailServer.start();
  await server.start(30);
  const first = await mailServer.next("bob@example.org");
  await expect.poll(async () => (await host.fetch("/admin/mail?q=451")).text()).toContain("cy@example.org");

  // The second wait is twice the first. The test mail shows that the courier has been round meanwhile.
  mailServer.refusals.clear();
  await server.advance(59);
  await host.submit("/admin/mail", { do: "test", address: "ann@example.org" });
  await mailServer.next("ann@example.org", /Mail works/);
  expect(mailServer.tries.filter((to) => to === "cy@example.org")).toHaveLength(1);
  await host.submit("/admin/mail", { do: "retry" });
  await mailServer.next("cy@example.org");
  await expect.poll(progress).toEqual(["waiting", "waiting"]);
  expect(mailServer.received).toHaveLength(3);
  expect(server.log).not.toContain(tokenOf(first));
});

test("STARTTLS, TLS and a login come from the URL, and nothing goes to a server that is not trusted", async ({
  startMailServer,
}, info) => {
  const pem = await selfSigned("mail");
  const trust = { SSL_CERT_FILE: info.outputPath("mail.pem") };
  writeFileSync(trust.SSL_CERT_FILE, pem.cert);
  const login = "games%40example.org:p%2Fss";
  const cases = [
    { url: `smtp://${login}@HOST?tls=required`, env: trust, arrives: true },
    { url: `smtps://${login}@HOST`, env: trust, arrives: true },
    { url: `smtps://${login}@HOST`, env: {}, arrives: false },
    { url: "smtps://games:guess@HOST", env: trust, arrives: false },
    { url: `smtp://${login}@HOST?tls=required`, env: trust, arrives: false, disabledCommands: ["STARTTLS"] },
  ];
  for (const { url, env, arrives, disabledCommands = [] } of cases) {
    const mailServer = await startMailServer({
      secure: url.startsWith("smtps"),
      key: pem.private,
      cert: pem.cert,
      disabledCommands,
      onAuth: ({ username, password }, _session, done) =>
        password === "p/ss" ? done(null, { user: username }) : done(new Error("Wrong password")),
    });
    const server = new Server(["--smtp-url", url.replace("HOST", `127.0.0.1:${mailServer.port}`)], env);
    try {
      const { invite, progress } = await hosting(await server.start());
      await invite("bob@example.org");
      if (arrives)
        expect(await mailServer.next("bob@example.org")).toMatchObject({ secure: true, user: "games@example.org" });
      else await expect.poll(progress, url).toEqual(["delayed"]);
      expect(mailServer.received, url).toHaveLength(Number(arrives));
      expect(server.log).not.toMatch(/p\/ss|p%2Fss|guess/);
    } finally {
      await server.dispose();
    }
  }
});
