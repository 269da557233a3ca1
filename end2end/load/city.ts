import type { Clock, Setup } from "../support/view";
import { LoadClient } from "./client";
import { mapConcurrently, nth, range } from "./numbers";
import type { LoadServer } from "./server";

/** Any longer, and a city counts as slow: it would keep visits and send reminders. */
export const LIVE_SECONDS = 29 * 60;

export type LoadCityPlan = {
  /** Overrides for the set-up. */
  setup?: Partial<Setup>;
  /** Overrides for its options. */
  options?: Setup["options"];
  /** Founds the city and hands it over. Without one it is a quick game, which cannot keep a calendar. */
  founder?: LoadClient;
};

export function guests(site: LoadServer, count: number): Promise<LoadClient[]> {
  return mapConcurrently(count, (seat) => LoadClient.guest(site, `Guest ${seat + 1}`), 1);
}

/** A running game among guests, with open ballots, that begins by day. */
export class City {
  /** The turn that actions are for. */
  turn = 0;
  /** Each seat's role, once `learnRoles` or the seat's socket has told it. */
  readonly roles: string[] = [];
  private readonly killed: number[] = [];
  private readonly suspicions: number[] = [];

  private constructor(
    readonly id: string,
    /** In seat order. */
    readonly residents: LoadClient[],
  ) {}

  static async start(residents: LoadClient[], { setup, options: chosen, founder }: LoadCityPlan = {}): Promise<City> {
    const host = nth(residents, 0);
    const founding = founder ? { city: { name: "Harbour", preset: "mafia", unlisted: true } } : "quick";
    const id = await (founder ?? host).call<string>("found_city", { founding });
    if (founder) {
      await host.request(id, "join");
      await founder.request(id, { hand_over: { name: host.name } });
      await founder.request(id, "leave");
    }
    for (const guest of residents.slice(1)) await guest.request(id, "join");

    const settings = (await host.view(id)).lobby?.settings;
    const options = { ...settings?.setup.options, ...OPTIONS, ...chosen };
    const usual = { deal: deal(residents.length), day_seconds: LIVE_SECONDS, night_seconds: LIVE_SECONDS };
    await host.request(id, { configure: { ...settings, setup: { ...settings?.setup, options, ...usual, ...setup } } });
    await host.request(id, "start");
    return new City(id, residents);
  }

  get seats(): number[] {
    return range(this.residents.length);
  }

  resident(seat: number): LoadClient {
    return nth(this.residents, seat);
  }

  /** Another seat every time. If all seats ask equally often, each is named once. */
  nextSuspect(seat: number): number {
    const round = this.suspicions[seat] ?? 0;
    this.suspicions[seat] = round + 1;
    return otherThan(seat, round, this.residents.length);
  }

  async learnRoles(): Promise<this> {
    const hands = await Promise.all(this.residents.map(async (person) => (await person.game(this.id)).hand));
    for (const hand of hands) if (hand) this.roles[hand.seat] = hand.role;
    return this;
  }

  /** Catches up with the city's clock, after the site's has been moved. */
  async clock(): Promise<Clock> {
    const { clock } = await this.resident(0).game(this.id);
    this.turn = clock.turn;
    return clock;
  }

  async act(seat: number, ability: string, target: number): Promise<void> {
    const act = { turn: this.turn, role: this.roles[seat], ability, choice: { targets: [target] } };
    await this.resident(seat).call("command", { id: this.id, command: { act } });
  }

  async say(seat: number, text: string): Promise<void> {
    const utterance = { channel: "city", text, word: null, under: null, turn: null };
    await this.resident(seat).call("speak", { id: this.id, utterance });
  }

  /** Hands in every night action. The mafia go for a Citizen, whom the Doctor saves or not. */
  async passTheNight(saved: boolean): Promise<void> {
    const citizens = this.seats.filter((seat) => this.roles[seat] === "citizen" && !this.killed.includes(seat));
    const [victim, spared] = [nth(citizens, 0), nth(citizens, 1)];
    if (!saved) this.killed.push(victim);
    const acts: Record<string, (seat: number) => Promise<void>> = {
      mafia: (seat) => this.act(seat, "kill", victim),
      doctor: (seat) => this.act(seat, "protect", saved ? victim : spared),
      detective: (seat) => this.act(seat, "investigate", nth(citizens, this.turn >> 1)),
    };
    await Promise.all(this.roles.map((role, seat) => acts[role]?.(seat)));
  }
}

/** Each of the other seats in turn, so that a voter's next vote always changes the ballots. */
export function otherThan(seat: number, round: number, seats: number): number {
  return (seat + 1 + (round % (seats - 1))) % seats;
}

/** A tie lynches nobody, so a city can live for any number of days. */
const OPTIONS = { first_phase: "day", ballots: "open", covers: false, ties: "nobody", fewest_players: 3 };

function deal(seats: number): object {
  const mafia = range(Math.ceil(seats / 5)).map(() => "mafia");
  return { list: ["detective", "doctor", ...mafia].map((role) => ({ role })) };
}
