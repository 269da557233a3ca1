import { WebSocket } from "ws";
import type { Client } from "./client";
import type { CityView, Frame } from "./view";
import { ViewReplica } from "./view-replica";

const RETRY_MILLIS = 25;

/** An open page without a browser: it keeps a view from frames alone, and reconnects until it is closed. */
export class ReconnectingSocket {
  /** Gaps in the frames, and `gone` frames. */
  readonly faults: string[] = [];
  /** Whether the present socket has brought its fresh view. */
  live = false;
  /** Frames of each kind, over all its sockets. */
  freshViews = 0;
  changes = 0;
  socket?: WebSocket;
  private readonly replica = new ViewReplica();
  private closed = false;

  constructor(
    readonly client: Client,
    readonly id: string,
    private readonly onView: (view: CityView) => void = () => {},
  ) {
    this.connect();
  }

  /** It is kept when the socket is lost, as a page keeps it. */
  get view(): CityView | undefined {
    return this.replica.view;
  }

  close(): void {
    this.closed = true;
    this.socket?.terminate();
  }

  private connect(): void {
    if (this.closed) return;
    this.socket = new WebSocket(this.client.socketUrl(this.id), { headers: { cookie: this.client.cookie } });
    this.socket.on("message", (data) => this.take(JSON.parse(data.toString())));
    // A close follows every error.
    this.socket.on("error", () => {});
    this.socket.on("close", () => {
      this.live = false;
      setTimeout(() => this.connect(), RETRY_MILLIS);
    });
  }

  private take(frame: Frame): void {
    if (frame.gone) {
      this.faults.push(`was sent away: ${frame.gone.key}`);
      this.close();
    }
    try {
      this.replica.take(frame);
    } catch (error) {
      this.faults.push(`${error}`);
    }
    if (frame.fresh) [this.live, this.freshViews] = [true, this.freshViews + 1];
    if (frame.changes) this.changes += 1;
    if (this.view && (frame.fresh || frame.changes)) this.onView(this.view);
  }
}
