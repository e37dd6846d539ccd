import { present } from "@kermis/core/book";
import type { ReactNode } from "react";
import type { Link } from "../pages/layout.tsx";
import { Frame, idOf, type PageProps } from "./frame.tsx";
import { GiftTable } from "./lists.tsx";
import { Facts, Pager, pagingOf, Records } from "./parts.tsx";

export function DonorPage({ book, asked, outcome }: PageProps): ReactNode {
  const id = idOf(asked.id);
  const donor = book.donor(id);
  const { currency } = book.settings();
  const { items, count } = book.gifts({ donorId: id, ...pagingOf(asked) });
  const actions: Link[] = [
    [`/book/give/${id}`, "Record a gift"],
    [`/book/edit/${id}`, "Edit"],
    [`/book/merge/${id}`, "Merge"],
    [`/book/remove/${id}`, "Remove"],
  ];
  return (
    <Frame title={donor.name} tab="/book/donors" outcome={outcome} actions={actions}>
      <div className="card">
        <Facts facts={present.donor(donor, currency)} />
      </div>
      <h2>Gifts</h2>
      <GiftTable gifts={items} currency={currency} withDonor={false} />
      <Pager path={`/book/donors/${id}`} asked={asked} count={count} />
    </Frame>
  );
}

export function GiftPage({ book, asked, outcome }: PageProps): ReactNode {
  const id = idOf(asked.id);
  const gift = book.gift(id);
  const { currency } = book.settings();
  const actions: Link[] = [
    [`/book/edit-gift/${id}`, "Edit"],
    ...(gift.refundedCents < gift.amountCents ? [[`/book/refund/${id}`, "Refund"] as const] : []),
    [`/book/remove-gift/${id}`, "Remove"],
  ];
  if (gift.donorId) actions.push([`/book/donors/${gift.donorId}`, "See the donor"]);
  const remove = (row: number): ReactNode => (
    <a href={`/book/remove-refund/${gift.refunds[row]?.id}`}>Remove</a>
  );
  return (
    <Frame title={`Gift #${id}`} tab="/book/gifts" outcome={outcome} actions={actions}>
      <div className="card">
        <Facts facts={present.gift(gift, currency)} />
      </div>
      <h2>Refunds</h2>
      <Records table={present.refunds([gift], currency)} action={remove} />
    </Frame>
  );
}
