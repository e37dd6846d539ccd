import { type Field, type Game, Refusal, type Values } from "@kermis/core";
import type { Response } from "express";
import { seeOther, textsOf } from "../http.ts";
import { type Problem, problemOf } from "../pages/form.tsx";

/** Longer than any setting can be, so that what is cut short is still refused. */
const LONGEST_VALUE = 250;

export function settingsIn(sent: unknown, fields: readonly Field[]): Values {
  const typed = textsOf(sent);
  const entries = fields.flatMap(({ name }) => {
    const value = typed[name]?.trim().slice(0, LONGEST_VALUE);
    return value === undefined ? [] : [[name, value]];
  });
  // A slice would keep the whole request in memory, and a copy does not.
  return structuredClone(Object.fromEntries(entries));
}

export function startWith(game: Game, values: Values): { state?: unknown; problem?: Problem } {
  try {
    return { state: game.start(game.readSettings(values), values.seed || undefined) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: problemOf(error) };
    throw error;
  }
}

/** Refused settings are shown by a page of their own, so that Back has no form to send again. */
export function showRefused(response: Response, path: string, values: Values): void {
  seeOther(response, `${path}?${new URLSearchParams(values as Record<string, string>)}`);
}
