import { expect, type Locator, type Page } from "@playwright/test";

/** What is wrong with the focus, if anything. Of a whole part of the page, only that it has the focus is asked. */
function focusProblem(): string | null {
  const held = document.activeElement;
  if (!held || held === document.body) return "nothing has the focus";
  if (held.matches('[tabindex="-1"]')) return null;
  const name = held.outerHTML.slice(0, 120);
  if (getComputedStyle(held).outlineStyle === "none") return `no ring shows on ${name}`;
  const { x, y, width, height } = held.getBoundingClientRect();
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  return held.contains(onTop) ? null : `${name} is behind ${onTop?.outerHTML.slice(0, 120)}`;
}

/** A player with no pointer, who fails the test wherever the focus is lost, unmarked or covered. */
export class Keyboard {
  constructor(private readonly page: Page) {}

  async expectFocusInSight(): Promise<void> {
    await expect.poll(() => this.page.evaluate(focusProblem), { intervals: [20, 100] }).toBeNull();
  }

  /** Goes there by Tab, or by Shift+Tab if it comes earlier. Within a roster the arrow keys lead on. */
  async reach(control: Locator): Promise<void> {
    await expect(control).toBeVisible();
    const nextKey = (goal: Element) => {
      const held = document.activeElement ?? document.body;
      if (held === goal) return null;
      const follows = held.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
      if (goal.closest(".roster")?.contains(held)) return follows ? "ArrowRight" : "ArrowLeft";
      return follows ? "Tab" : "Shift+Tab";
    };
    for (let presses = 0; presses < 60; presses++) {
      const key = await control.evaluate(nextKey);
      if (!key) return;
      await this.page.keyboard.press(key);
      await this.expectFocusInSight();
    }
    throw new Error(`The Tab key never reaches ${control}`);
  }

  async press(control: Locator, key = "Enter"): Promise<void> {
    await this.reach(control);
    await this.page.keyboard.press(key);
  }

  async type(field: Locator, text: string): Promise<void> {
    await this.reach(field);
    await this.page.keyboard.type(text);
  }
}
