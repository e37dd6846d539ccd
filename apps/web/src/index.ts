import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { dirname, join } from "node:path";
import { Refusal } from "@kermis/core";
import { quote } from "@kermis/core/words";
import { newAccessKey, requireKey, requireLink } from "./access.tsx";
import { createApp } from "./app.tsx";
import { openBookSite } from "./book/index.ts";
import { openFair } from "./games/fair.ts";
import { isLoopback } from "./guards.ts";
import { limitConnections } from "./limits/connections.ts";
import { LIMITS } from "./limits/limits.ts";

export interface SiteOptions {
  /** With none, the site has only the games. */
  readonly bookPath?: string;
  /** Beside the book, unless it is given. */
  readonly scoresPath?: string;
  readonly host: string;
  readonly port: number;
  readonly publicUrl?: URL;
}

export interface Site {
  /** The address on this machine. Unless the site is shared, it holds the book's key. */
  readonly url: string;
  /** The addresses for others. None on loopback. */
  readonly guestUrls: readonly string[];
  /** The key to be typed, if the site is shared and has a book. */
  readonly accessKey: string | undefined;
  /** Finishes the writes in hand, and then stops. */
  close(): Promise<void>;
}

async function listen(server: Server, { host, port }: SiteOptions): Promise<AddressInfo> {
  try {
    // With an empty host, Node would listen on every network.
    if (host.trim() === "") throw new Error("no host");
    await once(server.listen({ host, port, backlog: LIMITS.connections }), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    const another = "Choose another with --port, or a free one with --port 0.";
    const reasons: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use. ${another}`,
      EACCES: `Port ${port} is not yours to use. ${another}`,
    };
    const unknownHost = `${quote(host)} is not an address of this machine. Use 127.0.0.1, or 0.0.0.0 to let others in.`;
    throw new Refusal(reasons[(error as NodeJS.ErrnoException).code ?? ""] ?? unknownHost);
  }
}

/** A home or club network comes before a container's or a VPN's. */
function networkAddresses(): string[] {
  const addresses = Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  const isHome = (address: string): number => Number(address.startsWith("192.168."));
  return addresses.sort((a, b) => isHome(b) - isHome(a));
}

export async function startSite(options: SiteOptions): Promise<Site> {
  const server = createServer({
    requestTimeout: LIMITS.requestMs,
    keepAliveTimeout: LIMITS.keepAliveMs,
  });
  limitConnections(server);
  const { address, port } = await listen(server, options);
  const urlAt = (host: string): string =>
    `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
  const isEverywhere = address === "0.0.0.0" || address === "::";
  const isShared = !isLoopback(address);
  const { publicUrl, host, bookPath } = options;
  const key = newAccessKey();
  const isTyped = isShared || publicUrl !== undefined;
  const guard = isTyped ? requireKey(key, publicUrl) : requireLink(key, port);
  const sharedAt = isEverywhere ? networkAddresses() : [address];
  const networkUrls = isShared ? sharedAt.map(urlAt) : [];
  const guestUrls = publicUrl ? [publicUrl.href] : networkUrls;
  const { scoresPath = join(dirname(bookPath ?? ""), "scores.jsonl") } = options;
  const fair = openFair(scoresPath, !bookPath, publicUrl, guestUrls[0]);
  const book = bookPath ? openBookSite(bookPath) : undefined;
  const reach = { host, isShared, publicUrl };
  server.on("request", createApp({ book: book && { guard, pages: book.pages }, fair, reach }));

  let closing: Promise<void> | undefined;
  async function close(): Promise<void> {
    server.close();
    fair.streams.close();
    await book?.finish();
    // Answers that are on their way get a moment to arrive. Idle connections do not hold us up.
    const sweep = setInterval(() => server.closeIdleConnections(), 20);
    const deadline = setTimeout(() => server.closeAllConnections(), LIMITS.goodbyeMs);
    await new Promise((resolve) => server.close(resolve));
    clearInterval(sweep);
    clearTimeout(deadline);
    await book?.close();
  }

  return {
    url: urlAt(isEverywhere ? "127.0.0.1" : address) + (book && !isTyped ? `?key=${key}` : ""),
    guestUrls,
    accessKey: book && isTyped ? key : undefined,
    close() {
      closing ??= close();
      return closing;
    },
  };
}
