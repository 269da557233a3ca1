// What a server on loopback needs.

import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { generate } from "selfsigned";

export async function freePort(): Promise<number> {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), "close");
  return port;
}

/** A certificate for 127.0.0.1, and its key. */
export function selfSigned(name: string): Promise<{ cert: string; private: string }> {
  const extensions = [{ name: "subjectAltName" as const, altNames: [{ type: 7 as const, ip: "127.0.0.1" }] }];
  return generate([{ name: "commonName", value: name }], { keyType: "ec", algorithm: "sha256", extensions });
}
