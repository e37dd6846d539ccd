import type { Page, Paging } from "@kermis/core/book";
import { type Action, type List, tableOf } from "@kermis/core/internal/book";
import { grouped } from "@kermis/core/internal/words";
import { type ReactNode, useState } from "react";
import { tableLines } from "../../text/records.ts";
import { clamp, moveKeys } from "../cursor.ts";
import type { Binding } from "../keyboard.tsx";
import { Lines, Screen, Selectable, useRoom } from "../screen.tsx";
import { action } from "./actions.tsx";
import type { Search } from "./search.ts";

interface ListScreen<Item> {
  readonly title: string;
  /** From the cursor's place, as in "3 of 120", which is also the default. */
  caption?(place: string): string;
  readonly above?: readonly string[];
  readonly list: List<Item>;
  load(paging: Paging): Page<Item>;
  placeOf?(id: number): number | undefined;
  /** Lines about the selected item, and how many rows to keep free for them. */
  readonly below?: { readonly rows: number; lines(selected: Item): string[] };
  readonly search?: Search;
  readonly enter?: readonly [label: string, run: (selected: Item) => void];
  bindings(actions: Action[], selected?: Item): Binding[];
}

interface Pager {
  reset(): void;
  /** Keeps the cursor on this item wherever it moves to, until the cursor is moved. */
  follow(id: number): void;
  /** Loads only the page that the cursor is on. */
  draw<Item>(screen: ListScreen<Item>): ReactNode;
}

/** Pages of a list that is in hand already. */
export function pageOf<Item>(items: readonly Item[]): (paging: Paging) => Page<Item> {
  return ({ offset = 0, limit }) => ({
    items: items.slice(offset, offset + Number(limit)),
    count: items.length,
  });
}

export function usePager(): Pager {
  const [cursor, setCursor] = useState<{ at: number; id?: number }>({ at: 0 });
  const setAt = (at: number): void => setCursor({ at });
  const { width, height } = useRoom();

  function draw<Item>(screen: ListScreen<Item>): ReactNode {
    const { title, caption, above = [], list, load, placeOf, below, search, enter } = screen;
    const wanted = (cursor.id === undefined ? undefined : placeOf?.(cursor.id)) ?? cursor.at;
    const limit = Math.max(1, height - above.length - (below?.rows ?? 0) - 1);
    const pageAt = (at: number): Page<Item> => load({ limit, offset: at - (at % limit) });
    let page = pageAt(wanted);
    const at = clamp(wanted, 0, page.count - 1);
    if (at !== wanted) page = pageAt(at);
    const selected = page.items[at % limit];

    const always = moveKeys(at, page.count, limit, setAt);
    if (selected && enter) always.push(action("enter", enter[0], () => enter[1](selected)));
    const others = screen.bindings((selected && list.actions?.(selected)) ?? [], selected);
    const listener = search?.listener(always, others) ?? { bindings: [...always, ...others] };

    const place = page.count > 0 ? `${grouped(at + 1)} of ${grouped(page.count)}` : "";
    const [header = "", ...rows] = tableLines(tableOf(list, page.items), width - 2);
    return (
      <Screen title={title} caption={place && (caption?.(place) ?? place)} {...listener}>
        <Lines lines={[...above, { text: `  ${header}`, tone: selected ? "quiet" : undefined }]} />
        {rows.map((row, index) => (
          <Selectable key={index} selected={index === at % limit}>
            {row}
          </Selectable>
        ))}
        {selected && below && <Lines lines={["", ...below.lines(selected)]} />}
      </Screen>
    );
  }

  return { reset: () => setAt(0), follow: (id) => setCursor({ at: cursor.at, id }), draw };
}
