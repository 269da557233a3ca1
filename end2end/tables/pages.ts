import type { Row } from "./row";
import type { Requester, TestSite } from "./test-site";

type Address = { route: string; path: string; reader: Requester };

/** Each row that leads to a page, with an address at which its `reader` is shown one. */
export async function* pagesOf(site: TestSite, rows: Row[]): AsyncGenerator<Address> {
  for (const [endpoint, allowed, build] of rows) {
    const reader = allowed[0];
    if (!endpoint.startsWith("GET ") || !reader) continue;
    site.begin();
    const client = site.people[reader];
    const query = new URLSearchParams({ ...(await build?.(site, client)) });
    const route = endpoint.slice("GET ".length);
    const filled = route.replace(/ .*/, "").replace(/\{(\w+)\}/g, (_, name) => {
      const value = `${query.get(name)}`;
      query.delete(name);
      return value;
    });
    const path = query.size ? `${filled}?${query}` : filled;
    const { headers } = await client.fetch(path, { method: "HEAD", redirect: "manual" });
    if (headers.get("content-type")?.startsWith("text/html")) yield { route, path, reader };
  }
}
