import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "../support/client";
import { Follower } from "../support/follower";
import type { Choice, CityView, Clock, GameView, Hand, Problem, Prompt } from "../support/view";
import type { Dice } from "./dice";
import { type Answer, Ledger } from "./ledger";
import type { Tally } from "./tally";

/** The most uses that can be forged. */
const MOST_USES = 999;
const TRIGGERS: Record<Clock["phase"], string[]> = {
  day: ["dusk"],
  night: ["dawn"],
  window: ["dawn", "window"],
  over: [],
};

/** One person in one game, who acts on what their own socket has shown. */
export class Player {
  readonly page: Follower;
  readonly ledger: Ledger;

  constructor(
    readonly client: Client,
    readonly label: string,
    private readonly id: string,
    private readonly dice: Dice,
    private readonly tally: Tally,
    onView: (view: CityView) => void,
  ) {
    this.page = new Follower(client, id, onView);
    this.ledger = new Ledger(label, tally);
  }

  /** Up to three requests, one after another. It stops at the first that gets no answer. */
  async play(onAcknowledged: () => void): Promise<void> {
    for (let moves = this.dice.whole(1, 3); moves > 0; moves--) {
      await sleep(this.dice.below(20));
      const { view, live } = this.page;
      if (!this.client.server.pid || !live || !view?.game?.hand || view.game.ending) return;
      const answer = await this.move(view, view.game, view.game.hand);
      if (answer === "unanswered") return;
      if (answer === "acknowledged") onAcknowledged();
    }
  }

  private move(view: CityView, game: GameView, hand: Hand): Promise<Answer | undefined> {
    const isOpen = ({ trigger, aim, closed }: Prompt) =>
      TRIGGERS[game.clock.phase].includes(trigger) && aim !== "automatic" && !closed;
    const prompt = this.dice.pick(game.alive[hand.seat] ? hand.prompts.filter(isOpen) : []);
    const roll = this.dice.below(1);
    if (prompt && roll < 0.55) return this.act(game.clock.turn, hand.role, prompt);
    if (hand.forgeable.length > 0 && roll > 0.85 && this.ledger.forgeries.size < MOST_USES) return this.forge();
    return this.speak(view);
  }

  private async act(turn: number, role: string, { ability, aim, targets }: Prompt): Promise<Answer> {
    const target = aim === "button" ? undefined : this.dice.pick(targets);
    const choice: Choice = { targets: target === undefined ? [] : [target] };
    const answer = await this.ask("command", { command: { act: { turn, role, ability, choice } } });
    this.ledger.chose(turn, ability, choice, answer);
    return answer;
  }

  /** Unlike a vote, a forgery that is applied twice leaves two traces. */
  private async forge(): Promise<Answer> {
    const uses = this.ledger.forgeries.size + 1;
    const forge = { role: "detective", forgery: { uses: { ability: "investigate", uses } } };
    const answer = await this.ask("command", { command: { forge } });
    this.ledger.forgeries.set(uses, answer);
    return answer;
  }

  private async speak(view: CityView): Promise<Answer | undefined> {
    const channel = this.dice.pick(view.chat.filter(({ shut, silenced }) => !shut && !silenced))?.channel;
    if (!channel) return;
    const text = `line ${this.ledger.lines.size} of seat ${view.header.your_seat}`;
    const answer = await this.ask("speak", { utterance: { channel, text, word: null, under: null } });
    this.ledger.lines.set(text, answer);
    return answer;
  }

  private async ask(endpoint: "command" | "speak", args: object): Promise<Answer> {
    const { counts } = this.tally;
    const response = await this.client.post(endpoint, { id: this.id, ...args }).catch((error: Error) => {
      if (this.client.server.pid) this.tally.fault("answer", `${this.label}: ${endpoint} failed: ${error.cause}`);
    });
    if (!response) {
      counts["requests unanswered"] += 1;
      return "unanswered";
    }
    // The status alone is the answer, even if a kill cuts off the rest.
    const problem: Problem | null = await response.json().catch(() => null);
    if (response.ok) {
      counts[endpoint === "speak" ? "lines acknowledged" : "actions acknowledged"] += 1;
      return "acknowledged";
    }
    if (problem && !problem.message.key.startsWith("refusal.")) {
      this.tally.fault("answer", `${this.label}: ${endpoint} gave ${response.status} ${problem.message.key}`);
    }
    counts["requests refused by the rules"] += 1;
    return "refused";
  }
}
