import type { RequestHandler } from "express";
import { Desk } from "./desk.ts";
import { bookRoutes } from "./routes.ts";

/** All that the rest of the site knows of the book. */
export interface BookSite {
  readonly pages: RequestHandler;
  /** Resolves once the writes in hand are done. */
  finish(): Promise<void>;
  close(): Promise<void>;
}

export function openBookSite(bookPath: string): BookSite {
  const desk = new Desk(bookPath);
  return { pages: bookRoutes(desk), finish: () => desk.finish(), close: () => desk.close() };
}
