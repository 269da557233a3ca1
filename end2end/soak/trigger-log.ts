import { isDeepStrictEqual } from "node:util";
import type { CityView, Entry, GameView } from "../support/view";
import type { RunReport } from "./report";
import { isInterrupted } from "./request-log";

type Turn = { began: number; deadline: number; peopleAlive: boolean };

/** What one game has shown of its triggers, and the checks that each fired once. */
export class TriggerLog {
  private readonly turns = new Map<number, Turn>();
  /** The fullest feed that each seat has been shown. */
  private readonly shown = new Map<number, Entry[]>();

  constructor(
    private readonly city: string,
    private readonly report: RunReport,
  ) {}

  /** For every view that any page comes to hold, fresh or from changes. */
  record({ game, residents }: CityView): void {
    if (!game?.hand || game.ending) return;
    const { turn, began, deadline } = game.clock;
    if (!this.turns.has(turn)) {
      const peopleAlive = residents.some(({ bot }, seat) => !bot && game.alive[seat]);
      this.turns.set(turn, { began, deadline, peopleAlive });
    }
    this.checkKept(this.shown.get(game.hand.seat) ?? [], game.feed, `seat ${game.hand.seat}`);
    this.shown.set(game.hand.seat, [...game.feed]);
  }

  /** `now` is a time by which the server has said that all is done. */
  checkPunctual({ clock, ending }: GameView, now: number): void {
    if (!ending && clock.deadline <= now) this.fault(`turn ${clock.turn} did not end at its deadline`);
  }

  checkEnding({ clock, ending }: GameView, firstHalf: "day" | "night"): void {
    const results = ending?.chronicle ?? [];
    for (let turn = 0; turn < clock.turn; turn++) {
      const kind = (turn % 2 === 0) === (firstHalf === "day") ? "lynch" : "night";
      const times = results.filter((entry) => entry.kind === kind && entry.turn === turn + 1).length;
      const interrupted = isInterrupted(results, turn);
      if (times > 1 || (times === 0 && !interrupted)) this.fault(`turn ${turn} has ${times} results of kind ${kind}`);

      // A trigger that fired twice could also have taken the next turn with it. People never press Ready here.
      const [own, next] = [this.turns.get(turn), this.turns.get(turn + 1)];
      if (own && next?.peopleAlive && !interrupted && next.began < own.deadline) this.fault(`turn ${turn} ended early`);
      this.report.counts["dawns and dusks checked"] += 1;
    }
  }

  /** A result that was shown and then lost would come a second time, perhaps as another. */
  private checkKept(before: Entry[], after: Entry[], where: string): void {
    const gone = before.find((entry) => !after.some((other) => isDeepStrictEqual(entry, other)));
    if (gone) this.fault(`${where} was shown ${JSON.stringify(gone)}, which is gone`);
  }

  private fault(what: string): void {
    this.report.fault("trigger", `${this.city}: ${what}`);
  }
}
