import { type BrowserContextOptions, test as base, expect } from "@playwright/test";
import type { Client } from "./client";
import { Player } from "./player";
import { Server } from "./server";

export { expect } from "@playwright/test";
export { City, type CityPlan } from "./city";
export { Client, PASSWORD, SocketRecorder } from "./client";
export { hydrated, Player } from "./player";
export { Server } from "./server";
export type * from "./view";

type Fixtures = {
  /** This test's own server, on a free port with an empty database. */
  server: Server;
  /** Starts another, with any further flags. */
  startServer: (...flags: string[]) => Promise<Server>;
  /** Starts one that the test has prepared. Like the others it is removed afterwards, and may log no error. */
  serve: <Prepared extends Server>(server: Prepared) => Promise<Prepared>;
  /**
   * Opens a browser of its own: signed in as a `Client`, or for a visitor, whose name only labels errors. With a `path`
   * it goes there and waits for hydration.
   */
  browse: (who: Client | string, path?: string, options?: BrowserContextOptions) => Promise<Player>;
};

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use, info) => {
    const servers: Server[] = [];
    await use((server) => {
      servers.push(server);
      return server.start();
    });
    await Promise.all(servers.map((server) => server.dispose()));
    const log = servers.map((server) => server.log).join("");
    if (log && info.status !== info.expectedStatus) await info.attach("server log", { body: log });
    expect(log, "the server's log").not.toMatch(/panicked|ERROR/);
  },

  startServer: ({ serve }, use) => use((...flags) => serve(new Server(flags))),

  server: async ({ startServer }, use) => use(await startServer()),

  browse: async ({ browser, server }, use) => {
    const players: Player[] = [];
    await use(async (who, path, options) => {
      const { name, cookie, server: site } = typeof who === "string" ? { name: who, cookie: "", server } : who;
      const context = await browser.newContext({ baseURL: site.url, ...options });
      const [key, value] = cookie.split("=");
      if (key && value) await context.addCookies([{ name: key, value, url: site.url, httpOnly: true }]);
      const player = new Player(site, context, await context.newPage(), name);
      players.push(player);
      if (path) await player.goto(path);
      return player;
    });
    await Promise.all(players.map((player) => player.context.close()));
    const errors = players.flatMap((player) => player.errors);
    expect(errors, "what the browsers complained of").toEqual([]);
  },
});
