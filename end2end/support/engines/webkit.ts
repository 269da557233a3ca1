import { expect } from "@playwright/test";
import { type BrowserEngine, freePort, type Processes } from "./engine";

/** WebKitGTK's MiniBrowser, over WebDriver. It has no headless mode, so it gets a display that nobody sees. */
export async function webkit(processes: Processes): Promise<BrowserEngine> {
  const screen = ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"];
  const display = await processes.start("Xvfb", screen, {}, /^(\d+)\n/m);
  const port = await freePort();
  // It paints without OpenGL, and asks no desktop's services for anything.
  const env = { DISPLAY: `:${display}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1", GTK_A11Y: "none" };
  await processes.start("WebKitWebDriver", [`--port=${port}`], env);

  const send = async (path: string, body?: object) => {
    const init = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => send("/status")).toPass({ timeout: 20_000, intervals: [50, 200] });

  const refusingProxy = `127.0.0.1:${await processes.refusingProxy()}`;
  const proxy = { proxyType: "manual", httpProxy: refusingProxy, sslProxy: refusingProxy, noProxy: ["127.0.0.1"] };
  const session = `/session/${(await send("/session", { capabilities: { alwaysMatch: { proxy } } })).sessionId}`;
  await send(`${session}/window/rect`, { width: 390, height: 900 });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    perform: (...actions) => send(`${session}/actions`, { actions }),
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`), "base64"),
  };
}
