import type { WebSocket } from "ws";
import type { Frame } from "../support/view";
import type { City } from "./city";
import { Ledger } from "./ledger";
import { nth } from "./numbers";
import { hangUp, turnToConnect } from "./person";

/** A city with a socket for every seat, in which votes are followed to every screen. */
export class Poll {
  readonly sockets: WebSocket[] = [];
  private readonly ledger = new Ledger();
  private readonly readers: ((frame: Frame) => void)[];
  /** Each voter's last request. The next waits for it, or two connections could deliver them out of order. */
  private readonly lastRequests: Promise<unknown>[] = [];

  private constructor(readonly city: City) {
    this.readers = city.seats.map(() => this.ledger.reader());
  }

  static async open(city: City): Promise<Poll> {
    const poll = new Poll(city);
    for (const seat of city.seats) {
      await turnToConnect();
      await poll.connect(seat);
    }
    return poll;
  }

  async connect(seat: number): Promise<void> {
    const read = nth(this.readers, seat);
    this.sockets[seat] = await this.city.resident(seat).watch(this.city.id, (frame) => {
      const hand = frame.fresh?.view.game?.hand;
      if (hand) this.city.roles[seat] = hand.role;
      read(frame);
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.sockets.map(hangUp));
  }

  /** Returns the moment at which the last socket showed the vote. It fails if the vote was refused. */
  vote(voter: number, target: number): Promise<number> {
    return new Promise<number>((resolve, reject) => {
      const vote = this.ledger.enter(voter, target, (at) => answered.then(() => resolve(at), reject));
      const send = () => {
        vote.sentAt = Date.now();
        return this.city.act(voter, "vote", target);
      };
      const answered = (this.lastRequests[voter] ?? Promise.resolve()).then(send);
      this.lastRequests[voter] = answered.catch(reject);
    });
  }
}
