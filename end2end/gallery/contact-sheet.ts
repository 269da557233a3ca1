import type { Browser, Page } from "@playwright/test";

export type Picture = { label: string; png: Buffer };

/** A longer picture goes on in the next column. */
const COLUMN_HEIGHT = 1000;
const MOST_COLUMNS = 4;

const sheetPages = new WeakMap<Browser, Page>();

function columns({ label, png }: Picture): string {
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const scale = width < 700 ? 1 : 0.6;
  const count = Math.min(Math.ceil((height * scale) / COLUMN_HEIGHT), MOST_COLUMNS);
  const tall = Math.min(Math.ceil((height * scale) / count), COLUMN_HEIGHT);
  const parts = Array.from(
    { length: count },
    (_, index) =>
      `<div style="width:${width * scale}px;height:${tall}px;background-position-y:${-index * tall}px"></div>`,
  );
  return `<figure title="${label}" style="background-image:url(data:image/png;base64,${png.toString("base64")})">
    ${parts.join("")}</figure>`;
}

/** Draws the rows of pictures in a page of the same browser as `beside`, and saves that at `path`. */
export async function contactSheet(beside: Page, rows: Picture[][], path: string): Promise<void> {
  const browser = beside.context().browser() as Browser;
  const sheetPage = sheetPages.get(browser) ?? (await browser.newPage());
  sheetPages.set(browser, sheetPage);
  await sheetPage.setContent(`<style>
      body { width: max-content; margin: 0; padding: 6px; background: #777; }
      section { display: flex; gap: 16px; align-items: start; padding: 6px; }
      figure { display: flex; gap: 4px; margin: 0; background-size: 0 0; }
      div { background: 0 0 / 100% auto no-repeat; background-image: inherit; }
    </style>
    ${rows.map((row) => `<section>${row.map(columns).join("")}</section>`).join("")}`);
  await sheetPage.locator("body").screenshot({ path });
}
