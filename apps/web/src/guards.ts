import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { SITE } from "@kermis/core/words";
import type { Request, RequestHandler } from "express";
import helmet from "helmet";
import { HttpError } from "./http.ts";

/** Who can reach the site, and by what name. */
export interface Reach {
  readonly host: string;
  readonly isShared: boolean;
  readonly publicUrl?: URL;
}

export function isLoopback(address: string): boolean {
  return isIP(address) > 0 && /^(::1$|(::ffff:)?127\.)/.test(address);
}

/** On the internet one household has a whole /64, and can use any address in it. */
function ipv6Network(address: string): string {
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return groups.slice(0, 4).join(":");
}

/**
 * Who a limit counts against. Anyone can send X-Forwarded-For, so it is believed only from a proxy
 * on this machine, and then only its last entry, which that proxy wrote.
 */
export function visitorOf(
  { socket, headers }: IncomingMessage,
  publicUrl: URL | undefined,
): string {
  const peer = socket.remoteAddress ?? "";
  if (!publicUrl || !isLoopback(peer)) return peer;
  const forwarded = String(headers["x-forwarded-for"]).split(",").at(-1)?.trim() ?? "";
  if (isIP(forwarded) === 0) return peer;
  return forwarded.includes(".") ? forwarded : ipv6Network(forwarded);
}

const SELF = ["'self'"];
const NONE = ["'none'"];

export const securityHeaders: RequestHandler = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: NONE,
      scriptSrc: SELF,
      styleSrc: SELF,
      imgSrc: SELF,
      connectSrc: SELF,
      formAction: SELF,
      baseUri: NONE,
      frameAncestors: NONE,
    },
  },
  // With no referrer at all, browsers would send our own forms with the origin "null".
  referrerPolicy: { policy: "same-origin" },
  // These need TLS, which is a proxy's business. Over plain HTTP they only make browsers warn.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

function isFromOurPages({ headers }: Request, publicUrl: URL | undefined): boolean {
  const { origin, host } = headers;
  const site = headers["sec-fetch-site"] ?? "none";
  const isOurOrigin = [undefined, `http://${host}`, publicUrl?.origin].includes(origin);
  return isOurOrigin && (site === "same-origin" || site === "none");
}

/** Another site can point a name of its own at this machine. It cannot do so with a bare address. */
export function ourRequestsOnly({ host, isShared, publicUrl }: Reach): RequestHandler {
  const machine = hostname().toLowerCase();
  const names = ["localhost", host.toLowerCase(), publicUrl?.hostname];
  if (isShared) names.push(machine, `${machine}.local`);

  return (request, response, next) => {
    response.setHeader("Cache-Control", "no-store");
    const [, bracketed, plain = ""] =
      /^(?:\[(.+)\]|([^:]+))(?::\d+)?$/.exec(request.headers.host ?? "") ?? [];
    const name = (bracketed ?? plain).toLowerCase();
    const isOurAddress = isShared ? isIP(name) > 0 : isLoopback(name);
    if (!isOurAddress && !names.includes(name)) throw new HttpError(403, SITE.wrongHost);
    const onlyReads = request.method === "GET" || request.method === "HEAD";
    if (!onlyReads && !isFromOurPages(request, publicUrl)) throw new HttpError(403, SITE.crossSite);
    next();
  };
}
