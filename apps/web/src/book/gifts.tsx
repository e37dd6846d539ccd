import { type GiftRecord, present } from "@kermis/core/book";
import {
  BOOKKEEPING,
  canRefund,
  fundTable,
  giftFilterFields,
  giftQueryOf,
  giftsInAll,
  scopeOf,
} from "@kermis/core/internal/book";
import type { ReactNode } from "react";
import { withQuery } from "../http.ts";
import type { Link } from "../pages/layout.tsx";
import { Filtered } from "./filters.tsx";
import { Frame } from "./frame.tsx";
import { Facts, Found, Pager, pagingOf, Records } from "./parts.tsx";
import { idOf, type PageProps } from "./showing.tsx";

const GIFTS = "/book/gifts";
const NOTE_LETTERS = 100;

interface GiftTableProps {
  readonly gifts: readonly GiftRecord[];
  readonly currency: string;
  readonly withDonor: boolean;
}

/** The gift's own page has the whole note. */
function shortened(gift: GiftRecord): GiftRecord {
  const letters = [...(gift.note ?? "")];
  if (letters.length <= NOTE_LETTERS) return gift;
  return { ...gift, note: `${letters.slice(0, NOTE_LETTERS).join("")}…` };
}

export function GiftTable({ gifts, currency, withDonor }: GiftTableProps): ReactNode {
  const donorLink = (row: number, column: string): string | false => {
    const donorId = gifts[row]?.donorId;
    return column === "Donor" && Boolean(donorId) && `/book/donors/${donorId}`;
  };
  const change = (row: number): ReactNode => {
    const gift = gifts[row];
    return (
      gift && <a href={`${GIFTS}/${gift.id}`}>{canRefund(gift) ? "Edit or refund" : "Edit"}</a>
    );
  };
  return (
    <Records
      table={present.gifts(gifts.map(shortened), currency, withDonor)}
      link={donorLink}
      action={change}
    />
  );
}

function FoundGifts({ book, path, asked }: PageProps): ReactNode {
  const { search, method, deposit, anonymous } = asked;
  const query = { ...giftQueryOf(asked), donorId: anonymous ? null : undefined };
  const { items, count } = book.gifts({ ...query, ...pagingOf(asked) });
  const { currency } = book.settings();
  const links: Link[] = [];
  if (count > 0 && !anonymous) {
    const printed = withQuery("/book/print/gifts", { ...asked, page: "", done: "" });
    links.push([printed, deposit ? "Print the slip" : "Print these"]);
    // An export takes a period and a fund, and would not be this list under any other filter.
    if (!search && !method && !deposit)
      links.push([withQuery("/book/export/gifts", { ...scopeOf(asked) }), "Export these"]);
  }
  const toggled = withQuery(path, { anonymous: anonymous ? "" : "yes", page: "" });
  links.push([toggled, anonymous ? "Show all" : "Show only the anonymous"]);
  return (
    <>
      <Found links={links}>{giftsInAll(book, query)}</Found>
      <GiftTable gifts={items} currency={currency} withDonor />
      <Pager path={GIFTS} asked={asked} count={count} />
    </>
  );
}

export function GiftsPage(props: PageProps): ReactNode {
  const { book, asked, outcome, problem } = props;
  const { anonymous } = asked;
  const actions: Link[] = [
    ["/book/give", "Record a gift"],
    ["/book/deposit", "Enter a deposit"],
    ["/book/give-anonymous", "Record an anonymous gift"],
    ["/book/funds", "Funds"],
  ];
  return (
    <Frame
      title={anonymous ? "Anonymous gifts" : "Gifts"}
      tab={GIFTS}
      {...{ actions, outcome, problem }}
    >
      <Filtered
        action={GIFTS}
        fields={giftFilterFields(book)}
        fixed={{ anonymous }}
        {...{ asked, problem }}
      >
        <FoundGifts {...props} />
      </Filtered>
    </Frame>
  );
}

export function GiftPage({ book, asked, outcome }: PageProps): ReactNode {
  const id = idOf(asked.id);
  const gift = book.gift(id);
  const { currency } = book.settings();
  const actions: Link[] = [[`/book/edit-gift/${id}`, "Edit"]];
  if (canRefund(gift)) actions.push([`/book/refund/${id}`, "Refund"]);
  actions.push([`/book/remove-gift/${id}`, "Remove"]);
  if (gift.donorId) actions.push([`/book/donors/${gift.donorId}`, "See the donor"]);
  if (gift.deposit) actions.push([withQuery(GIFTS, { deposit: gift.deposit }), "See the deposit"]);
  const remove = (row: number): ReactNode => (
    <a href={`/book/remove-refund/${gift.refunds[row]?.id}`}>Remove</a>
  );
  return (
    <Frame title={`Gift #${id}`} tab={GIFTS} outcome={outcome} actions={actions}>
      <div className="card">
        <Facts facts={present.gift(gift, currency)} />
      </div>
      <h2>Refunds</h2>
      <Records table={present.refunds([gift], currency)} action={remove} />
    </Frame>
  );
}

export function FundsPage({ book, asked, outcome }: PageProps): ReactNode {
  const all = book.funds();
  const { offset, limit } = pagingOf(asked);
  const funds = all.slice(offset, offset + limit);
  const about = (path: string, row: number): string => withQuery(path, { fund: funds[row]?.fund });
  return (
    <Frame title="Funds" tab={GIFTS} outcome={outcome}>
      <p>{BOOKKEEPING.fundsIntro}</p>
      <Records
        table={fundTable(funds, book.settings().currency)}
        link={(row, column) => column === "Fund" && about(GIFTS, row)}
        action={(row) => <a href={about("/book/rename-fund", row)}>Rename or merge</a>}
      />
      <Pager path="/book/funds" asked={asked} count={all.length} />
    </Frame>
  );
}
