import { expect, type Locator, type Page } from "@playwright/test";
import type { Player } from "./player";

/** The game screen on a phone, worked as a player works it. */
export class Screen {
  readonly page: Page;

  constructor(readonly player: Player) {
    this.page = player.page;
  }

  get dialog(): Locator {
    return this.page.getByRole("dialog");
  }

  get phase(): Locator {
    return this.page.locator(".phase strong");
  }

  get role(): Locator {
    return this.page.getByRole("region", { name: "Your role" }).getByRole("heading", { level: 2 });
  }

  get pending(): Locator {
    return this.page.locator(".pending p");
  }

  get latest(): Locator {
    return this.page.getByRole("list", { name: "What just happened" });
  }

  get feed(): Locator {
    return this.page.getByRole("region", { name: /^(Your feed|What the city knows)$/ });
  }

  get lines(): Locator {
    return this.page.getByRole("log");
  }

  get box(): Locator {
    return this.page.getByRole("combobox", { name: "Message or command" });
  }

  get reply(): Locator {
    return this.page.locator(".reply");
  }

  button(name: string | RegExp, within: Locator | Page = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  card(name: string): Locator {
    return this.page.locator(".resident").filter({ has: this.page.getByText(name, { exact: true }) });
  }

  async tab(name: "Act" | "Feed" | "Chat" | "Rules"): Promise<void> {
    await this.page.getByRole("navigation", { name: "Parts of the game" }).getByRole("button", { name }).click();
  }

  async channel(name: string): Promise<void> {
    await this.tab("Chat");
    await this.page.getByRole("group", { name: "Channels" }).getByRole("button", { name }).click();
  }

  /** Presses the button that ends the open dialog. */
  async finish(name: string | RegExp): Promise<void> {
    await this.button(name, this.dialog).click();
    await expect(this.dialog).toBeHidden();
  }

  /** Opens the envelope, and returns the role in it. */
  async unseal(): Promise<string> {
    await this.button("Open the envelope").click();
    await this.button("Yes, open it").click();
    return this.dialog.getByRole("heading", { level: 3 }).innerText();
  }

  /** Opens the envelope and plays as its role, which it returns. `word` is given if one is asked for. */
  async takeRole(word = "plum"): Promise<string> {
    const role = await this.unseal();
    const field = this.dialog.getByRole("textbox");
    if (await field.count()) await field.fill(word);
    await this.finish("Play as this role");
    await expect(this.role).toHaveText(role);
    return role;
  }

  async switchTo(role: string): Promise<void> {
    await this.tab("Act");
    await this.button("Switch role").click();
    await this.finish(new RegExp(`^${role}`));
    await expect(this.role).toHaveText(role);
  }

  async ability(name: string): Promise<void> {
    await this.tab("Act");
    await this.button(name, this.page.getByRole("group", { name: "Abilities" })).click();
  }

  async choose(name: string): Promise<void> {
    await this.card(name).click();
    await expect(this.card(name)).toHaveAttribute("aria-pressed", "true");
  }

  /** Presses Ready, and waits until the server has it. */
  async ready(): Promise<void> {
    await this.tab("Act");
    await this.sent("command", () => this.button("Ready").click());
  }

  async say(text: string): Promise<void> {
    await this.tab("Chat");
    await this.type(text);
  }

  /** Types into the channel that is showing, and waits until the server has answered. */
  async type(text: string): Promise<void> {
    await this.box.fill(text);
    await this.sent("speak", () => this.box.press("Enter"));
  }

  async openTeam(word: string): Promise<void> {
    await this.channel("Team");
    await this.page.getByLabel("Your word").fill(word);
    await this.button("Open").click();
    await expect(this.box).toBeVisible();
  }

  private async sent(endpoint: string, act: () => Promise<void>): Promise<void> {
    const [response] = await Promise.all([this.page.waitForResponse(`**/api/${endpoint}`), act()]);
    expect(response.ok(), await response.text()).toBe(true);
  }
}
