import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** A throwaway PostgreSQL. It goes with the process that started it, however that ends. */
export class Postgres {
  private readonly keeper = spawn(join(import.meta.dirname, "../../tests/postgres.sh"), ["hold"]);
  private readonly lines = createInterface({ input: this.keeper.stdout })[Symbol.asyncIterator]();
  private turn: Promise<unknown> = Promise.resolve();
  private errors = "";
  private url = "";
  private databases = 0;

  static async start(): Promise<Postgres> {
    const postgres = new Postgres();
    postgres.keeper.stderr.on("data", (text) => {
      postgres.errors += text;
    });
    postgres.url = await postgres.nextLine();
    // An idle cluster must not keep its process alive.
    for (const handle of [postgres.keeper.stdin, postgres.keeper.stderr]) (handle as Socket).unref();
    postgres.hold(false);
    return postgres;
  }

  /** The URL of a new, empty database. */
  async database(): Promise<string> {
    const name = `site_${++this.databases}`;
    await this.sql(this.url, `CREATE DATABASE ${name}`);
    return this.url.replace(/postgres$/, name);
  }

  /** Runs SQL in the database at `url`. Returns the rows, with `|` between columns. */
  sql(url: string, statement: string): Promise<string[]> {
    return this.order(`sql ${new URL(url).pathname.slice(1)} ${statement.replaceAll("\n", " ")}`);
  }

  /** Ends every connection, and shuts down in good order. */
  async stop(): Promise<void> {
    await this.order("stop");
  }

  /** Stops with no chance to tidy up. */
  async crash(): Promise<void> {
    await this.order("crash");
  }

  /** Returns once it takes connections again. */
  async resume(): Promise<void> {
    await this.order("resume");
  }

  async dispose(): Promise<void> {
    if (this.keeper.exitCode !== null || this.keeper.signalCode !== null) return;
    this.hold(true);
    this.keeper.stdin.end();
    await once(this.keeper, "exit");
  }

  private order(line: string): Promise<string[]> {
    const answer = this.turn.then(async () => {
      this.hold(true);
      this.keeper.stdin.write(`${line}\n`);
      const rows = [await this.nextLine()];
      while (!["ok", "failed"].includes(rows.at(-1) ?? "")) rows.push(await this.nextLine());
      this.hold(false);
      if (rows.pop() === "failed") throw new Error(`${line}\n${this.errors}`);
      return rows;
    });
    this.turn = answer.catch(() => {});
    return answer;
  }

  private hold(alive: boolean): void {
    for (const handle of [this.keeper, this.keeper.stdout as Socket]) handle[alive ? "ref" : "unref"]();
  }

  private async nextLine(): Promise<string> {
    const line = await this.lines.next();
    if (line.done) throw new Error(`PostgreSQL is not running.\n${this.errors}`);
    return line.value;
  }
}

let shared: Promise<Postgres> | undefined;

/** The URL of a new, empty database, in a cluster that this worker's tests share. */
export async function freshDatabase(): Promise<string> {
  shared ??= Postgres.start();
  return (await shared).database();
}
