import type { Page } from "@playwright/test";

/** Calls `spoken` with the text that arrives in a live region, by the rules of ARIA. */
function listen(): void {
  const live = "[aria-live], [role=status], [role=alert], [role=log]";
  const atomic = "[aria-atomic=true], [role=status], [role=alert]";
  new MutationObserver((changes) => {
    const arrivals = changes.flatMap(({ type, target, addedNodes }) =>
      type === "childList" ? [...addedNodes] : [target],
    );
    const said = new Set<Node>();
    for (const node of arrivals) {
      const region = (node instanceof Element ? node : node.parentElement)?.closest(live);
      if (node instanceof Comment || !region?.checkVisibility() || region.matches("[aria-live=off]")) continue;
      // All that lies behind a modal dialog is inert.
      if (document.querySelector(":modal")?.contains(region) === false) continue;
      said.add(region.matches(atomic) ? region : node);
    }
    for (const { textContent } of said) if (textContent?.trim()) Reflect.get(window, "spoken")(textContent.trim());
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}

/** All that live regions announce from now on. The list grows as it does. */
export async function recordAnnouncements(page: Page): Promise<string[]> {
  const heard: string[] = [];
  await page.exposeFunction("spoken", (words: string) => heard.push(words));
  await page.evaluate(listen);
  return heard;
}
