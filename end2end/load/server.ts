import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { Agent, type IncomingHttpHeaders, type OutgoingHttpHeaders, request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { BINARY, ENVIRONMENT } from "../support/server";
import { TARGET, UsageError } from "./command";

export const HOST = "127.0.0.1";

export type Reply = { status: number; headers: IncomingHttpHeaders; body: Buffer };
type Running = { child: ChildProcessByStdio<Writable, Readable, null>; lines: AsyncIterator<string> };

/** A server under load. Its data lies under target/, since /tmp may be in memory, where a sync costs nothing. */
export class LoadServer {
  port = 0;
  /** In rehearsal, the server's time. */
  now = Date.UTC(2027, 2, 1, 9);
  /** Flags of `prlimit`, under which the next start runs the server. */
  limits: string[] = [];
  private readonly dataDir: string;
  /** Idle connections are dropped well before the server would drop them under a request. */
  private readonly pool = new Agent({ keepAlive: true, maxSockets: 64, timeout: 10_000, noDelay: true });
  private running?: Running;

  constructor(
    private readonly clock: "real" | "rehearsal",
    private readonly databaseUrl?: string,
  ) {
    if (!existsSync(BINARY)) throw new UsageError(`there is no server at ${BINARY}`);
    mkdirSync(TARGET, { recursive: true });
    this.dataDir = mkdtempSync(join(TARGET, "bench-data-"));
    process.on("exit", this.dispose);
  }

  get pid(): number {
    const pid = this.running?.child.pid;
    if (!pid) throw new Error("the server is not running");
    return pid;
  }

  get url(): string {
    return `http://${HOST}:${this.port}`;
  }

  /** Returns once /healthz has answered. */
  async start(): Promise<this> {
    const flags = ["--addr", `${HOST}:0`, "--data-dir", this.dataDir, "--rate-factor", "1000000", "--log", "warn"];
    if (this.clock === "rehearsal") flags.push("--rehearsal", "--rehearsal-start", `${this.now}`);
    const env = { ...ENVIRONMENT };
    if (this.databaseUrl) env.ALIBI_DATABASE_URL = this.databaseUrl;
    const [program, ...first] = this.limits.length > 0 ? ["prlimit", ...this.limits, BINARY] : [BINARY];
    const child = spawn(program, [...first, "serve", ...flags], { env, stdio: ["pipe", "pipe", "inherit"] });
    this.running = { child, lines: createInterface({ input: child.stdout })[Symbol.asyncIterator]() };
    this.port = 0;
    let firstPass: string | undefined;
    while (!this.port) {
      const line = await this.nextLine();
      firstPass ??= /\/welcome\/(\S+)/.exec(line)?.[1];
      this.port = Number(/^Alibi is open at .*:(\d+)\)?$/.exec(line)?.[1]);
    }
    await this.get("/healthz");
    if (firstPass) {
      const headers = { "content-type": "application/json", cookie: `alibi_pass=${firstPass}` };
      await this.ask(
        "POST",
        "/api/register",
        headers,
        JSON.stringify({ name: "Site owner", password: "a long enough password" }),
      );
    }
    return this;
  }

  async stop(): Promise<void> {
    const child = this.running?.child;
    this.pool.destroy();
    if (child?.kill()) await once(child, "close");
    this.running = undefined;
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  readonly dispose = (): void => {
    process.off("exit", this.dispose);
    this.pool.destroy();
    this.running?.child.kill("SIGKILL");
    rmSync(this.dataDir, { recursive: true, force: true, maxRetries: 3 });
  };

  /** Moves the rehearsal's clock, and returns once all that fell due has happened. */
  async advanceTo(moment: number): Promise<void> {
    this.running?.child.stdin.write(`advance ${moment - this.now}ms\n`);
    this.now = moment;
    const answer = await this.nextLine();
    if (answer !== "ok") throw new Error(`the clock did not move: ${answer}`);
  }

  get(path: string, headers: OutgoingHttpHeaders = {}): Promise<Reply> {
    return this.ask("GET", path, headers);
  }

  /** The body comes as it was sent, compressed or not. Any status but 200 is an error. */
  async ask(method: string, path: string, headers: OutgoingHttpHeaders, body?: string): Promise<Reply> {
    const reply = await this.exchange(method, path, headers, body);
    if (reply.status !== 200) throw new Error(`${path} answered ${reply.status}: ${reply.body.subarray(0, 200)}`);
    return reply;
  }

  exchange(method: string, path: string, headers: OutgoingHttpHeaders, body?: string): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const asking = request({ agent: this.pool, host: HOST, port: this.port, method, path, headers }, (response) => {
        const chunks: Buffer[] = [];
        response.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
        response.on("end", () => {
          resolve({ status: response.statusCode ?? 0, headers: response.headers, body: Buffer.concat(chunks) });
        });
      });
      asking.on("error", reject).end(body);
    });
  }

  private async nextLine(): Promise<string> {
    const line = await this.running?.lines.next();
    if (!line || line.done) throw new Error("the server has stopped");
    return line.value;
  }
}
