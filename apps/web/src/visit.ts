import type { Values } from "@kermis/core";
import type { Response } from "express";
import { createContext } from "react";

/** What the frame around any of the book's pages has to show. */
export interface Visit {
  readonly canLock?: boolean;
  /** The form that was sent to this page while the book was locked. */
  readonly keptForm?: Values;
  readonly upgrade?: string;
}

export const VisitContext = createContext<Visit>({});

export function visitOf(response: Response): Visit {
  return response.locals.visit ?? {};
}

export function setVisit(response: Response, visit: Visit): void {
  response.locals.visit = visit;
}
