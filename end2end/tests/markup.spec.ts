import type { Page } from "@playwright/test";
import { Client, expect, PASSWORD, type Player } from "../support";
import { test } from "../support/mail";
import { SCHEDULE } from "../tables/row";
import { addressOf, TestSite } from "../tables/test-site";

/** Text that is stored and shown. Each field's has a letter of its own, by which it is found again. */
const FIELDS = ["name", "description", "setup", "chat", "notes", "report", "called", "pack", "typed"] as const;
type Field = (typeof FIELDS)[number];

/** A formula, a way out of every kind of element and attribute, and an element. It just fits a city's name. */
const markup = (field: Field) => `=${"abcdefghi"[FIELDS.indexOf(field)]}</title></script></textarea>"'><i data-x>&amp;`;
const TYPED = markup("typed");
const TEXT_FIELDS = "textarea, input:is(:not([type]), [type=text], [type=search], [type=email], [type=password])";

type Read = { injected: number; text: string; links: string[]; forms: Record<string, string>[] };

/** Parses `html` as a browser would, or with none reads the live page. Each form comes with markup in its text fields. */
function read(page: Page, html?: string): Promise<Read> {
  return page.evaluate(
    ([html, textFields, typed]) => {
      const root = html === undefined ? document : new DOMParser().parseFromString(html, "text/html");
      const all = <T extends Element>(selector: string, within: ParentNode = root) => [
        ...within.querySelectorAll<T>(selector),
      ];
      const body = root.body.cloneNode(true) as HTMLElement;
      for (const script of all("script", body)) script.remove();
      const values = all<HTMLInputElement>("input, textarea").map(({ value }) => value);
      const forms = all<HTMLFormElement>("form[method=post]").flatMap((form) => {
        const texts = all<HTMLInputElement>(textFields, form).map(({ name }) => [name, typed]);
        const others = [...new FormData(form)].filter(([, value]) => typeof value === "string");
        return texts.length ? [Object.fromEntries([...others, ...texts])] : [];
      });
      const links = all("a[href]").map((link) => link.getAttribute("href") ?? "");
      return {
        injected: all("[data-x]").length,
        text: [root.title, body.textContent, ...values].join("\n"),
        links,
        forms,
      };
    },
    [html, TEXT_FIELDS, TYPED] as const,
  );
}

/** Expects no element to have got in, and `fields` to be there to the letter. */
function expectInert(where: string, { injected, text }: Pick<Read, "injected" | "text">, fields: Field[] = []): void {
  expect.soft(injected, `elements that got into ${where}`).toBe(0);
  const missing = fields.filter((field) => !text.includes(markup(field)));
  expect.soft(missing, `fields that ${where} does not show as typed`).toEqual([]);
}

/** A lobby, a running game and a finished one, with markup in all that their people can write. */
async function scrawl(scene: TestSite) {
  const { host, resident } = scene.people;
  await scene.administer("/admin/site", { do: "announce", text: TYPED });
  const description = JSON.stringify(markup("pack"));
  const file = new File([`marked:\n  lang:\n    description: ${description}\n  ${description}: x\n`], "marked.yml");
  await scene.people.superAdmin.submit("/admin/packs", { do: "upload", file });
  const city = (label: string, then: (id: string) => Promise<unknown>) =>
    scene.city(label, async (id) => {
      const description = `${markup("description")}\r\nBcc: eve@guests.example`;
      await scene.configure(id, { name: markup("name"), description });
      await resident.speak(id, markup("chat"));
      await then(id);
    });
  const play = async (id: string) => {
    await scene.start(id);
    await resident.speak(id, markup("chat"));
    await resident.call("keep_notes", { id, text: markup("notes") });
    const complaint = { channel: "city", name: resident.name, text: markup("chat"), note: markup("report") };
    await host.call("report_line", { id, complaint });
  };
  const lobby = await city("lobby", async (id) => {
    await host.call("save_setup", { id, name: markup("setup") });
    await host.call("invite", { id, list: `${markup("called")}\tzed@guests.example\n` });
  });
  const game = await city("game", play);
  const ended = await city("ended", (id) => play(id).then(() => host.command(id, "resign")));
  return { lobby, game, ended, invitation: await scene.mail.next("zed@guests.example") };
}

/** Types markup into every text field within reach, and sends it. */
async function typeEverywhere({ page }: Player, path: string): Promise<void> {
  await page.locator("details").evaluateAll((all) => all.map((details) => details.setAttribute("open", "")));
  for (const field of await page.locator(TEXT_FIELDS).elementHandles()) {
    if (!(await field.isVisible()) || !(await field.isEditable())) continue;
    await field.fill(TYPED);
    await field.press("Enter");
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    expectInert(`${path} after typing`, await read(page));
  }
}

test("markup stays text in the players' pages, as the server draws them and once hydrated", async ({
  server,
  mailServer,
  browse,
}) => {
  const scene = await TestSite.set(server, mailServer);
  const { lobby, game, ended, invitation } = await scrawl(scene);
  const { host, resident, visitor } = scene.people;
  const query = encodeURIComponent(TYPED);
  const pages: [Client, string, ...Field[]][] = [
    [visitor, `/login?next=${query}`],
    [visitor, `/register?next=${query}`],
    [visitor, "/forgot"],
    [visitor, `/j/${query}`],
    [visitor, `/c/${lobby}`, "name", "description"],
    [visitor, new URL(invitation.link).pathname, "name", "description"],
    [resident, "/", "name", "typed"],
    [resident, `/cities?q=${query}`],
    [resident, `/c/${game}`, "name", "chat"],
    [resident, `/c/${game}/table`, "name"],
    [resident, `/c/${ended}/replay`, "name", "chat"],
    [resident, "/records", "name"],
    [resident, "/profile/preferences", "name"],
    [resident, "/profile"],
    [host, `/c/${lobby}`, "name", "description", "chat", "pack"],
    [host, "/new"],
  ];
  const players = new Map<Client, Player>();
  for (const [client, path, ...fields] of pages) {
    const player = players.get(client) ?? (await browse(client, undefined, { viewport: { width: 1280, height: 900 } }));
    players.set(client, player);
    await player.goto(path);
    expectInert(`${path} from the server`, await read(player.page, await (await client.fetch(path)).text()), fields);
    expectInert(`${path} hydrated`, await read(player.page), fields);
    await typeEverywhere(player, path);
  }
});

test("markup stays text in the admin pages and their forms, and is no formula in their CSV", async ({
  server,
  mailServer,
  page,
}) => {
  const scene = await TestSite.set(server, mailServer);
  await scrawl(scene);
  const { superAdmin: owner, stranger } = scene.people;
  const user = `/admin/users/${await scene.idOf(stranger)}`;
  await scene.administer(user, { do: "grant", role: "admin", until: "2028-01-01", note: TYPED });
  await scene.administer("/admin/sign-up", {
    do: "rule",
    pattern: "o'neil@school.example",
    role: "user",
    priority: "1",
  });

  // Twice, so that what the forms stored is seen on every page.
  const shown = { injected: 0, text: "" };
  for (const sending of [true, false]) {
    const paths = new Set(["/admin", user]);
    for (const path of paths) {
      const look = async (where: string, reply: Response) => {
        const found = await read(page, await reply.text());
        expectInert(where, found);
        shown.text += found.text;
        return found;
      };
      const { links, forms } = await look(path, await owner.fetch(path));
      const others = /^\/admin\/users\/|[?&](sort|page|person|city|state|stage|format)=|pack=(?!marked)/;
      for (const link of links) if (link.startsWith("/admin") && !others.test(link)) paths.add(link);
      // From the last, or a city would be renamed to the very text that then confirms its deletion.
      for (const form of sending ? forms.toReversed() : []) {
        const reply = await owner.submit(path, form);
        const { text } = await look(`the answer to ${form.do} on ${path}`, reply);
        if (reply.status === 422) expect.soft(text, `${form.do} on ${path} keeps what was typed`).toContain(TYPED);
      }
      const csv = links.find((link) => link.includes("format=csv"));
      if (csv && !sending) {
        expect.soft(await (await owner.fetch(csv)).text(), csv).not.toMatch(/(^\uFEFF?|,)"?[=+@]/m);
        const search = `${path.split("?")[0]}?pack=marked&q=${encodeURIComponent(TYPED)}&sort=${encodeURIComponent(TYPED)}`;
        await look(search, await owner.fetch(search));
      }
    }
  }
  expectInert("the admin pages", shown, ["name", "description", "chat", "report", "pack", "typed"]);
  expect(await (await owner.fetch("/admin/cities?format=csv")).text()).toContain(TYPED.replaceAll('"', '""'));
});

test("markup stays text in mails and exports, and a name or an address cannot hold any", async ({
  server,
  mailServer,
  page,
}) => {
  const scene = await TestSite.set(server, mailServer);
  const { lobby, ended, invitation } = await scrawl(scene);
  const { host, resident, visitor } = scene.people;
  await host.call("invite", { id: lobby, list: scene.people.stranger.name });
  await server.advance(0);
  const reminder = await mailServer.next(addressOf(resident));
  for (const mail of [invitation, reminder]) expect(mail.subject).toContain(markup("name"));
  expectInert("an invitation", await read(page, invitation.html), ["name", "description"]);
  expectInert("a reminder", await read(page, reminder.html), ["name"]);
  for (const mail of mailServer.received) {
    expectInert(mail.subject, await read(page, mail.html));
    expect([mail.to, mail.headers.bcc]).toEqual([mail.headers.to, undefined]);
  }

  await scene.configure(lobby, {}, { schedule: SCHEDULE });
  await scene.start(lobby);
  const { feed_url } = await host.call<{ feed_url: string }>("agenda", { id: lobby });
  const exports = [
    "/profile/export",
    `/c/${ended}/replay/game.json`,
    `/c/${ended}/replay/game.yml`,
    feed_url.replace(server.url, ""),
  ];
  const [own = "", replay = "", scenario = "", feed = ""] = await Promise.all(
    exports.map(async (path) => {
      const reply = await resident.fetch(path);
      expect([reply.status, reply.headers.get("x-content-type-options")], path).toEqual([200, "nosniff"]);
      expect(reply.headers.get("content-type"), path).toMatch(/json|yaml|calendar/);
      return reply.text();
    }),
  );
  for (const json of [own, replay]) {
    const strings: unknown[] = [];
    JSON.parse(json, (_, value) => strings.push(value) && value);
    expect(strings).toEqual(expect.arrayContaining([markup("name"), markup("chat")]));
  }
  expect(scenario).not.toMatch(/^Bcc/m);
  expect(feed).not.toMatch(/^Bcc/m);
  expect(feed.replaceAll("\r\n ", "")).toContain(markup("name").replace(";", "\\;"));

  const name = "<i data-x>";
  expect(await visitor.refusal("enter_as_guest", { name })).toBe("problem.name_character");
  expect(await visitor.refusal("register", { name, password: PASSWORD })).toBe("problem.name_character");
  expect(await resident.refusal("rename", { name })).toBe("problem.name_character");
  for (const address of [`"${name}"@guests.example`, "zed@guests.example\r\nBcc: eve@guests.example"]) {
    expect(await resident.refusal("change_address", { address, password: PASSWORD })).toBe("problem.not_an_address");
  }
  const neil = await new Client(server, "O'Neil").register();
  expect((await read(page, await (await neil.fetch(`/c/${await neil.found()}`)).text())).text).toContain("O'Neil");
});
