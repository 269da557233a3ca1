import { expect, type Locator, type Page } from "@playwright/test";
import type { Player } from "./player";

/** A word of three pictures, by their names. Any other is typed. */
export const PICTURES = "Apple Boat Tent";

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

  /** The name of the role on show. It can be seen only while held, but its text can be checked at any time. */
  get role(): Locator {
    return this.page.locator("#role-name");
  }

  get pending(): Locator {
    return this.top.locator(".pending p");
  }

  get emblem(): Locator {
    return this.dialog.locator(":is(.new-emblem, .reminder) .word-emblem");
  }

  /** The role that the open word reminds of. */
  get roleBehindWord(): Locator {
    return this.dialog.locator(".role-panel h3").first();
  }

  /** The public news. */
  get latest(): Locator {
    return this.page.getByRole("list", { name: "What just happened" });
  }

  /** The newest private results, on the Act tab. Read it in `hold`, above all to see that one is absent. */
  get learnt(): Locator {
    return this.page.getByRole("list", { name: "What you have learnt" });
  }

  /** Read it in `hold`. */
  get team(): Locator {
    return this.page.locator(".secrets").getByRole("list", { name: "Your team" }).locator("bdi");
  }

  /** It has its private results only in `hold`, or after `forgeByHand`. */
  get feed(): Locator {
    return this.page.getByRole("region", { name: /^(Your feed|What the city knows)$/ });
  }

  get lines(): Locator {
    return this.top.getByRole("log");
  }

  get box(): Locator {
    return this.top.getByRole("combobox", { name: "Message or command" });
  }

  get reply(): Locator {
    return this.page.locator(".reply");
  }

  /** What lies behind the word while that is open, and otherwise the page. */
  private get top(): Locator {
    return this.page.locator(".behind-word, body:not(:has(.behind-word))");
  }

  button(name: string | RegExp, within: Locator | Page = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  card(name: string): Locator {
    return this.top.locator(".resident").filter({ has: this.page.getByText(name, { exact: true }) });
  }

  async tab(name: "Act" | "Feed" | "Chat" | "Rules"): Promise<void> {
    await this.page.getByRole("navigation", { name: "Parts of the game" }).getByRole("button", { name }).click();
  }

  async channel(name: string): Promise<void> {
    await this.tab("Chat");
    await this.unfoldTo(this.page.getByRole("group", { name: "Channels" }).getByRole("button", { name }), "Secret");
  }

  /** Keeps the mouse down on the button that shows secrets, for as long as `look` takes. */
  async hold<T>(look: () => Promise<T>): Promise<T> {
    const button = this.page.locator(".hold:visible").last();
    await button.hover();
    await this.page.mouse.down();
    try {
      await expect(button).toHaveAttribute("aria-pressed", "true");
      return await look();
    } finally {
      await this.page.mouse.up();
    }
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

  /** Taps or types a word into the open dialog, whichever way the word needs. */
  async enterWord(word: string): Promise<void> {
    const pictures = word.split(" ");
    const typed = pictures.length !== 3;
    await expect(this.dialog.locator(".word-input")).toBeVisible();
    const otherWay = this.button(typed ? "Type a word instead" : "Tap pictures instead");
    if (await otherWay.count()) await otherWay.click();
    if (typed) return this.dialog.getByRole("textbox").fill(word);
    for (const picture of pictures) await this.button(picture).click();
  }

  /** Reads the emblem of a word that was just chosen, and goes on. */
  async learnEmblem(): Promise<string> {
    const emblem = await this.emblem.innerText();
    await this.button("I will remember").click();
    await expect(this.emblem).toBeHidden();
    return emblem;
  }

  /** Opens the envelope and plays as its role, which it returns. `word` is given if one is asked for. */
  async takeRole(word = PICTURES): Promise<string> {
    const role = await this.unseal();
    const needsWord = await this.dialog.locator(".word-input").count();
    if (needsWord) await this.enterWord(word);
    await this.button("Play as this role").click();
    if (needsWord) await this.learnEmblem();
    await expect(this.dialog).toBeHidden();
    await expect(this.role).toHaveText(role);
    return role;
  }

  async switchTo(role: string): Promise<void> {
    await this.tab("Act");
    await this.button("Show another role").click();
    await this.finish(new RegExp(`^${role}`));
    await expect(this.role).toHaveText(role);
  }

  /** Goes to the feed, and brings out its tools for forging. */
  async forgeByHand(): Promise<void> {
    if (await this.page.locator(".tab-bar").isVisible()) await this.tab("Feed");
    await this.button("Forge by hand").click();
  }

  /** As when the phone is locked, or unlocked again. */
  async setHidden(hidden: boolean): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }

  async ability(name: string): Promise<void> {
    await this.tab("Act");
    await this.unfoldTo(this.button(name, this.page.getByRole("group", { name: "Abilities" })), "Powers");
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

  /** Enters a word into the form that is showing. */
  async tryWord(word: string): Promise<void> {
    await this.enterWord(word);
    if (word.split(" ").length !== 3) await this.page.keyboard.press("Enter");
  }

  async openWord(word = PICTURES): Promise<void> {
    await this.button("Your word").click();
    await this.tryWord(word);
    await expect(this.emblem).toBeVisible();
  }

  /** Picks the team's victim behind the word, and shuts it again. */
  async kill(name: string, word = PICTURES): Promise<void> {
    await this.tab("Act");
    await this.openWord(word);
    await this.choose(name);
    await this.finish("Shut");
  }

  /** Presses a tab that, by day, lies behind the button named `fold`. */
  private async unfoldTo(tab: Locator, fold: string): Promise<void> {
    const shut = this.page.getByRole("button", { name: fold, exact: true, expanded: false });
    await expect(tab.or(shut).first()).toBeVisible();
    if (!(await tab.isVisible())) await shut.click();
    await tab.click();
  }

  private async sent(endpoint: string, act: () => Promise<void>): Promise<void> {
    const [response] = await Promise.all([this.page.waitForResponse(`**/api/${endpoint}`), act()]);
    expect(response.ok(), await response.text()).toBe(true);
  }
}
