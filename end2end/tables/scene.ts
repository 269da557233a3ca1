import { Client, PASSWORD, type Server } from "../support";

/** The guest and the stranger have no seat, and neither have the admins. The stranger has an account. */
export const ASKERS = ["visitor", "guest", "stranger", "resident", "host", "admin", "superAdmin"] as const;
export type Asker = (typeof ASKERS)[number];

export const CITY_PASSWORD = "swordfish";
const WEEK = 7 * 86_400;

/** A site with one of each kind of asker, and cities that are founded when a row first needs them. */
export class Scene {
  readonly people = {} as Record<Asker, Client>;
  /** A guest who has seat 2 in every city, for the host to act upon. */
  extra!: Client;
  private readonly visits = new Map<Asker, string>();
  private readonly cities = new Map<string, string>();
  /** The cities that the present request was built with. */
  private readonly used = new Set<string>();
  private serial = 0;

  private constructor(readonly server: Server) {}

  static async set(server: Server): Promise<Scene> {
    const scene = new Scene(server);
    await new Client(server, "Owner").register();
    for (const asker of ASKERS.toReversed()) await scene.cast(asker);
    scene.extra = await new Client(server, "Extra").enterAsGuest();
    return scene;
  }

  /** One that nobody has. */
  name(stem = "Person"): string {
    return `${stem}${++this.serial}`;
  }

  /** The id of a new account. */
  async someone(): Promise<string> {
    return this.idOf(await new Client(this.server, this.name()).register());
  }

  async idOf({ name }: Client): Promise<string> {
    const page = await (await this.people.superAdmin.fetch(`/admin/users?q=${name}`)).text();
    return page.match(/href="\/admin\/users\/(\w+)"/)?.[1] ?? "missing";
  }

  /** Sends a form of the admin pages as the Super Admin. */
  async administer(path: string, fields: Record<string, string>): Promise<Response> {
    const reply = await this.people.superAdmin.submit(path, fields);
    if (reply.status >= 400) throw new Error(`${path} ${JSON.stringify(fields)}: ${reply.status}`);
    return reply;
  }

  /** The id of a city of the host's, kept under `label` until a request changes it. */
  async city(label: string, prepare: (id: string) => Promise<unknown>, founding?: unknown): Promise<string> {
    this.used.add(label);
    const kept = this.cities.get(label);
    if (kept) return kept;
    const { host, resident } = this.people;
    await this.server.advance(60);
    const id = await host.found(founding);
    for (const client of [resident, this.extra]) await client.request(id, "join");
    await prepare(id);
    this.cities.set(label, id);
    return id;
  }

  lobby(): Promise<string> {
    return this.city("lobby", async () => {});
  }

  /** On its first day. The host is the mafia. */
  game(): Promise<string> {
    return this.city("game", (id) => this.start(id));
  }

  ended(): Promise<string> {
    return this.city("ended", async (id) => {
      await this.start(id);
      await this.people.host.command(id, "resign");
    });
  }

  async configure(id: string, changes: object, setup: object = {}): Promise<void> {
    const { host } = this.people;
    const settings = (await host.view(id)).lobby?.settings;
    await host.request(id, { configure: { ...settings, ...changes, setup: { ...settings?.setup, ...setup } } });
  }

  async start(id: string): Promise<void> {
    const { host } = this.people;
    await this.configure(id, {}, { day_seconds: WEEK, night_seconds: WEEK, deal: { list: [{ role: "mafia" }] } });
    await this.server.stack({ [host.name]: "mafia" });
    await host.request(id, "start");
  }

  /** What the host and the resident see of the cities in use. */
  async state(): Promise<string> {
    const ids = [...this.used].map((label) => this.cities.get(label));
    const { host, resident } = this.people;
    const views = ids.flatMap((id) =>
      [host, resident].map(async (who) => (await who.post("city_view", { id })).text()),
    );
    return (await Promise.all(views)).join();
  }

  /** Before each request. */
  begin(): void {
    this.used.clear();
  }

  /** After a request that was granted: replaces whatever it has changed. */
  async mend(asker: Asker, stateBefore: string): Promise<void> {
    if ((await this.visit(asker)) !== this.visits.get(asker)) {
      await this.cast(asker);
      this.cities.clear();
    } else if ((await this.state()) !== stateBefore) {
      for (const label of this.used) this.cities.delete(label);
    }
  }

  private async visit(asker: Asker): Promise<string> {
    return JSON.stringify((await this.people[asker].call<{ account: unknown }>("visit")).account);
  }

  private async cast(asker: Asker): Promise<void> {
    const client = new Client(this.server, asker === "superAdmin" ? "Owner" : this.name());
    if (asker === "superAdmin") await client.call("sign_in", { name: client.name, password: PASSWORD });
    else if (asker === "guest") await client.enterAsGuest();
    else if (asker !== "visitor") await client.register();
    if (asker === "admin")
      await this.administer(`/admin/users/${await this.idOf(client)}`, { do: "role", role: "admin" });
    this.people[asker] = client;
    this.visits.set(asker, await this.visit(asker));
  }
}
