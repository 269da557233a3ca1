import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const BINARY = resolve(process.env.ALIBI_BIN ?? join(import.meta.dirname, "../../target/debug/alibi"));

/** The developer's own settings must not reach a server under test. */
export const ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith("ALIBI_")),
);

/** The real binary in rehearsal: its clock stands still between calls of `advance`. */
export class Server {
  readonly dataDir = mkdtempSync(join(tmpdir(), "alibi-"));
  /** Where it listens. The same after a restart. */
  url = "";
  /** The server's time, in milliseconds since the epoch. */
  now = Date.UTC(2027, 2, 1, 9);
  /** All that it has written to standard error. */
  log = "";
  /** The lines that it printed before its address, at its last start. */
  greeting: string[] = [];
  /** Whether it was ever killed, after which browsers log failed connections. */
  wasKilled = false;
  /** A program that starts it, such as `prlimit`, with its arguments. */
  launcher: string[] = [];
  private running?: { child: ChildProcessWithoutNullStreams; lines: AsyncIterator<string> };

  constructor(
    private readonly flags: string[] = [],
    private readonly env: Record<string, string> = {},
  ) {}

  /** Starts it, or starts it again on the same port and folder after `downtime` seconds. */
  async start(downtime = 0): Promise<this> {
    this.now += downtime * 1000;
    const addr = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const flags = ["--addr", addr, "--data-dir", this.dataDir, ...this.clockFlags()];
    const [program = BINARY, ...args] = [...this.launcher, BINARY, "serve", ...flags, ...this.flags];
    const child = spawn(program, args, { env: { ...ENVIRONMENT, ...this.env } });
    child.stderr.on("data", (text) => {
      this.log += text;
    });
    // A cue may meet a server that has just been killed, and then fails for want of an answer.
    child.stdin.on("error", () => {});
    await once(child, "spawn");
    this.running = { child, lines: createInterface({ input: child.stdout })[Symbol.asyncIterator]() };
    let listening: string | undefined;
    this.greeting = [];
    while (!listening) {
      const line = await this.nextLine();
      listening = line.match(/^Alibi is open at .*(127\.0\.0\.1:\d+)\)?$/)?.[1];
      if (!listening) this.greeting.push(line);
    }
    this.url = `http://${listening}`;
    return this;
  }

  /** None from the moment that it is killed. */
  get pid(): number | undefined {
    return this.running?.child.pid;
  }

  /** The token of the link for the first account, if it printed one. */
  get firstPass(): string | undefined {
    return this.greeting.join("\n").match(/\/welcome\/(\S+)/)?.[1];
  }

  /** Where it serves metrics, if `--metrics-addr` asked it to. */
  get metricsUrl(): string | undefined {
    return this.greeting.join("\n").match(/Metrics are at (\S+)\/metrics/)?.[1];
  }

  /** Moves the clock, and returns once all that fell due has happened. */
  async advance(seconds: number): Promise<void> {
    const millis = Math.round(seconds * 1000);
    this.now += millis;
    await this.cue(`advance ${millis}ms`);
  }

  /** Fixes the next deal by residents' names. Those not named are Citizens. */
  async stack(roles: Record<string, string>, seed = 1): Promise<void> {
    const pairs = Object.entries(roles).map(([name, role]) => `${name}=${role}`);
    await this.cue(`stack ${pairs.join(" ")} seed=${seed}`);
  }

  /** By default as `kill -9` does, with no chance to tidy up. Returns the exit status. */
  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<number | null> {
    const child = this.running?.child;
    this.running = undefined;
    this.wasKilled = true;
    if (child && child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, "close");
    }
    return child?.exitCode ?? null;
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
  }

  protected clockFlags(): string[] {
    return ["--rehearsal", "--rehearsal-start", `${this.now}`];
  }

  private async cue(line: string): Promise<void> {
    this.running?.child.stdin.write(`${line}\n`);
    const answer = await this.nextLine();
    if (answer !== "ok") throw new Error(`${line}: ${answer}`);
  }

  /** The next line that it prints. */
  async nextLine(): Promise<string> {
    const line = await this.running?.lines.next();
    if (!line || line.done) throw new Error(`The server is not running.\n${this.log}`);
    return line.value;
  }
}
