import { type GiftRecord, present } from "@kermis/core/book";
import { BOOKKEEPING, giftActions, giftFilter, lists } from "@kermis/core/internal/book";
import type { ReactNode } from "react";
import { withQuery } from "../../http.ts";
import type { Link } from "../../pages/layout.tsx";
import { Frame } from "../frame.tsx";
import { Facts, Found, Pager, pagingOf } from "../parts.tsx";
import { idOf, type PageProps } from "../showing.tsx";
import { Filtered } from "./filters.tsx";
import { linksTo, RecordList } from "./list.tsx";

const GIFTS = "/book/gifts";
const NOTE_LETTERS = 100;

/** The gift's own page has the whole note. */
export function shortened(gift: GiftRecord): GiftRecord {
  const letters = [...(gift.note ?? "")];
  if (letters.length <= NOTE_LETTERS) return gift;
  return { ...gift, note: `${letters.slice(0, NOTE_LETTERS).join("")}…` };
}

function FoundGifts({ book, path, asked }: PageProps): ReactNode {
  const { search, method, deposit, anonymous } = asked;
  const query = giftFilter.queryOf(asked);
  const { items, count } = book.gifts({ ...query, ...pagingOf(asked) });
  const { currency } = book.settings();
  const buttons: Link[] = [["/book/print/gifts", deposit ? "Print the slip" : "Print these"]];
  // An export takes a period and a fund, and would not be this list under any other filter.
  if (!search && !method && !deposit && query.donorId === undefined)
    buttons.push(["/book/export/gifts", "Export these"]);
  if (giftFilter.isFiltered(book, query)) buttons.push(["/book/edit-gifts", "Change these"]);
  const toggled = withQuery(path, { anonymous: anonymous ? "" : "yes", page: "" });
  const links: Link[] = [[toggled, anonymous ? "Show all" : "Show only the anonymous"]];
  return (
    <>
      <Found links={links} buttons={count > 0 ? buttons : []}>
        {giftFilter.inAll(book, query)}
      </Found>
      <RecordList list={lists.gifts(currency, true)} items={items.map(shortened)} />
      <Pager path={GIFTS} asked={asked} count={count} />
    </>
  );
}

export function GiftsPage(props: PageProps): ReactNode {
  const { book, asked, outcome, problem } = props;
  const { anonymous, donorId } = asked;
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
        fields={giftFilter.fields(book)}
        fixed={{ anonymous, donorId }}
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
  return (
    <Frame title={`Gift #${id}`} tab={GIFTS} outcome={outcome} actions={linksTo(giftActions(gift))}>
      <div className="card">
        <Facts facts={present.gift(gift, book.settings())} />
      </div>
      <h2>Refunds</h2>
      <RecordList list={lists.refunds(currency)} items={lists.refundsOf([gift])} />
    </Frame>
  );
}

export function FundsPage({ book, asked, outcome }: PageProps): ReactNode {
  const all = book.funds();
  const { offset, limit } = pagingOf(asked);
  const funds = all.slice(offset, offset + limit);
  return (
    <Frame title="Funds" tab={GIFTS} outcome={outcome}>
      <p>{BOOKKEEPING.fundsIntro}</p>
      <RecordList list={lists.funds(book.settings().currency)} items={funds} />
      <Pager path="/book/funds" asked={asked} count={all.length} />
    </Frame>
  );
}
