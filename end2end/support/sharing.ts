import { expect, type Locator, type Page } from "@playwright/test";
import { City, type CityPlan } from "./city";
import type { Client } from "./client";
import { NightScreen } from "./night";
import type { Server } from "./server";

/** Asks for a code as a TV does, and keeps the TV's cookie in place of any other. */
export async function tvCode(tv: Client): Promise<string> {
  const response = await tv.post("tv_status");
  tv.cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? tv.cookie;
  return ((await response.json()) as { waiting: { code: string } }).waiting.code;
}

/** Gathers every frame that the page's sockets get from now on. */
export function recordFrames(page: Page): string[] {
  const frames: string[] = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(`${payload}`)));
  return frames;
}

/** What only a seat or a storyteller may be sent. */
export const SECRET = /"hand\\*":\{|"secrets\\*":\[\{|"channel\\*":\\*"team/;

/** A lobby in one room. Those in `friends` are seated last, on the host's phone, and have no client of their own. */
export async function gatherWithFriends<Name extends string>(
  server: Server,
  plan: CityPlan<Name>,
  friends: Record<string, string>,
): Promise<City<Name>> {
  const special = Object.values<string>({ ...plan.roles, ...friends }).filter((role) => role !== "citizen");
  const setup = { deal: { list: special.sort().map((role) => ({ role })) }, ...plan.setup };
  const city = await City.gather(server, { ...plan, setup, oneRoom: true });
  for (const name of Object.keys(friends)) await share(city, city.host, { add_friend: { name } });
  return city;
}

export function share(city: Pick<City, "id">, who: Client, request: unknown): Promise<null> {
  return who.call("share", { id: city.id, request });
}

/** A phone that goes round. */
export class SharedPhone extends NightScreen {
  get title(): Locator {
    return this.page.locator(".shared-page h1");
  }

  seat(name: string): Locator {
    return this.page.getByRole("list", { name: "Seats on this phone" }).getByRole("button", { name });
  }

  /** Gives the seat's word, or chooses it. */
  async give(name: string, word: string): Promise<void> {
    await this.seat(name).click();
    await this.enterWord(word);
    const isSent = word.split(" ").length === 3 && !(await this.dialog.getByText("Choose the word").count());
    if (!isSent) await this.button("Open my seat").click();
  }

  async open(name: string, word: string): Promise<void> {
    await this.give(name, word);
    await expect(this.page.getByRole("complementary", { name: `The seat of ${name}` })).toBeVisible();
  }

  async passOn(): Promise<void> {
    await this.button("Done, pass it on").click();
    await expect(this.title).toBeVisible();
  }
}
