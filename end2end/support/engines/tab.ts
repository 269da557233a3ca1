import { expect } from "@playwright/test";
import type { BrowserEngine } from "./engine";

const POLLING = { intervals: [20, 50, 100, 250], timeout: 60_000 };

/** A page in an `BrowserEngine`, worked with a real pointer and real keys. */
export class Tab {
  private readonly errors: string[] = [];

  constructor(readonly engine: BrowserEngine) {}

  /** Runs `code` in the page, so it can use nothing from around it. */
  async run<Args extends unknown[], Value>(code: (...args: Args) => Value, ...args: Args): Promise<Awaited<Value>> {
    const call = `(${code})(...${JSON.stringify(args)})`;
    return JSON.parse(await this.engine.evaluate(`(async () => JSON.stringify([await ${call}]))()`))[0];
  }

  async goto(url: string): Promise<void> {
    await this.engine.goto(url);
    await this.hydrated();
  }

  async reload(): Promise<void> {
    await this.uncaught();
    await this.engine.reload();
    await this.hydrated();
  }

  /** Every error that a hydrated page has left uncaught. One before that would have kept it from hydrating. */
  async uncaught(): Promise<string[]> {
    this.errors.push(...(await this.run(() => (Reflect.get(window, "uncaught") ?? []).splice(0))));
    return this.errors;
  }

  /** The text of all that matches and is drawn. */
  text(selector: string): Promise<string> {
    return this.run((selector) => {
      const drawn = [...document.querySelectorAll<HTMLElement>(selector)].filter((it) => it.getClientRects().length);
      return drawn.map((it) => it.textContent).join("\n");
    }, selector);
  }

  shows(selector: string, text: string | RegExp): Promise<void> {
    return expect.poll(() => this.text(selector), { ...POLLING, message: selector }).toMatch(text);
  }

  /** Clicks what bears the `name`, once that stands still and nothing covers it. */
  async click(name: string, selector = "button", times = 1): Promise<void> {
    const locate = async (name: string, selector: string) => {
      const scope = document.querySelector("dialog[open]") ?? document;
      const bears = (it: Element) => (it.getAttribute("aria-label") ?? it.textContent)?.trim() === name;
      const control = [...scope.querySelectorAll(selector)].find((it) => it.getClientRects().length && bears(it));
      if (!control) return undefined;
      const centre = () => {
        const { x, y, width, height } = control.getBoundingClientRect();
        return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      };
      const { x, y } = centre();
      await new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume)));
      const target = control.closest("button") ?? control;
      if (target.contains(document.elementFromPoint(x, y))) return centre().y === y ? { x, y } : undefined;
      control.scrollIntoView({ block: "center" });
    };
    let point: object | undefined;
    const located = async () => {
      point = await this.run(locate, name, selector);
      return point;
    };
    await expect.poll(located, { ...POLLING, message: `${selector} "${name}"` }).toBeTruthy();
    const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    // By way of the corner, or two clicks in one place would be a double one.
    const moves = [{ x: 0, y: 0 }, point].map((to) => ({ type: "pointerMove", duration: 0, ...to }));
    await this.engine.perform({
      type: "pointer",
      id: "mouse",
      actions: [...moves, ...Array(times).fill(press).flat()],
    });
  }

  /** Types into a field, and presses Enter. */
  async enter(selector: string, text: string): Promise<void> {
    const focus = (selector: string) => {
      const field = document.querySelector<HTMLElement>(selector);
      field?.focus();
      return field === document.activeElement;
    };
    await expect.poll(() => this.run(focus, selector), { ...POLLING, message: selector }).toBe(true);
    const actions = [...text, "\uE007"].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await this.engine.perform({ type: "key", id: "keyboard", actions });
  }

  private async hydrated(): Promise<void> {
    await this.shows("html[data-hydrated] main", /\S/);
    await this.run(() => {
      const uncaught: string[] = [];
      addEventListener("error", ({ message }) => uncaught.push(message));
      addEventListener("unhandledrejection", ({ reason }) => uncaught.push(`${reason}`));
      Object.assign(window, { uncaught });
    });
  }
}
