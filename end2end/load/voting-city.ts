import type { WebSocket } from "ws";
import type { Frame } from "../support/view";
import type { City } from "./city";
import { closeSocket, throttleConnect } from "./client";
import { nth } from "./numbers";
import { VoteTracker } from "./vote-tracker";

/** A city with a socket for every seat, in which votes are followed to every screen. */
export class VotingCity {
  readonly sockets: WebSocket[] = [];
  private readonly tracker = new VoteTracker();
  private readonly readers: ((frame: Frame) => void)[];
  /** Each voter's last request. The next waits for it, or two connections could deliver them out of order. */
  private readonly lastRequests: Promise<unknown>[] = [];

  private constructor(readonly city: City) {
    this.readers = city.seats.map(() => this.tracker.reader());
  }

  static async open(city: City): Promise<VotingCity> {
    const voting = new VotingCity(city);
    for (const seat of city.seats) {
      await throttleConnect();
      await voting.connect(seat);
    }
    return voting;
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
    await Promise.all(this.sockets.map(closeSocket));
  }

  /** Returns the moment at which the last socket showed the vote. It fails if the vote was refused. */
  vote(voter: number, target: number): Promise<number> {
    return new Promise<number>((resolve, reject) => {
      const vote = this.tracker.enter(voter, target, (at) => answered.then(() => resolve(at), reject));
      const send = () => {
        vote.sentAt = Date.now();
        return this.city.act(voter, "vote", target);
      };
      const answered = (this.lastRequests[voter] ?? Promise.resolve()).then(send);
      this.lastRequests[voter] = answered.catch(reject);
    });
  }
}
