import { once } from "node:events";
import { createServer, type IncomingMessage, request } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { Server } from "./server";

/** Several nodes behind a plain round-robin proxy. To a `Client` or a browser it is one server. */
export class Cluster extends Server {
  private readonly proxy = createServer();
  private readonly turns = { request: 0, socket: 0 };
  /** How many requests and sockets each node has been handed. */
  readonly served = new Map<Server, { request: number; socket: number }>();

  constructor(readonly nodes: Server[]) {
    super();
  }

  override async start(): Promise<this> {
    this.proxy.on("request", (asked, answer) => {
      const { method, headers } = asked;
      const onward = request(this.next("request").url + asked.url, { method, headers, agent: false }, (reply) => {
        reply.pipe(answer.writeHead(reply.statusCode ?? 502, reply.rawHeaders));
        reply.on("error", () => answer.destroy());
      });
      asked.pipe(onward).on("error", () => answer.destroy());
    });
    this.proxy.on("upgrade", (asked, near) => {
      const far = connect(Number(new URL(this.next("socket").url).port), "127.0.0.1");
      far.write(head(asked));
      near.pipe(far).pipe(near);
      for (const end of [near, far]) end.on("error", () => {}).on("close", () => [near.destroy(), far.destroy()]);
    });
    await once(this.proxy.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.proxy.address() as AddressInfo).port}`;
    this.greeting = this.nodes.flatMap((node) => node.greeting);
    return this;
  }

  /** Kills a node, which the proxy passes over from then on. */
  async lose(node: Server): Promise<void> {
    this.wasKilled = true;
    this.nodes.splice(this.nodes.indexOf(node), 1);
    await node.kill();
  }

  /** Starts a lost node again, at the present time. */
  async regain(node: Server): Promise<void> {
    node.now = this.now;
    this.nodes.push(await node.start());
  }

  override async advance(seconds: number): Promise<void> {
    this.now += Math.round(seconds * 1000);
    await Promise.all(this.nodes.map((node) => node.advance(seconds)));
  }

  override async stack(roles: Record<string, string>, seed?: number): Promise<void> {
    await Promise.all(this.nodes.map((node) => node.stack(roles, seed)));
  }

  override async dispose(): Promise<void> {
    this.proxy.close().closeAllConnections();
    await super.dispose();
  }

  private next(kind: "request" | "socket"): Server {
    const node = this.nodes[this.turns[kind]++ % this.nodes.length];
    if (!node) throw new Error("No node is left.");
    const served = this.served.get(node) ?? { request: 0, socket: 0 };
    this.served.set(node, { ...served, [kind]: served[kind] + 1 });
    return node;
  }
}

function head({ url, headers }: IncomingMessage): string {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  return `GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`;
}
