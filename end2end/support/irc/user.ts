import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";

export const CHANNEL = "#wolves";
export const BOT = "alibi";
const QUICKLY = { intervals: [5, 10, 25, 50, 100] };

export type Heard = { from: string; command: string; args: string[]; raw: string };

/** Lines in order. Waiting for one passes over those before it. */
export class Transcript {
  readonly lines: string[] = [];
  private read = 0;

  constructor(private readonly label: string) {}

  async next(wanted: string | RegExp, timeout?: number): Promise<string> {
    const fits = (line: string) => (typeof wanted === "string" ? line.includes(wanted) : wanted.test(line));
    const find = () => this.lines.findIndex((line, at) => at >= this.read && fits(line));
    const message = `${this.label} should get ${wanted}`;
    await expect.poll(() => find() >= 0 || this.lines.slice(-12), { message, timeout, ...QUICKLY }).toBe(true);
    this.read = find() + 1;
    return this.lines[this.read - 1] ?? "";
  }
}

/** Somebody on IRC, who keeps all that they are sent. */
export class IrcUser {
  readonly heard: Heard[] = [];
  readonly wire: Transcript;
  /** What the bot has said, without its bold and italics: in the channel, and to this user alone. */
  readonly channel: Transcript;
  readonly private: Transcript;
  private socket?: Socket;

  constructor(
    public nick: string,
    readonly user = nick.toLowerCase().replace(/\W/g, ""),
  ) {
    this.wire = new Transcript(`${nick}'s connection`);
    this.channel = new Transcript(`${nick}, in the channel,`);
    this.private = new Transcript(`${nick}, in private,`);
  }

  async connect(port: number): Promise<this> {
    this.socket = connect(port, "127.0.0.1").setNoDelay();
    createInterface({ input: this.socket })
      .on("line", (line) => this.take(line))
      .on("error", () => {});
    this.send(`NICK ${this.nick}`, `USER ${this.user} 0 * :A player`);
    await this.wire.next(/^\S+ (376|422) /);
    return this;
  }

  async join(): Promise<this> {
    this.send(`JOIN ${CHANNEL}`);
    await this.wire.next(/^\S+ 366 /);
    return this;
  }

  send(...lines: string[]): void {
    this.socket?.write(lines.map((line) => `${line}\r\n`).join(""));
  }

  say(text: string): void {
    this.send(`PRIVMSG ${CHANNEL} :${text}`);
  }

  whisper(text: string, bot = BOT): void {
    this.send(`PRIVMSG ${bot} :${text}`);
  }

  /** Writes to the bot in private, and returns its answer. */
  ask(text: string, answer: string | RegExp): Promise<string> {
    this.whisper(text);
    return this.private.next(answer);
  }

  /** Says something in the channel, and returns the bot's answer there. */
  call(text: string, answer: string | RegExp): Promise<string> {
    this.say(text);
    return this.channel.next(answer);
  }

  async rename(nick: string): Promise<void> {
    this.send(`NICK ${nick}`);
    await this.wire.next(new RegExp(`^:${this.nick}!\\S+ NICK `));
    this.nick = nick;
  }

  /** Tells NickServ, and waits to be logged in. */
  async logIn(command: string): Promise<this> {
    this.whisper(command, "NickServ");
    await this.wire.next(/^\S+ 900 /);
    return this;
  }

  async quit(): Promise<void> {
    if (!this.socket || this.socket.closed) return;
    this.send("QUIT");
    await once(this.socket, "close").catch(() => {});
  }

  drop(): void {
    this.socket?.destroy();
  }

  /** Asks the server whether the channel is moderated, and who has a voice or ops. */
  async modes(): Promise<{ moderated: boolean; voiced: string[]; ops: string[] }> {
    this.send(`MODE ${CHANNEL}`, `NAMES ${CHANNEL}`);
    const moderated = /\s\+\w*m/.test(await this.wire.next(/^\S+ 324 /));
    const names = (await this.wire.next(/^\S+ 353 /)).split(" :")[1]?.split(" ") ?? [];
    const marked = (sign: string) => names.flatMap((name) => (name.startsWith(sign) ? name.slice(1) : [])).sort();
    return { moderated, voiced: marked("+"), ops: marked("@") };
  }

  private take(raw: string): void {
    const [, from = "", command = "", middle = "", last] =
      raw.match(/^(?::([^! ]+)\S* )?(\S+)(.*?)(?: :(.*))?$/s) ?? [];
    const args = [...middle.split(" ").filter(Boolean), ...(last === undefined ? [] : [last])];
    this.heard.push({ from, command, args, raw });
    this.wire.lines.push(raw);
    if (command === "PING") this.send(`PONG :${args[0]}`);
    if (from.startsWith(BOT) && ["PRIVMSG", "NOTICE"].includes(command)) {
      const text = (args[1] ?? "").replaceAll("\x02", "").replaceAll("\x1d", "");
      (args[0] === CHANNEL ? this.channel : this.private).lines.push(text);
    }
  }
}
