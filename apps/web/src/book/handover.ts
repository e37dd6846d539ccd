import type { RequestHandler } from "express";
import { isSame } from "../secrets.ts";
import { setVisit, type Visit } from "../visit.ts";

// What passes between the site's process and the book's, beside the requests themselves.

const SECRET = "x-kermis-secret";
const VISIT = "x-kermis-visit";

export function headersFor(secret: string, visit: Visit): Record<string, string> {
  return { [SECRET]: secret, [VISIT]: Buffer.from(JSON.stringify(visit)).toString("base64") };
}

/** Any program on this machine can reach the book's port. Only the site gets an answer. */
export function fromTheSiteOnly(secret: string): RequestHandler {
  return (request, response, next) => {
    if (!isSame(request.get(SECRET) ?? "", secret)) return void request.socket.destroy();
    setVisit(response, JSON.parse(Buffer.from(request.get(VISIT) ?? "", "base64").toString()));
    next();
  };
}
