import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { onTestFinished } from "vitest";
import type { Visitor } from "./visitor.ts";

/** Opens a stream of server-sent events as this visitor, and keeps all that it hears. */
export async function listen(visitor: Visitor, path: string) {
  const { cookie } = visitor;
  const sent = get(new URL(path, visitor.url), { headers: { cookie }, agent: false });
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  const stream = { status: response.statusCode, heard: "", close: () => void sent.destroy() };
  response.on("data", (data) => (stream.heard += data)).on("error", () => {});
  onTestFinished(stream.close);
  return stream;
}
