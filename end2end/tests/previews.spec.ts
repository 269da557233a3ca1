import type { Page } from "@playwright/test";
import { City, Client, expect } from "../support";
import { test } from "../support/mail";

const MARKUP = `"><script>x()</script>&amp;`;

/** The tags of a link, fetched as a chat program does: with no cookie, and asking for nothing in particular. */
async function previewOf(parser: Page, link: string): Promise<Record<string, string>> {
  const html = await (await fetch(link, { headers: { connection: "close" } })).text();
  return parser.evaluate((html) => {
    const { head } = new DOMParser().parseFromString(html, "text/html");
    const tags = [...head.querySelectorAll<HTMLMetaElement>("meta[property], meta[name=robots]")];
    return Object.fromEntries(tags.map((tag) => [tag.getAttribute("property") ?? tag.name, tag.content]));
  }, html);
}

test("a link's preview shows only what is public, as text, and uses nothing up", async ({
  server,
  mailServer,
  page,
}) => {
  const city = await City.gather(server, { roles: { ann: "mafia", bob: "citizen" } });
  const { host, id } = city;
  const { header, lobby } = await host.view(id);
  await host.request(id, { configure: { ...lobby?.settings, name: MARKUP, description: `Friday ${MARKUP}` } });
  await host.call("set_door", { id, door: "password", password: "swordfish" });
  await host.call("invite", { id, list: "Cy <cy@example.org>" });
  const { link } = await mailServer.next("cy@example.org");

  const common = {
    "og:type": "website",
    "og:site_name": "Alibi",
    "og:image": `${server.url}/preview.png`,
    "og:image:width": "1200",
    "og:image:height": "630",
    robots: "noindex",
  };
  const expected = { ...common, "og:description": `Mafia · 2 residents · hosted by ann. Friday ${MARKUP}` };
  for (const path of [city.path, `/j/${header.code}`]) {
    expect(await previewOf(page, server.url + path), path).toEqual({ ...expected, "og:title": MARKUP });
  }
  expect(await previewOf(page, link)).toEqual({ ...expected, "og:title": `ann invites you to ${MARKUP}` });

  const home = await previewOf(page, server.url);
  expect(home["og:title"]).toBe("Mafia and Werewolf in the browser · Alibi");
  expect(home.robots).toBeUndefined();
  expect(await previewOf(page, `${server.url}/invitation/guess`)).toEqual({ ...home, ...common });

  const picture = Buffer.from(await (await host.fetch("/preview.png")).arrayBuffer());
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);

  const cy = await new Client(server, "Cy").register();
  await cy.call("accept_invitation", { token: link.split("/").at(-1) });
  expect((await cy.view(id)).residents).toHaveLength(3);
});
