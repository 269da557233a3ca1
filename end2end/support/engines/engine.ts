import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** One window of a browser that Playwright cannot drive as the system ships it. */
export interface BrowserEngine {
  goto(url: string): Promise<void>;
  reload(): Promise<void>;
  /** The value of an expression, or of its promise, which must be a string. */
  evaluate(expression: string): Promise<string>;
  /** Real input. WebDriver and WebDriver BiDi share the form of these sources. */
  perform(...sources: object[]): Promise<void>;
  screenshot(): Promise<Buffer>;
}

/** The programs behind an engine, with a home folder of their own and no way out of this machine. */
export class Processes {
  readonly home = mkdtempSync(join(tmpdir(), "alibi-browser-"));
  log = "";
  private readonly children: ChildProcess[] = [];
  private readonly proxy = createServer((socket) => socket.destroy());

  /** The port of a proxy that hangs up, for all that a browser asks of other hosts. */
  async refusingProxy(): Promise<number> {
    await once(this.proxy.listen(0, "127.0.0.1"), "listening");
    return (this.proxy.address() as AddressInfo).port;
  }

  /** Starts a program. With `ready`, waits until it has printed that, and returns the first group. */
  async start(program: string, args: string[], env: Record<string, string> = {}, ready?: RegExp): Promise<string> {
    const own = { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: this.home, XDG_RUNTIME_DIR: this.home };
    // Or they would ask the desktop's services about the network, the battery and more.
    const noBus = `unix:path=${join(this.home, "no-bus")}`;
    Object.assign(own, { DBUS_SYSTEM_BUS_ADDRESS: noBus, DBUS_SESSION_BUS_ADDRESS: noBus });
    // In a group of its own, so that its helpers end with it.
    const child = spawn(program, args, { env: { ...own, ...env }, detached: true });
    this.children.push(child);
    return new Promise((resolve, reject) => {
      let printed = "";
      const hear = (text: Buffer) => {
        printed += text;
        this.log += text;
        const found = ready?.exec(printed)?.[1];
        if (found) resolve(found);
      };
      child.stdout.on("data", hear);
      child.stderr.on("data", hear);
      child.on("spawn", () => ready || resolve(""));
      child.on("error", (error) => reject(new Error(`${error.message}. See \`make test-tools\`.`)));
      child.on("exit", () => reject(new Error(`${program} has ended.\n${printed}`)));
    });
  }

  async dispose(): Promise<void> {
    for (const child of this.children.reverse()) {
      if (!child.pid || child.exitCode !== null || child.signalCode !== null) continue;
      process.kill(-child.pid, "SIGTERM");
      await once(child, "exit");
    }
    this.proxy.close();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
