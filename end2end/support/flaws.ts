import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** By path. They never change, and a page may be checked after its server has gone. */
const sprites = new Map<string, string>();

/** WCAG 2.2 AA, which axe tags by the version that brought each rule, and axe's own advice. */
const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** What axe finds wrong with the page, or with the part `within` a selector. It takes a second or so. */
export async function axeViolations(page: Page, within?: string): Promise<string[]> {
  // The legacy mode differs only for frames, of which we have none, and saves opening a second page.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await (within ? axe.include(within) : axe).withTags(RULES).analyze();
  return violations.map(({ id, nodes: [node] }) => `${id}: ${node?.html} ${node?.failureSummary}`);
}

/** Sideways overflow, icons that the sprite lacks, and keys that show in place of their text. */
export async function visualDefects(page: Page): Promise<string[]> {
  const { defects, external } = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const icons = [...new Set([...document.querySelectorAll("use")].map((use) => use.href.baseVal))];
    // biome-ignore lint/performance/useDomNodeTextContent: scripts hold keys too, and rightly.
    const keys = document.body.innerText.match(/\b(ui|problem)\.[a-z_]+\.[a-z_.]+/g) ?? [];
    const defects = [
      ...(scrollWidth > clientWidth ? [`${scrollWidth} px wide in a window of ${clientWidth}`] : []),
      ...icons.filter((id) => id.startsWith("#") && !document.querySelector(id)).map((id) => `no icon ${id}`),
      ...keys.map((key) => `no text for ${key}`),
    ];
    return { defects, external: icons.filter((href) => !href.startsWith("#")) };
  });
  // Not from within the page, whose policy may forbid it.
  for (const [file = "", id] of external.map((href) => href.split("#"))) {
    if (!sprites.has(file)) sprites.set(file, await (await page.request.get(new URL(file, page.url()).href)).text());
    if (!sprites.get(file)?.includes(`id="${id}"`)) defects.push(`no icon ${file}#${id}`);
  }
  return defects;
}

/** Fails the test, though not at once, if the page has a visual defect or an axe violation. */
export async function expectFlawless(page: Page, label = page.url()): Promise<void> {
  expect.soft([...(await visualDefects(page)), ...(await axeViolations(page))], label).toEqual([]);
}

/** Fields that an iPhone would autocorrect though they hold no prose, or zoom in on for their small type. */
export function badPhoneFields(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const prose = "[role=combobox], #report-note, textarea:not([spellcheck=false])";
    const fields = [...document.querySelectorAll<HTMLInputElement>("input:not([hidden], [readonly]), textarea")];
    const isCorrected = (field: HTMLInputElement) =>
      !field.matches(`${prose}, [autocorrect=off], [inputmode=decimal], [inputmode=numeric]`);
    return fields
      .filter((field) => /^(text|textarea|search|email|url|password)$/.test(field.type))
      .filter((field) => isCorrected(field) || Number.parseFloat(getComputedStyle(field).fontSize) < 16)
      .map((field) => field.outerHTML);
  });
}
