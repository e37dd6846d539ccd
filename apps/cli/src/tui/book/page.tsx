import type { Values } from "@kermis/core";
import {
  type Action,
  actionsOf,
  type Block,
  type Book,
  type Outcome,
  openDeposit,
  type Page,
  pageAt,
  type TableBlock,
  type TableRow,
  type Target,
  withDefaults,
} from "@kermis/core/book";
import { type ReactNode, useState } from "react";
import { blockLines, contentLines } from "../../text/blocks.ts";
import { wrap } from "../../text/width.ts";
import { useNavigation } from "../context.ts";
import type { Binding } from "../keyboard.tsx";
import { useRoom } from "../screen.tsx";
import { useForms } from "./actions.tsx";
import { depositScreen, NewDeposit } from "./deposit.tsx";
import { usePrinting } from "./files.tsx";
import { filterKeys, withFitting } from "./filter.tsx";
import { ImportScreen } from "./importing/import.tsx";
import { keysFor } from "./keys.ts";
import { usePager } from "./pager.tsx";
import { type Read, useBook } from "./reading.tsx";
import { ScrollingText } from "./scrolling.tsx";
import { useSearch } from "./search.ts";
import { Statements } from "./statements.tsx";

/** Gives a function that opens whatever a link or an action leads to. */
export function useGoing(
  book: Book,
): (target: Target, onDone?: (outcome: Outcome) => void) => void {
  const { open } = useNavigation();
  const [openForm, print] = [useForms(book), usePrinting(book)];
  return (target, onDone) => {
    const { to, id, values = {} } = target;
    const page = pageAt(target);
    if (page)
      open(<PageScreen book={book} page={page} start={{ ...values, id: id?.toString() }} />);
    else if (to === "import") open(<ImportScreen book={book} />);
    else if (to === "deposit") open(<NewDeposit book={book} />);
    else if (to === "deposit/gifts") open(depositScreen(book, openDeposit(book, values)));
    else if (to === "files" || to === "statements/check")
      open(<Statements book={book} start={values} />);
    else if (to.startsWith("print/")) print(target);
    else openForm(target, onDone);
  };
}

/** So that moving the cursor reads nothing again. */
function remembering(table: TableBlock, values: Values, read: Read): TableBlock {
  return {
    ...table,
    rows: (paging) => read([values, paging], () => table.rows(paging)),
    placeOf: (id) => read([values, id], () => table.placeOf?.(id)),
  };
}

/** Where a row links to two records, as a pair of duplicates does. */
function linkKeys({ links }: TableRow, go: (target: Target) => void): Binding[] {
  const [one, other] = links.filter((link) => link !== undefined);
  if (!one || !other) return [];
  return [
    {
      keys: ["1", "2"],
      hint: ["1/2", "open a donor"],
      run: (key) => go(key === "1" ? one : other),
    },
  ];
}

interface PageProps {
  readonly book: Book;
  readonly page: Page;
  readonly start?: Values;
  /** For the book's first screen, which has its own title, and keys for what no page leads to. */
  readonly home?: { readonly title: string; readonly bindings: readonly Binding[] };
}

/** Draws any of core's pages: as a list with a cursor if it is mostly one table, or else as text. */
export function PageScreen({ book, page, start = {}, home }: PageProps): ReactNode {
  const { open } = useNavigation();
  const { width, height } = useRoom();
  const [goTo, pager] = [useGoing(book), usePager()];
  const search = useSearch(pager.reset);
  const [chosen, setChosen] = useState(start);

  return useBook(book, (read) => {
    const fields = read(["fields", chosen], () => page.filters?.fields(book, chosen) ?? []);
    const asked = { ...withDefaults(fields, chosen), search: search.text };
    const [values, content] = read(["content", asked], () =>
      withFitting(asked, (it) => page.show(book, it)),
    );
    const title = home?.title ?? (content.title || page.title);
    const last = content.blocks.at(-1);
    const table =
      last?.kind === "table" && !content.above && content.blocks.length <= 2
        ? remembering(last, values, read)
        : undefined;

    /** The cursor stays with the donor, so that the next key is about them. */
    function follow({ donorId }: Outcome): void {
      if (!home || !donorId) return;
      const shown = page.show(book, values).blocks.at(-1) as TableBlock;
      if (shown.placeOf?.(donorId) === undefined) {
        search.clear();
        setChosen({ sort: values.sort });
      }
      pager.follow(donorId);
    }
    function go(target: Target | Action): void {
      search.stopTyping();
      if (home && target.id && target.to === page.path) pager.follow(target.id);
      const isOfAll = "takesFilters" in target && target.takesFilters;
      goTo(isOfAll ? { ...target, values: { ...values, ...target.values } } : target, follow);
    }
    function onChange(changes: Values): void {
      setChosen({ ...values, ...changes });
      pager.reset();
    }
    const ofBlocks = (block: Block): readonly Action[] =>
      ("actions" in block && block.actions) || [];
    const bindings = (row?: TableRow): Binding[] => {
      const targets = [
        ...(home && row ? [{ to: "give", id: row.id }] : []),
        ...(content.actions ?? []),
        ...(row?.actions ?? []),
        ...content.blocks.flatMap(ofBlocks),
        ...actionsOf(page),
        { to: "undo" },
        ...(book.undone() ? [{ to: "redo" }] : []),
      ];
      return [
        ...keysFor(targets, go, row?.open),
        ...(row ? linkKeys(row, go) : []),
        ...filterKeys({ book, page, fields, values, onChange }, open, !!table),
        ...(home?.bindings ?? []),
      ];
    };
    if (!table) {
      const lines = [
        ...(page.intro ? [...wrap(page.intro, width), ""] : []),
        ...contentLines(content, chosen, width),
      ];
      return (
        <ScrollingText key={JSON.stringify(chosen)} {...{ title, lines }} bindings={bindings()} />
      );
    }

    const others = content.blocks.slice(0, -1);
    const totals = others.flatMap((it) => (it.kind === "text" && it.isTotal ? it.text : []));
    const heading = [search.label, ...(content.about ?? []), ...totals]
      .filter(Boolean)
      .join("  ·  ");
    const lines = [
      ...[page.intro, heading].flatMap((text) => (text ? wrap(text, width) : [])),
      ...others.flatMap((it) => (it.kind === "text" && it.isTotal ? [] : blockLines(it, width))),
    ];
    return pager.draw({
      title,
      // A long note or address gives way to the list under it.
      above: lines.length > 0 ? [...lines.slice(0, Math.max(1, height - 4)), ""] : [],
      table,
      search: fields.some(({ name }) => name === "search") ? search : undefined,
      bindings,
    });
  });
}
