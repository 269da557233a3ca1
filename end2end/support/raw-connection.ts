import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { expect } from "@playwright/test";

/** A bare connection, for a client that does not speak HTTP as it should. */
export class RawConnection {
  heard = "";
  readonly ended: Promise<unknown>;

  private constructor(readonly socket: Socket) {
    socket.on("data", (data) => {
      this.heard += data;
    });
    // A server that hangs up on what it has not read causes a reset.
    socket.on("error", () => {});
    this.ended = new Promise((resolve) => socket.on("close", resolve));
  }

  static async open(url: string, opening = ""): Promise<RawConnection> {
    const { hostname, port } = new URL(url);
    const socket = connect(Number(port), hostname);
    await once(socket, "connect");
    socket.write(opening);
    return new RawConnection(socket);
  }

  async waitForText(text: string): Promise<void> {
    await expect.poll(() => this.heard, { intervals: [10, 50, 100] }).toContain(text);
  }
}
