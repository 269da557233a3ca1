import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { expect } from "@playwright/test";
import PostalMime from "postal-mime";
import { SMTPServer, type SMTPServerOptions } from "smtp-server";
import { test as base, type Client, PASSWORD } from ".";

export type Mail = {
  /** The envelope's recipients, with commas between them. */
  to: string;
  subject: string;
  text: string;
  html: string;
  /** By their names in lower case. */
  headers: Record<string, string>;
  /** The first link of the text, which is its button. */
  link: string;
  /** Whether it came over TLS, and who had signed in. */
  secure: boolean;
  user?: string;
};

/** A real SMTP server on loopback. */
export class MailServer {
  readonly received: Mail[] = [];
  /** Recipients to turn away, each with the code of the reply. */
  readonly refusals = new Map<string, number>();
  /** Every recipient that was asked for, taken or not. */
  readonly tries: string[] = [];
  /** The same after a restart. */
  port = 0;
  private running?: SMTPServer;
  private readonly handedOut = new Set<Mail>();

  constructor(private readonly options: SMTPServerOptions = { disabledCommands: ["AUTH", "STARTTLS"] }) {}

  get url(): string {
    return `smtp://127.0.0.1:${this.port}`;
  }

  async start(): Promise<this> {
    this.running = new SMTPServer({
      disableReverseLookup: true,
      closeTimeout: 50,
      ...this.options,
      onRcptTo: ({ address }, _session, done) => {
        this.tries.push(address);
        const responseCode = this.refusals.get(address);
        done(responseCode ? Object.assign(new Error("No such mailbox here"), { responseCode }) : undefined);
      },
      onData: async (stream, { envelope, secure, user }, done) => {
        const { subject = "", text = "", html = "", headers } = await PostalMime.parse(await buffer(stream));
        const to = envelope.rcptTo.map(({ address }) => address).join();
        const named = Object.fromEntries(headers.map(({ key, value }) => [key, value]));
        const link = text.match(/^https?:\S+/m)?.[0] ?? "";
        this.received.push({ to, subject, text, html, headers: named, link, secure, user });
        done();
      },
    });
    // A client that is killed, or that distrusts the certificate, resets the connection.
    this.running.on("error", () => {});
    const listener = this.running.listen(this.port, "127.0.0.1");
    await once(listener, "listening");
    this.port = (listener.address() as AddressInfo).port;
    return this;
  }

  async stop(): Promise<void> {
    const running = this.running;
    this.running = undefined;
    if (running) await new Promise<void>((closed) => running.close(closed));
  }

  /** Waits for a mail to this address that no earlier call has returned. */
  async next(to: string, subject = /./): Promise<Mail> {
    const fits = (mail: Mail) => mail.to === to && subject.test(mail.subject) && !this.handedOut.has(mail);
    const waiting = { message: `a mail to ${to} about ${subject}`, intervals: [25] };
    await expect.poll(() => this.received.some(fits), waiting).toBe(true);
    const mail = this.received.find(fits) as Mail;
    this.handedOut.add(mail);
    return mail;
  }
}

/** The last part of a mailed link. */
export function tokenOf(mail: Mail): string {
  return mail.link.split("/").at(-1) ?? "";
}

/** Gives an account a confirmed address, by the mailed link. */
export async function giveAddress(client: Client, mailServer: MailServer, address: string): Promise<void> {
  await client.call("change_address", { address, password: PASSWORD });
  await client.call("confirm_address", { token: tokenOf(await mailServer.next(address)) });
}

type Fixtures = {
  startMailServer: (options?: SMTPServerOptions) => Promise<MailServer>;
  /** Where this test's `server` sends its mail. */
  mailServer: MailServer;
};

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  startMailServer: async ({}, use) => {
    const servers: MailServer[] = [];
    await use((options) => {
      const server = new MailServer(options);
      servers.push(server);
      return server.start();
    });
    await Promise.all(servers.map((server) => server.stop()));
  },
  mailServer: async ({ startMailServer }, use) => use(await startMailServer()),
  server: async ({ startServer, mailServer }, use) => use(await startServer("--smtp-url", mailServer.url)),
});
