import { expect } from "@playwright/test";
import { WebSocket } from "ws";
import type { Server } from "./server";
import type { BehindWord, CityView, Frame, Message, Problem } from "./view";
import { ViewReplica } from "./view-replica";

export const PASSWORD = "a long enough password";

/** Somebody who talks to the server without a browser, to set up a test quickly or to read raw replies. */
export class Client {
  constructor(
    readonly server: Server,
    readonly name = "visitor",
    /** The session cookie, as `name=value`. */
    public cookie = "",
  ) {}

  async fetch(path: string, init: RequestInit = {}): Promise<Response> {
    // Sends the token of the first account's link, which the server printed.
    const cookie = [this.cookie, this.server.firstPass && `alibi_pass=${this.server.firstPass}`]
      .filter(Boolean)
      .join("; ");
    const headers = { cookie, connection: "close", ...init.headers };
    const response = await fetch(this.server.url + path, { ...init, headers });
    const session = response.headers.getSetCookie().find((cookie) => cookie.startsWith("alibi_session="));
    this.cookie = session?.split(";")[0] ?? this.cookie;
    return response;
  }

  /** Calls a server function, and returns its reply whatever the status. */
  post(endpoint: string, args: object = {}, headers: Record<string, string> = {}): Promise<Response> {
    const init = { method: "POST", body: JSON.stringify(args) };
    return this.fetch(`/api/${endpoint}`, { ...init, headers: { "content-type": "application/json", ...headers } });
  }

  /** Sends a plain form, and follows no redirect. */
  async submit(
    path: string,
    fields: Record<string, string | File>,
    headers: Record<string, string> = {},
  ): Promise<Response> {
    const body = Object.values(fields).some((value) => value instanceof File) ? new FormData() : new URLSearchParams();
    for (const [name, value] of Object.entries(fields)) body.set(name, value as string);
    // In one piece, since a server that refuses it unread hangs up on the rest.
    const whole = new Response(body);
    const typed = { "content-type": `${whole.headers.get("content-type")}`, ...headers };
    return this.fetch(path, { method: "POST", body: await whole.arrayBuffer(), headers: typed, redirect: "manual" });
  }

  /** Calls a server function that must succeed. */
  async call<T = null>(endpoint: string, args: object = {}): Promise<T> {
    const response = await this.post(endpoint, args);
    const text = await response.text();
    if (!response.ok) throw new Error(`${this.name}: ${endpoint} ${JSON.stringify(args)} was refused: ${text}`);
    return JSON.parse(text);
  }

  /** Calls a server function that must be refused, and returns the key of the reason. */
  async refusal(endpoint: string, args: object = {}): Promise<string> {
    const response = await this.post(endpoint, args);
    const text = await response.text();
    const status = `${response.status}`;
    expect(status, `${this.name}: ${endpoint} ${JSON.stringify(args)} gave ${text.slice(0, 200)}`).toMatch(/^4/);
    return (JSON.parse(text) as Problem).message.key;
  }

  async register(): Promise<this> {
    await this.call("register", { name: this.name, password: PASSWORD });
    return this;
  }

  async enterAsGuest(): Promise<this> {
    await this.call("enter_as_guest", { name: this.name });
    return this;
  }

  /** Takes a `Founding`, such as `"quick"`, and returns the city's id. */
  found(founding: unknown = { city: { name: "Harbour", preset: "mafia" } }): Promise<string> {
    return this.call("found_city", { founding });
  }

  async view(id: string): Promise<CityView> {
    return (await this.call<[CityView, number]>("city_view", { id }))[0];
  }

  async request(id: string, request: unknown): Promise<void> {
    await this.call("request", { id, request });
  }

  async command(id: string, command: unknown): Promise<void> {
    await this.call("command", { id, command });
  }

  speak(id: string, text: string, channel = "city", word: string | null = null): Promise<Message[]> {
    return this.call("speak", { id, utterance: { channel, text, word, under: null } });
  }

  /** For an admin: the id in the address of that user's page. */
  async idOf(name: string): Promise<string> {
    const list = await (await this.fetch(`/admin/users?q=${name}`)).text();
    const id = list.match(new RegExp(`href="/admin/users/(\\w+)"[^>]*>(?:<[^>]*>)*${name}<`))?.[1];
    if (!id) throw new Error(`${this.name} finds no ${name} among the users.`);
    return id;
  }

  socketUrl(id: string): string {
    return `${this.server.url.replace("http", "ws")}/ws/${id}`;
  }

  /** Opens a city's socket and waits for its first frame. `id` may end in `?table`. */
  async watch(id: string, headers: Record<string, string> = {}): Promise<SocketRecorder> {
    const tap = new SocketRecorder(new WebSocket(this.socketUrl(id), { headers: { cookie: this.cookie, ...headers } }));
    await new Promise((resolve, reject) => tap.socket.once("message", resolve).on("error", reject));
    return tap;
  }
}

/** An open socket, and all that has come over it. */
export class SocketRecorder {
  /** Without the beats, which come by the real clock. */
  readonly frames: Frame[] = [];
  beats = 0;
  closed = false;
  /** The code and the reason with which it was closed. */
  parting = "";

  constructor(readonly socket: WebSocket) {
    socket.on("message", (data) => {
      const frame: Frame = JSON.parse(data.toString());
      if (frame.beat) this.beats += 1;
      else this.frames.push(frame);
    });
    socket.on("close", (code, reason) => {
      this.parting = `${code} ${reason}`;
      this.closed = true;
    });
  }

  /** The view that its frames have built. */
  get view(): CityView | undefined {
    const replica = new ViewReplica();
    for (const frame of structuredClone(this.frames)) replica.take(frame);
    return replica.view;
  }

  /** Gives a word on a socket that has none, and waits for what it opens. */
  async give(word: string): Promise<BehindWord> {
    this.socket.send(JSON.stringify({ word }));
    await expect.poll(() => this.view?.word, { intervals: [10, 50, 100] }).toBeTruthy();
    const answer = this.view?.word;
    if (!answer || !("open" in answer)) throw new Error(`The word was not tried: ${JSON.stringify(answer)}`);
    return answer.open;
  }

  /** Waits until some frame holds `text`. */
  async waitForText(text: string): Promise<void> {
    await expect.poll(() => JSON.stringify(this.frames), { intervals: [10, 50, 100] }).toContain(text);
  }
}
