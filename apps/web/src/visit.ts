import type { Values } from "@kermis/core";
import type { Response } from "express";
import { createContext } from "react";

/** What the frame around a page has to show. */
export interface Visit {
  readonly isGamesOnly?: boolean;
  /** The table at which the visitor has a seat, while they are on another page. */
  readonly tablePath?: string;
  readonly canLock?: boolean;
  /** The form that was sent to this page while the book was locked. */
  readonly keptForm?: Values;
  readonly upgrade?: string;
  /** A restored backup gives out ids again, so each form says which book it was drawn from. */
  readonly stamp?: string;
}

export const VisitContext = createContext<Visit>({});

export function visitOf(response: Response): Visit {
  return response.locals.visit ?? {};
}

/** Adds to what is known of the visit already. */
export function setVisit(response: Response, visit: Visit): void {
  response.locals.visit = { ...visitOf(response), ...visit };
}
