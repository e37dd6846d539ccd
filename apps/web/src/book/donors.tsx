import type { Field } from "@kermis/core";
import { present } from "@kermis/core/book";
import { describeScope, scopeFields, scopeOf } from "@kermis/core/internal/book";
import { BOOK, counted, lapsedLabel } from "@kermis/core/internal/words";
import type { ReactNode } from "react";
import { withQuery } from "../http.ts";
import type { Link } from "../pages/layout.tsx";
import { Filtered } from "./filters.tsx";
import { ActionButton, EmptyBook, FIRST_ACTIONS, Frame } from "./frame.tsx";
import { GiftTable } from "./gifts.tsx";
import { Facts, Found, Pager, pagingOf, Records } from "./parts.tsx";
import { idOf, type PageProps } from "./showing.tsx";

const DONORS = "/book/donors";
const PAIRS_A_PAGE = 20;

function FoundDonors({ book, asked }: PageProps): ReactNode {
  const { search, rating, sort, lapsed } = asked;
  const scope = scopeOf(asked);
  const { items, count } = book.donors({
    ...scope,
    search,
    rating,
    sort,
    lapsed,
    ...pagingOf(asked),
  });
  const period = describeScope(book, scope);
  // An export takes a period and a fund, and would not be this list under any other filter.
  const canExport = count > 0 && !search && !rating && !lapsed;
  const exported: Link = [withQuery("/book/export/donors", { ...scope }), "Export these"];
  return (
    <>
      <Found links={canExport ? [exported] : []}>
        {counted(count, "donor") + (period && `, with totals for ${period}`)}
      </Found>
      <Records
        table={present.donors(items, book.settings().currency)}
        link={(row, column) => column === "Name" && `${DONORS}/${items[row]?.id}`}
      />
      <Pager path={DONORS} asked={asked} count={count} />
    </>
  );
}

export function DonorsPage(props: PageProps): ReactNode {
  const { book, asked, outcome, problem } = props;
  if (book.isEmpty()) return <EmptyBook outcome={outcome} tab={DONORS} />;
  const year = asked.lapsed || `${book.latestYear()}`;
  const shown = [
    { value: "", label: "Everyone" },
    { value: year, label: lapsedLabel(year) },
  ];
  const fields: Field[] = [
    { name: "search", label: "Name or email", value: "" },
    { name: "rating", label: "Rating", value: "", options: present.ratings },
    { name: "lapsed", label: "Show", value: "", options: shown },
    { name: "sort", label: "Sort by", value: "total", options: present.sorts },
    ...scopeFields(book, { allTime: true }).map((field) => ({ ...field, extra: true })),
  ];
  const actions: Link[] = [...FIRST_ACTIONS, ["/book/duplicates", "Duplicates"]];
  return (
    <Frame title="Donors" tab={DONORS} {...{ actions, outcome, problem }}>
      <Filtered action={DONORS} {...{ fields, asked, problem }}>
        <FoundDonors {...props} />
      </Filtered>
    </Frame>
  );
}

export function DonorPage({ book, asked, outcome }: PageProps): ReactNode {
  const id = idOf(asked.id);
  const donor = book.donor(id);
  const { currency } = book.settings();
  const { items, count } = book.gifts({ donorId: id, sort: "date", ...pagingOf(asked) });
  const actions: Link[] = [
    [`/book/give/${id}`, "Record a gift"],
    [`/book/edit/${id}`, "Edit"],
    [withQuery("/book/files", { donor: present.donorLabel(donor) }), "Statement"],
    [`/book/merge/${id}`, "Merge"],
    [`/book/remove/${id}`, "Remove"],
  ];
  return (
    <Frame title={donor.name} tab={DONORS} outcome={outcome} actions={actions}>
      <div className="card">
        <Facts facts={present.donor(donor, currency)} />
      </div>
      <h2>Gifts</h2>
      <GiftTable gifts={items} currency={currency} withDonor={false} />
      <Pager path={`${DONORS}/${id}`} asked={asked} count={count} />
    </Frame>
  );
}

export function DuplicatesPage({ book, path, asked, outcome }: PageProps): ReactNode {
  const { items, count } = book.duplicates(pagingOf(asked, PAIRS_A_PAGE));
  const table = present.duplicates(items, book.settings().currency);
  const donorLink = (row: number, column: string): string | undefined => {
    const donor = items[row]?.donors[["Donor", "May also be"].indexOf(column)];
    return donor && `${DONORS}/${donor.id}`;
  };
  const decide = (row: number): ReactNode => {
    const [keep, other] = items[row]?.donors ?? [];
    const pair = (form: string): string =>
      withQuery(`/book/${form}/${keep?.id}`, { other: `${other?.id}`, back: path });
    return (
      <div className="in-line">
        <a href={pair("merge")}>Merge…</a>
        <ActionButton action={pair("distinct")}>Not the same</ActionButton>
      </div>
    );
  };
  const actions: Link[] = [["/book/merge", "Merge two donors"]];
  return (
    <Frame title="Duplicates" tab={DONORS} outcome={outcome} actions={actions}>
      <p>{BOOK.duplicatesIntro}</p>
      <Records table={table} link={donorLink} action={decide} />
      <Pager path="/book/duplicates" asked={asked} count={count} size={PAIRS_A_PAGE} />
    </Frame>
  );
}
