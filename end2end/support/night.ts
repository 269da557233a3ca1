import { expect, type Locator } from "@playwright/test";
import type { City } from "./city";
import { Screen } from "./screen";

/** A phone in one room, by night. */
export class NightScreen extends Screen {
  get night(): Locator {
    return this.page.locator(".night-screen");
  }

  /** It exists only in `hold`. */
  get secrets(): Locator {
    return this.night.locator(".night-secrets");
  }

  /** For each name, taps the face and then the main button. */
  async pick(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.button(name, this.night.getByRole("group", { name: "Whom to pick" })).click();
      await this.button(name === "Nobody" ? "Pick nobody" : `Pick ${name}`).click();
      await expect(this.button("Tap a face")).toBeVisible();
    }
  }
}

/** A round of picks without a browser. `null` is nobody. */
export async function pick<Name extends string>(city: City<Name>, name: Name, ...targets: (Name | null)[]) {
  const { turn, phase } = (await city.game()).clock;
  for (const [number, target] of targets.entries()) {
    await city.command(name, { pick: { turn, phase, number, target: target && (await city.seat(target)) } });
  }
}

/** Ends phase after phase, until this one of that turn has begun. */
export async function playUntil<Name extends string>(city: City<Name>, turn: number, phase: string): Promise<void> {
  for (let { clock } = await city.game(); clock.turn !== turn || clock.phase !== phase; { clock } = await city.game()) {
    expect(clock.turn <= turn && clock.phase !== "over", `${phase} of turn ${turn} is still to come`).toBe(true);
    await city.endPhase();
  }
}
