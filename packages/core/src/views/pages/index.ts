import type { Field, Values } from "../../base/fields.ts";
import type { Action, Target } from "./blocks.ts";
import * as pages from "./list.ts";
import type { Page } from "./page.ts";

/** The routes, the menus and the commands that only read all follow from this. */
export const PAGES: readonly Page[] = Object.values(pages);

export function pageAt({ to, id }: Target): Page | undefined {
  return PAGES.find(({ path, hasId = false }) => path === to && hasId === (id !== undefined));
}

/** Its own, and a link to each page that is under it. */
export function actionsOf({ path, hasId, actions = [] }: Page): Action[] {
  const below = PAGES.filter((page) => page.under === path && !page.hasId && !hasId);
  return [...actions, ...below.map(({ title, path: to }) => ({ label: title, to }))];
}

/** On a screen a filter starts as its field does. A command has only the flags that it is given. */
export function withDefaults(fields: readonly Field[], values: Values): Values {
  return { ...Object.fromEntries(fields.map(({ name, value }) => [name, value])), ...values };
}
