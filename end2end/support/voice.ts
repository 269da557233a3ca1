import { expect, type Page } from "@playwright/test";

export type Voice = { name: string; lang: string; localService: boolean };
export type Spoken = { text: string; voice: string; overlapped: boolean; cutOff: boolean };

export const VOICES: Voice[] = [
  { name: "Cloud", lang: "en-US", localService: false },
  { name: "Hedda", lang: "de-DE", localService: true },
  { name: "Daniel", lang: "en-GB", localService: true },
];

/** Runs in the page. A voice that is `stuck` never says that it has finished. */
function standIn({ voices, stuck }: { voices: Voice[]; stuck: boolean }): void {
  class Utterance {
    voice?: Voice;
    onend?: () => void;
    constructor(readonly text: string) {}
  }
  const spoken: Spoken[] = [];
  let current: { line: Spoken; timer?: number } | undefined;
  const speechSynthesis = {
    getVoices: () => voices,
    speak(utterance: Utterance) {
      if (!utterance.text) return;
      const line = { text: utterance.text, voice: utterance.voice?.name ?? "", overlapped: !!current, cutOff: false };
      spoken.push(line);
      const end = () => {
        current = undefined;
        utterance.onend?.();
      };
      current = { line, timer: stuck ? undefined : window.setTimeout(end, line.text.length * 80) };
    },
    cancel() {
      if (current) current.line.cutOff = true;
      clearTimeout(current?.timer);
      current = undefined;
    },
  };
  Object.defineProperties(window, {
    speechSynthesis: { value: speechSynthesis },
    SpeechSynthesisUtterance: { value: Utterance },
    spoken: { value: spoken },
  });
}

/** Listens to a page's narrator, and moves the page's clock on so that nobody waits for it. */
export class Listener {
  private heard = 0;

  private constructor(readonly page: Page) {}

  /** Call it before the page loads. */
  static async of(page: Page, { voices = VOICES, stuck = false } = {}): Promise<Listener> {
    await page.addInitScript(standIn, { voices, stuck });
    await page.clock.install();
    return new Listener(page);
  }

  spoken(): Promise<Spoken[]> {
    return this.page.evaluate(() => Reflect.get(window, "spoken"));
  }

  /** Lets the page's time pass until `isThere` holds. */
  async until(isThere: () => Promise<boolean>, what: string): Promise<void> {
    const step = async () => (await isThere()) || (await this.page.clock.runFor(700).then(isThere));
    await expect.poll(step, { message: what, intervals: [0], timeout: 40_000 }).toBe(true);
  }

  /** Expects exactly these lines next, and returns as the last of them begins. */
  async hears(...lines: (string | RegExp)[]): Promise<void> {
    const from = this.heard;
    this.heard += lines.length;
    await this.until(async () => (await this.spoken()).length >= this.heard, `the lines ${lines.join(" | ")}`);
    const said = (await this.spoken()).slice(from, this.heard).map(({ text }) => text);
    expect(said).toEqual(lines.map((line) => (typeof line === "string" ? line : expect.stringMatching(line))));
  }

  /** Stops the page's clock, so that what is showing stays for as long as `look` takes. */
  async meanwhile(look: () => Promise<unknown>): Promise<void> {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 500);
    await look();
    await this.page.clock.resume();
  }

  /** Waits until there is nothing more to say. */
  async silence(): Promise<void> {
    const subtitle = this.page.locator(".tv-subtitle, .narrator-line");
    const isIdle = async () => (await this.page.locator(".show-controls [aria-disabled=true]").count()) > 0;
    await this.until(isIdle, "silence");
    for (const line of await subtitle.all()) await expect(line).toBeEmpty();
  }
}
