import { Scores } from "@kermis/core/scores";
import type { Request, Response } from "express";
import { isLoopback, visitorOf } from "../guards.ts";
import { newToken } from "../http.ts";
import { Streams } from "./streams.ts";

/** What the games' pages share. */
export interface Fair {
  /** New at each start. */
  readonly id: string;
  /** Whether guests share its browser, so that each must start afresh. */
  readonly isStall: boolean;
  readonly scores: Scores;
  readonly streams: Streams;
  visitorOf(request: Request): string;
  /** The address of a page, as another device must ask for it. */
  linkTo(path: string, request: Request): Link;
}

export interface Link {
  readonly url: string;
  readonly isOnlyHere: boolean;
}

export function openFair(
  scoresPath: string,
  isStall: boolean,
  publicUrl?: URL,
  guestUrl?: string,
): Fair {
  return {
    id: newToken(),
    isStall,
    scores: new Scores(scoresPath),
    streams: new Streams(),
    visitorOf: (request) => visitorOf(request, publicUrl),
    linkTo(path, { headers, hostname }) {
      // The name that this visitor used will work for a friend too, unless it means "this machine".
      const isLocal = hostname === "localhost" || isLoopback(hostname.replace(/[[\]]/g, ""));
      const origin = (publicUrl || isLocal) && guestUrl ? guestUrl : `http://${headers.host}/`;
      return { url: origin + path.slice(1), isOnlyHere: isLocal && !guestUrl };
    },
  };
}

export function setCookie(response: Response, name: string, value: string, path: string): void {
  response.cookie(name, value, { httpOnly: true, sameSite: "lax", path });
}

/** Where to send a visitor who was just given a cookie, to find out whether they kept it. */
export function cookieCheck(path: string): string {
  return `${path}?cookie`;
}

export function isCookieCheck(request: Request): boolean {
  return request.query.cookie !== undefined;
}

/** Starting a game and answering once cost a flood nothing. Any more is someone playing. */
export function worthByMoves({ moves }: { moves: number }): number {
  return Math.min(moves, 3);
}
