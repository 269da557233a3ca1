// A channel with the bot in it, on a real IRC server.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, type CityView, Client, expect, Server } from "..";
import { Inspircd, type IrcServer, Ngircd } from "./servers";
import { BOT, CHANNEL, IrcUser } from "./user";

export { BOT, CHANNEL, IrcUser };

export const DAY = 60;
const QUICK = { messages_per_second: 1000, server_queue_size: 1000 };

/** Writes a `cinchize.yml` for this server. JSON is YAML too. */
export function settingsFile(
  ircd: IrcServer,
  network: object = QUICK,
  plugins = "Loader Invite Moretime Resign",
): string {
  const game_timers = { registration: 120, day: DAY, day_warn: [30, 10], night: 40, dramatic_effect: 0 };
  const core = { class: "TWG::Core", options: { game_channel: CHANNEL, game_timers } };
  const names = `Seer Vigilante Witch ${plugins}`.trim().split(" ");
  const others = names.map((name) => ({
    class: `TWG::${name}`,
    options: name === "Invite" ? { blacklist: ["Shy"] } : {},
  }));
  const local = { server: "127.0.0.1", port: ircd.port, nick: BOT, channels: [CHANNEL], plugins: [core, ...others] };
  const file = join(ircd.folder, "cinchize.yml");
  writeFileSync(file, JSON.stringify({ servers: { local: { ...local, ...network } } }));
  return file;
}

/** One game's channel. Its `onlooker` never plays. */
export class Channel {
  id = "";
  readonly onlooker = new IrcUser("Onlooker");

  constructor(
    readonly ircd: IrcServer,
    public server: Server,
    private readonly users: IrcUser[],
  ) {
    users.push(this.onlooker);
  }

  /** What the bot says in the channel. */
  get said() {
    return this.onlooker.channel;
  }

  connect(nick: string, user?: string): Promise<IrcUser> {
    const made = new IrcUser(nick, user);
    this.users.push(made);
    return made.connect(this.ircd.port);
  }

  async enter<Name extends string>(...nicks: Name[]): Promise<Record<Name, IrcUser>> {
    const users = await Promise.all(nicks.map(async (nick) => (await this.connect(nick)).join()));
    return Object.fromEntries(users.map((user) => [user.nick, user])) as Record<Name, IrcUser>;
  }

  /** The first opens a game, and the others join it. */
  async register([first, ...others]: IrcUser[], join = "!join"): Promise<void> {
    first?.say("!start");
    this.id = (await this.said.next("/c/")).match(/\/c\/(\w+)/)?.[1] ?? "";
    for (const user of others) {
      user.say(join);
      await this.said.next(user.nick);
    }
  }

  /** Seats everybody, deals these roles, and waits until the first night's clock runs. */
  async play<Name extends string>(roles: Record<Name, string>, join?: string): Promise<Record<Name, IrcUser>> {
    const players = await this.enter(...(Object.keys(roles) as Name[]));
    const all = Object.values<IrcUser>(players);
    await this.register(all, join);
    await this.server.stack(roles);
    all[0]?.say("!start");
    await this.dealt();
    return players;
  }

  async dealt(): Promise<void> {
    await expect.poll(async () => (await this.view()).game?.clock.began).toBe(this.server.now);
  }

  view(): Promise<CityView> {
    return new Client(this.server).view(this.id);
  }

  async clock() {
    const clock = (await this.view()).game?.clock;
    if (!clock) throw new Error("The game has not started.");
    return clock;
  }

  /** Moves the clock to so many seconds before the phase's end. */
  async leave(seconds: number): Promise<void> {
    await this.server.advance(((await this.clock()).deadline - this.server.now) / 1000 - seconds);
  }

  endPhase(): Promise<void> {
    return this.leave(0);
  }

  /** With the Witch's moment, if the city has one. */
  async endNight(): Promise<void> {
    await this.endPhase();
    if ((await this.clock()).phase === "window") await this.endPhase();
  }

  async expectModes(moderated: boolean, voiced: string[]): Promise<void> {
    await expect.poll(() => this.onlooker.modes(), { intervals: [50, 200, 1500] }).toMatchObject({ moderated, voiced });
  }
}

type Plan = { ircd?: IrcServer; server?: Server; packs?: Record<string, string>; withoutOps?: boolean };

type Fixtures = {
  ngircd: Ngircd;
  inspircd: Inspircd;
  /** Starts Alibi, and waits until the bot is in the channel. Unless it is `withoutOps`, it gets there first. */
  openChannel: (plan?: Plan) => Promise<Channel>;
};

async function provide<T extends IrcServer>(ircd: T, use: (ircd: T) => Promise<void>): Promise<void> {
  try {
    await use(await ircd.start());
  } finally {
    await ircd.dispose();
  }
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  ngircd: ({}, use) => provide(new Ngircd(), use),
  // biome-ignore lint/correctness/noEmptyPattern: As above.
  inspircd: ({}, use) => provide(new Inspircd(), use),

  openChannel: async ({ ngircd, serve }, use) => {
    const users: IrcUser[] = [];
    await use(async ({ ircd = ngircd, server, packs = {}, withoutOps } = {}) => {
      const channel = new Channel(ircd, server ?? new Server(["--irc", settingsFile(ircd)]), users);
      mkdirSync(join(channel.server.dataDir, "lang"), { recursive: true });
      for (const [name, text] of Object.entries(packs)) writeFileSync(join(channel.server.dataDir, "lang", name), text);
      await channel.onlooker.connect(ircd.port);
      if (withoutOps) await channel.onlooker.join();
      if (!channel.server.url) await serve(channel.server);
      await expect.poll(() => channel.server.log).toMatch(/state="(ready|without_ops)"/);
      if (!withoutOps) await channel.onlooker.join();
      return channel;
    });
    for (const user of users) user.drop();
  },
});
