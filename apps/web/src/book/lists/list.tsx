import { type Action, type List, type Target, tableOf } from "@kermis/core/internal/book";
import type { ReactNode } from "react";
import { withQuery } from "../../http.ts";
import { type Link, Links } from "../../pages/layout.tsx";
import { ActionButton } from "../frame.tsx";
import { Records } from "../parts.tsx";

/** These ask nothing more, so a button does them at once. */
const AT_ONCE: readonly Target["to"][] = ["undo", "distinct"];

function addressOf({ to, id, otherId, values }: Target, back?: string): string {
  return withQuery(id ? `/book/${to}/${id}` : `/book/${to}`, { ...values, other: otherId, back });
}

export function linksTo(actions: readonly Action[]): Link[] {
  return actions.map((action) => [addressOf(action), action.label]);
}

function controlsFor(actions: readonly Action[], back?: string): ReactNode {
  const controls = actions.map(({ label, ...target }) => {
    const address = addressOf(target, back);
    if (!AT_ONCE.includes(target.to)) return <Links key={label} links={[[address, label]]} />;
    return (
      <ActionButton key={label} action={address}>
        {label}
      </ActionButton>
    );
  });
  return controls.length > 1 ? <div className="in-line">{controls}</div> : controls;
}

interface ListProps<Item> {
  readonly list: List<Item>;
  readonly items: readonly Item[];
  /** The page that a row's forms return to. */
  readonly back?: string;
}

export function RecordList<Item>({ list, items, back }: ListProps<Item>): ReactNode {
  const { columns, actions } = list;
  const targets = items.map((item) => columns.map(({ link }) => link?.(item)));
  const links = targets.map((row) => row.map((target) => target && addressOf(target)));
  const controls = actions && items.map((item) => controlsFor(actions(item), back));
  const action = controls && ((row: number): ReactNode => controls[row]);
  return <Records table={tableOf(list, items)} links={links} action={action} />;
}
