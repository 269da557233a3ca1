import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import type { CityView, Frame, GameView } from "../support/view";
import { HOST, type LoadServer } from "./server";

const SOCKETS_PER_SECOND = 500;
let nextOpening = 0;

/** Spaces out new sockets, so that thousands never arrive at once. */
export async function throttleConnect(): Promise<void> {
  const wait = nextOpening - performance.now();
  nextOpening = Math.max(nextOpening, performance.now()) + 1000 / SOCKETS_PER_SECOND;
  if (wait > 0) await sleep(wait);
}

/** A user of the server under load. Unlike the tests' `Client`, it reuses connections and keeps no frames. */
export class LoadClient {
  cookie = "";

  private constructor(
    readonly site: LoadServer,
    readonly name: string,
  ) {}

  static async guest(site: LoadServer, name: string): Promise<LoadClient> {
    const person = new LoadClient(site, name);
    await person.call("enter_as_guest", { name });
    return person;
  }

  /** The site's first account, which may found any kind of city. */
  static async owner(site: LoadServer): Promise<LoadClient> {
    const person = new LoadClient(site, "Owner");
    await person.call("register", { name: person.name, password: "a long enough password" });
    return person;
  }

  async call<T = null>(endpoint: string, args: object): Promise<T> {
    const headers = { cookie: this.cookie, "content-type": "application/json" };
    const reply = await this.site.ask("POST", `/api/${endpoint}`, headers, JSON.stringify(args));
    const session = reply.headers["set-cookie"]?.find((cookie) => cookie.startsWith("alibi_session="));
    this.cookie = session?.split(";")[0] ?? this.cookie;
    return JSON.parse(reply.body.toString());
  }

  async request(id: string, request: unknown): Promise<void> {
    await this.call("request", { id, request });
  }

  async view(id: string): Promise<CityView> {
    return (await this.call<[CityView, number]>("city_view", { id }))[0];
  }

  async game(id: string): Promise<GameView> {
    const { game } = await this.view(id);
    if (!game) throw new Error("the game has not begun");
    return game;
  }

  /** Opens a city's socket, and returns once it has brought the whole view. */
  watch(id: string, take: (frame: Frame) => void = () => {}): Promise<WebSocket> {
    const options = { headers: { cookie: this.cookie }, perMessageDeflate: false, skipUTF8Validation: true };
    const socket = new WebSocket(`ws://${HOST}:${this.site.port}/ws/${id}`, options);
    return new Promise((resolve, reject) => {
      socket.on("error", reject).on("close", () => reject(new Error("a socket closed before its first frame")));
      socket.on("message", (data) => {
        const frame: Frame = JSON.parse(data.toString());
        take(frame);
        if (frame.fresh) resolve(socket);
        if (frame.gone) reject(new Error(`a socket was refused: ${frame.gone.key}`));
      });
    });
  }
}

export async function closeSocket(socket: WebSocket): Promise<void> {
  if (socket.readyState !== WebSocket.CLOSED) await new Promise((closed) => socket.once("close", closed).close());
}
