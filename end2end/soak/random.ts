import { createHash } from "node:crypto";

/** Seeded random numbers. Each user has a stream of their own, so that no race changes what another draws. */
export class Random {
  private draws = 0;

  constructor(private readonly seed: string) {}

  stream(name: string): Random {
    return new Random(`${this.seed}/${name}`);
  }

  /** From 0 up to `limit`. */
  below(limit: number): number {
    return (
      (createHash("sha256")
        .update(`${this.seed} ${this.draws++}`)
        .digest()
        .readUInt32BE() /
        2 ** 32) *
      limit
    );
  }

  whole(least: number, most: number): number {
    return least + Math.floor(this.below(most - least + 1));
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items[this.whole(0, items.length - 1)];
  }
}
