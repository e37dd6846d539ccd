import type { Book, Page, Paging } from "@kermis/core/book";
import { type FormName, type List, type Target, tableOf } from "@kermis/core/internal/book";
import { grouped } from "@kermis/core/internal/words";
import { type ReactNode, useState } from "react";
import { tableLines } from "../../../text/records.ts";
import { clamp, moveKeys } from "../../cursor.ts";
import type { Binding } from "../../keyboard.tsx";
import { Lines, type Room, Screen, Selectable, useRoom } from "../../screen.tsx";
import { action, useForms } from "../actions.tsx";
import { type Read, useBook } from "../reading.tsx";
import type { Search } from "./search.ts";

type Keys = Partial<Record<Target["to"], readonly [key: string, label: string]>>;

const KEYS: Keys = {
  give: ["g", "new gift"],
  edit: ["e", "edit donor"],
  merge: ["m", "merge"],
  remove: ["x", "remove donor"],
  "edit-gift": ["e", "edit"],
  refund: ["r", "refund"],
  "remove-gift": ["x", "remove gift"],
  "remove-refund": ["d", "remove refund"],
  "rename-fund": ["r", "rename or merge"],
  "edit-fund": ["t", "tax treatment"],
  "edit-deposit": ["e", "change"],
  "edit-gifts": ["c", "change all"],
  distinct: ["n", "these are two donors"],
  undo: ["u", "undo"],
  redo: ["y", "redo"],
};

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
  /** The forms that get a key. By default, those of the selected row. */
  forms?(ofRow: Target[], selected?: Item): Target[];
  /** Where this screen does not use a form's usual key. */
  readonly keys?: Keys;
  bindings?(selected?: Item): Binding[];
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

export function usePager(book: Book): Pager {
  const openForm = useForms(book);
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
    const ofRow = (selected && list.actions?.(selected)) ?? [];
    const formKeys = (screen.forms?.(ofRow, selected) ?? ofRow).flatMap(({ to, ...about }) => {
      const key = screen.keys?.[to] ?? KEYS[to];
      return key ? [action(...key, () => openForm(to as FormName, about))] : [];
    });
    const others = [...formKeys, ...(screen.bindings?.(selected) ?? [])];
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

/** For a screen that never has to move the cursor itself. */
export function useListScreen<Item>(
  book: Book,
  describe: (room: Room, read: Read) => ListScreen<Item>,
): ReactNode {
  const pager = usePager(book);
  const room = useRoom();
  return useBook(book, (read) => pager.draw(describe(room, read)));
}
