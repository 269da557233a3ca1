import type { Frame } from "../support/view";

export type Vote = { target: number; sentAt?: number; unseenBy: number; shown: (at: number) => void };

/** Which of one city's votes each of its sockets has shown. It goes by the ballots, since frames may be merged. */
export class VoteTracker {
  /** Each voter's votes, in order. */
  private readonly votes = new Map<number, Vote[]>();
  private sockets = 0;

  /** `shown` is called once every socket shows this vote, or a later one of the same voter. */
  enter(voter: number, target: number, shown: (at: number) => void): Vote {
    const vote = { target, unseenBy: this.sockets, shown };
    if (!this.votes.get(voter)?.push(vote)) this.votes.set(voter, [vote]);
    return vote;
  }

  /** Returns a frame handler for one more socket. */
  reader(): (frame: Frame) => void {
    this.sockets += 1;
    /** By voter: the target on this screen, and how many of their votes it has got through. */
    const [targets, counts]: [(number | null)[], number[]] = [[], []];
    return ({ fresh, changes }) => {
      const ballots = fresh?.view.game?.ballots ?? changes?.changes.find((change) => "ballots" in change)?.ballots;
      for (const { target, voters } of ballots ?? []) {
        for (const voter of voters) {
          if (targets[voter] === target) continue;
          targets[voter] = target;
          counts[voter] = this.see(voter, counts[voter] ?? 0, target, (fresh ?? changes)?.now ?? 0);
        }
      }
    };
  }

  private see(voter: number, seen: number, target: number | null, writtenAt: number): number {
    const unseen = this.votes.get(voter)?.slice(seen) ?? [];
    // Targets repeat. A frame holds the last such vote that was sent before the frame was written.
    const last = unseen.findLastIndex((vote) => vote.target === target && (vote.sentAt ?? Infinity) <= writtenAt);
    const index = last >= 0 ? last : unseen.findIndex((vote) => vote.target === target && vote.sentAt !== undefined);
    for (const vote of unseen.slice(0, index + 1)) if (--vote.unseenBy === 0) vote.shown(performance.now());
    return seen + index + 1;
  }
}
