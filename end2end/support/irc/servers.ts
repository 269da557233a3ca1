// Real IRC servers on loopback, each with a folder of its own.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { freePort, selfSigned } from "../loopback";

/** None of them will run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

function isListening(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => resolve(Boolean(socket.destroy())));
    socket.on("error", () => resolve(false));
  });
}

export abstract class IrcServer {
  readonly folder = mkdtempSync(join(tmpdir(), "alibi-irc-"));
  port = 0;
  log = "";
  private children: ChildProcess[] = [];

  /** Starts it, or starts it again on the same port. */
  async start(): Promise<this> {
    chmodSync(this.folder, 0o777);
    this.port ||= await freePort();
    await this.launch();
    return this;
  }

  async kill(): Promise<void> {
    for (const child of this.children.splice(0)) {
      if (child.exitCode === null && child.kill("SIGKILL")) await once(child, "close");
    }
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }

  protected abstract launch(): Promise<void>;

  protected write(name: string, text: string): string {
    writeFileSync(join(this.folder, name), text, { mode: 0o644 });
    return join(this.folder, name);
  }

  protected async run(program: string, ...args: string[]): Promise<void> {
    const child = spawn(program, args, { ...NOBODY, cwd: this.folder, env: { PATH: `${process.env.PATH}:/usr/sbin` } });
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        this.log += text;
      });
    }
    this.children.push(child);
    await once(child, "spawn");
  }

  protected async until(condition: () => boolean | Promise<boolean>): Promise<void> {
    await expect.poll(async () => (await condition()) || this.log, { intervals: [20, 50, 100] }).toBe(true);
  }

  protected listening(): Promise<void> {
    return this.until(() => isListening(this.port));
  }
}

/** It has no accounts, and slows nobody down. */
export class Ngircd extends IrcServer {
  protected async launch(): Promise<void> {
    const config = `[Global]
      Name = irc.test
      Info = test
      Listen = 127.0.0.1
      Ports = ${this.port}
      MotdPhrase = Hello
      [Limits]
      MaxConnectionsIP = 0
      MaxNickLength = 20
      MaxPenaltyTime = 0
      [Options]
      DNS = no
      Ident = no
      PAM = no
      IncludeDir = ${this.folder}/none
    `;
    await this.run("ngircd", "--nodaemon", "--config", this.write("ngircd.conf", config));
    await this.listening();
  }
}

/** With TLS and Atheme's services. It kicks whoever sends faster than InspIRCd usually allows. */
export class Inspircd extends IrcServer {
  tlsPort = 0;
  /** The file of its self-signed certificate. */
  certificate = "";

  protected async launch(): Promise<void> {
    const [pem, link] = [await selfSigned("irc.test"), await freePort()];
    this.tlsPort = await freePort();
    this.certificate = this.write("cert.pem", pem.cert);
    const modules = `cap ircv3 ircv3_accounttag ircv3_chghost namesx sasl services_account spanningtree ssl_gnutls
      chghost hidechans servprotect svshold`.split(/\s+/);
    const config = `<server name="irc.test" description="test" network="Test" id="1AA">
      <admin name="test" nick="test" email="test@irc.test">
      <path datadir="${this.folder}" logdir="${this.folder}" runtimedir="${this.folder}">
      ${modules.map((name) => `<module name="${name}">`).join("")}
      <sslprofile name="tls" provider="gnutls" certfile="${this.certificate}"
        keyfile="${this.write("key.pem", pem.private)}" hash="sha256" requestclientcert="no">
      <bind address="127.0.0.1" port="${this.port}" type="clients">
      <bind address="127.0.0.1" port="${this.tlsPort}" type="clients" sslprofile="tls">
      <bind address="127.0.0.1" port="${link}" type="servers">
      <dns server="127.0.0.1">
      <connect allow="*" localmax="100" globalmax="100" resolvehostnames="no" useident="no"
        threshold="10" commandrate="1000" fakelag="no">
      <link name="services.test" ipaddr="127.0.0.1" port="${link}" allowmask="127.0.0.1" sendpass="link" recvpass="link">
      <uline server="services.test" silent="yes">
      <sasl target="services.test" requiressl="no">
    `;
    await this.run("inspircd", "--nofork", "--nopid", "--config", this.write("inspircd.conf", config));
    await this.listening();

    const parts = `protocol/inspircd backend/opensex crypto/pbkdf2v2 nickserv/main nickserv/register nickserv/identify
      nickserv/logout saslserv/main saslserv/plain`.split(/\s+/);
    const services = `${parts.map((name) => `loadmodule "modules/${name}";`).join("\n")}
      serverinfo {
        name = "services.test"; desc = "test"; numeric = "00A"; recontime = 1; netname = "Test";
        adminname = "test"; adminemail = "test@irc.test"; registeremail = "test@irc.test";
        auth = none; casemapping = rfc1459; loglevel = { error; info; network; };
        maxlogins = 5; maxusers = 50; emaillimit = 50; emailtime = 300;
      };
      uplink "irc.test" { host = "127.0.0.1"; port = ${link}; password = "link"; };
      nickserv { nick = "NickServ"; user = "NickServ"; host = "services.test"; real = "Nicks"; };
      saslserv { nick = "SaslServ"; user = "SaslServ"; host = "services.test"; real = "SASL"; };
      general { commit_interval = 5; };
    `;
    const files = ["-D", this.folder, "-l", join(this.folder, "atheme.log"), "-p", join(this.folder, "atheme.pid")];
    await this.run("atheme-services", "-n", "-c", this.write("atheme.conf", services), ...files);
    await this.until(() => this.log.includes("finished synching"));
  }
}
