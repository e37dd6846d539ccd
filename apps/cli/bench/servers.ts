import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { ENV, KERMIS } from "./measure.ts";

export interface Server {
  readonly url: string;
  /** What a browser holds once it has followed the printed link. */
  readonly cookie: string;
  /** The megabytes that it holds on to, after a garbage collection. */
  heap(): Promise<number>;
  stop(): Promise<unknown>;
}

const REPORT_HEAP = `data:text/javascript,process.on("message", () => { gc(); const m = process.memoryUsage(); process.send(m.heapUsed + m.external); })`;

const agent = new Agent({ keepAlive: true });

/** Starts a Node program that prints its address. */
export async function startServer(args: readonly string[], cwd?: string): Promise<Server> {
  const flags = ["--expose-gc", "--import", REPORT_HEAP];
  const child = spawn(process.execPath, [...flags, ...args], {
    cwd,
    env: ENV,
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const [printed] = await once(child.stdout as NodeJS.ReadableStream, "data");
  const link = new URL(/http:\S+/.exec(String(printed))?.[0] ?? "");
  return {
    url: link.origin,
    cookie: link.search && (await ask(link.href)).cookie,
    async heap() {
      child.send("heap");
      return (await once(child, "message"))[0] / 1e6;
    },
    stop() {
      child.kill();
      return once(child, "exit");
    },
  };
}

export function startKermis(book: string): Promise<Server> {
  return startServer([KERMIS, "--book", book, "serve", "--port", "0"]);
}

export async function ask(
  url: string,
  form?: string,
  cookie = "",
): Promise<{ body: string; cookie: string; location: string }> {
  const headers = { cookie, "content-type": "application/x-www-form-urlencoded" };
  const sent = request(url, { agent, headers, method: form ? "POST" : "GET" }).end(form);
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  const chunks: Buffer[] = [];
  await once(
    response.on("data", (chunk) => chunks.push(chunk)),
    "end",
  );
  if (Number(response.statusCode) >= 400) throw new Error(`${url} answered ${response.statusCode}`);
  return {
    body: Buffer.concat(chunks).toString(),
    cookie: response.headers["set-cookie"]?.[0]?.split(";")[0] ?? cookie,
    location: response.headers.location ?? "",
  };
}
