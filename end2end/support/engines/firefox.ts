import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { WebSocket } from "ws";
import type { BrowserEngine, Processes } from "./engine";

/** The one named in FIREFOX, else the first on the PATH. */
function program(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["firefox-esr", "firefox"].flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.FIREFOX || onPath.find(existsSync) || "firefox";
}

/** Loopback goes past the proxy. What might use none is switched off. */
const preferences = (proxy: number) => ({
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": proxy,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": proxy,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "intl.accept_languages": "en-US",
});

/** Headless Firefox, over WebDriver BiDi, which it speaks by itself. */
export async function firefox(processes: Processes): Promise<BrowserEngine> {
  const lines = Object.entries(preferences(await processes.refusingProxy())).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(processes.home, "user.js"), lines.join(""));
  const flags = ["--headless", "--no-remote", "--profile", processes.home, "--remote-debugging-port=0", "about:blank"];
  // With this, a connection to another machine is a crash.
  const env = { MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1" };
  const address = await processes.start(program(), flags, env, /BiDi listening on (\S+)\n/);

  const socket = new WebSocket(`${address}/session`);
  socket.on("message", (data) => {
    const reply = JSON.parse(data.toString());
    socket.emit(`reply ${reply.id}`, reply);
  });
  await once(socket, "open");
  let sent = 0;
  const send = async (method: string, params: object) => {
    const id = ++sent;
    socket.send(JSON.stringify({ id, method, params }));
    const [reply] = await once(socket, `reply ${id}`);
    if (reply.error) throw new Error(`${method}: ${reply.error}: ${reply.message}`);
    return reply.result;
  };

  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport: { width: 390, height: 844 } });
  return {
    goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    reload: () => send("browsingContext.reload", { context, wait: "complete" }),
    async evaluate(expression) {
      const outcome = await send("script.evaluate", { expression, target: { context }, awaitPromise: true });
      if (outcome.exceptionDetails) throw new Error(outcome.exceptionDetails.text);
      return outcome.result.value;
    },
    perform: (...actions) => send("input.performActions", { context, actions }),
    screenshot: async () => Buffer.from((await send("browsingContext.captureScreenshot", { context })).data, "base64"),
  };
}
