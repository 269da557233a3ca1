import { join } from "node:path";
import { test } from ".";

/** The home page, stripped to its logo and its drawing. */
const POSTER = `
  .site-head > :not(.logo), .site-foot, .hero ~ *, .hero-words, figcaption { display: none !important; }
  .site-head .logo { position: fixed; z-index: 2; top: 190px; left: 56px; gap: 14px; font-size: 120px; }
  .site-head .logo::before { width: 1.1em; height: 1.1em; }
  .home > .hero { position: fixed; inset: 0; display: block; margin: 0; }
  .hero-art { --card-width: 176px; position: fixed; top: 80px; right: 100px; }
  .hero-art::before { right: -12%; }`;

// Copy it to `public/` when the logo or the drawing has changed.
test("the picture of link previews", async ({ browse }) => {
  const { page } = await browse("visitor", "/", { viewport: { width: 1200, height: 630 }, colorScheme: "dark" });
  await page.addStyleTag({ content: POSTER });
  await page.waitForLoadState("networkidle");
  await page.screenshot({ path: join(import.meta.dirname, "pictures/preview.png") });
});
