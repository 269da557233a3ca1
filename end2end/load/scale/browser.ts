import { type Browser, chromium, type Page } from "@playwright/test";
import config, { WHOLE_BROWSER } from "../../playwright.config";
import type { LoadClient } from "../client";

export function launch(): Promise<Browser> {
  return chromium.launch(WHOLE_BROWSER);
}

/** A phone with an empty cache, on which `person` is signed in. */
export async function newPhone(browser: Browser, { site, cookie }: Pick<LoadClient, "site" | "cookie">): Promise<Page> {
  const { viewport, locale } = config.use ?? {};
  const context = await browser.newContext({ baseURL: site.url, viewport, locale, isMobile: true, hasTouch: true });
  const [name, value] = cookie.split("=");
  if (name && value) await context.addCookies([{ name, value, url: site.url, httpOnly: true }]);
  return context.newPage();
}
