import type { Field } from "@kermis/core";
import { type GiftRecord, present } from "@kermis/core/book";
import { BOOK, counted, lapsedLabel } from "@kermis/core/internal/words";
import type { ReactNode } from "react";
import { Fields } from "../pages/form.tsx";
import type { Link } from "../pages/layout.tsx";
import { FIRST_ACTIONS } from "./dashboard.tsx";
import { ActionButton, EmptyBook, Frame, type PageProps } from "./frame.tsx";
import { Pager, pagingOf, Records } from "./parts.tsx";

export function DonorsPage({ book, asked, outcome }: PageProps): ReactNode {
  const path = "/book/donors";
  if (book.isEmpty()) return <EmptyBook outcome={outcome} tab={path} />;
  const { search, rating, sort, lapsed } = asked;
  const { items, count } = book.donors({ search, rating, sort, lapsed, ...pagingOf(asked) });
  const year = lapsed || `${book.latestYear()}`;
  const everyone = { value: "", label: "Everyone" };
  const filters: Field[] = [
    { name: "search", label: "Name or email", value: "" },
    { name: "rating", label: "Rating", value: "", options: present.ratings },
    {
      name: "lapsed",
      label: "Show",
      value: "",
      options: [everyone, { value: year, label: lapsedLabel(year) }],
    },
    { name: "sort", label: "Sort by", value: "total", options: present.sorts },
  ];
  return (
    <Frame
      title="Donors"
      tab={path}
      outcome={outcome}
      actions={[...FIRST_ACTIONS, ["/book/duplicates", "Duplicates"]]}
    >
      <form id="filters" className="filters" action={path}>
        <Fields fields={filters} values={asked} />
        <button type="submit" className="plain">
          Search
        </button>
      </form>
      <div id="results">
        <p>{counted(count, "donor")}</p>
        <Records
          table={present.donors(items, book.settings().currency)}
          link={(row, column) => column === "Name" && `${path}/${items[row]?.id}`}
        />
        <Pager path={path} asked={asked} count={count} />
      </div>
    </Frame>
  );
}

interface GiftTableProps {
  readonly gifts: readonly GiftRecord[];
  readonly currency: string;
  readonly withDonor: boolean;
}

export function GiftTable({ gifts, currency, withDonor }: GiftTableProps): ReactNode {
  const donorLink = (row: number, column: string): string | false => {
    const donorId = gifts[row]?.donorId;
    return column === "Donor" && Boolean(donorId) && `/book/donors/${donorId}`;
  };
  const change = (row: number): ReactNode => (
    <a href={`/book/gifts/${gifts[row]?.id}`}>Edit or refund</a>
  );
  return (
    <Records table={present.gifts(gifts, currency, withDonor)} link={donorLink} action={change} />
  );
}

export function GiftsPage({ book, asked, outcome }: PageProps): ReactNode {
  const path = "/book/gifts";
  const { items, count } = book.gifts({
    donorId: asked.anonymous ? null : undefined,
    ...pagingOf(asked),
  });
  const actions: Link[] = [
    ["/book/give", "Record a gift"],
    ["/book/give-anonymous", "Record an anonymous gift"],
  ];
  return (
    <Frame
      title={asked.anonymous ? "Anonymous gifts" : "Gifts"}
      tab={path}
      outcome={outcome}
      actions={actions}
    >
      <p>
        {counted(count, "gift")}.{" "}
        {asked.anonymous ? (
          <a href={path}>Show all</a>
        ) : (
          <a href={`${path}?anonymous=yes`}>Show only the anonymous</a>
        )}
      </p>
      <GiftTable gifts={items} currency={book.settings().currency} withDonor />
      <Pager path={path} asked={asked} count={count} />
    </Frame>
  );
}

export function DuplicatesPage({ book, asked }: PageProps): ReactNode {
  const { items, count } = book.duplicates(pagingOf(asked));
  const merge = (row: number): ReactNode => {
    const [keep, other] = items[row]?.donors ?? [];
    return <a href={`/book/merge/${keep?.id}?other=${other?.id}`}>Merge…</a>;
  };
  return (
    <Frame title="Duplicates" tab="/book/donors" actions={[["/book/merge", "Merge two donors"]]}>
      <p>{BOOK.duplicatesIntro}</p>
      <Records table={present.duplicates(items)} action={merge} />
      <Pager path="/book/duplicates" asked={asked} count={count} />
    </Frame>
  );
}

export function HistoryPage({ book, asked, outcome }: PageProps): ReactNode {
  const paging = pagingOf(asked);
  const { items, count } = book.history(paging);
  const undo = (row: number): ReactNode =>
    row === 0 &&
    paging.offset === 0 && <ActionButton action={`/book/undo/${items[0]?.id}`}>Undo</ActionButton>;
  return (
    <Frame title="History" tab="/book/history" outcome={outcome}>
      <Records table={present.history(items)} action={undo} />
      <Pager path="/book/history" asked={asked} count={count} />
    </Frame>
  );
}
