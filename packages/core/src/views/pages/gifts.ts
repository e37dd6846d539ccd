import type { Values } from "../../base/fields.ts";
import type { Book } from "../../book/book.ts";
import { TREATMENT_LABELS } from "../../book/fields/treatment.ts";
import { type GiftQuery, isByScopeAlone } from "../../book/gifts/query.ts";
import { canRefund, returnedCents } from "../../book/gifts/refunds.ts";
import type { GiftRecord } from "../../book/types.ts";
import { giftFacts } from "../facts.ts";
import {
  describeGifts,
  GIFT_FILTERS,
  giftQuery,
  giftsInAll,
  isFiltered,
  SORT,
} from "../filters/gifts.ts";
import { LIMIT } from "../filters/scope.ts";
import {
  type Action,
  type List,
  type ListColumn,
  type TableBlock,
  table,
  tableOf,
} from "./blocks.ts";
import { DATE, donorPage, idColumn, moneyColumn } from "./columns.ts";
import type { Page } from "./page.ts";

function joined(parts: readonly (string | null)[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}

function refundTable(book: Book, gifts: readonly GiftRecord[]): TableBlock {
  const refunds = gifts.flatMap(({ id, refunds }) => refunds.map((it) => ({ ...it, giftId: id })));
  const list: List<(typeof refunds)[number]> = {
    title: "Refunds",
    columns: [
      idColumn("Id"),
      { label: "What", cell: ({ returned }) => (returned ? "Returned by the bank" : "Refund") },
      DATE,
      moneyColumn(book, "Amount", ({ amountCents }) => amountCents),
      { label: "Of gift", figures: true, cell: ({ giftId }) => `#${giftId}` },
    ],
    whenEmpty: "No refunds.",
    row: ({ id }) => ({ actions: [{ label: "Remove", to: "remove-refund", id }] }),
  };
  return table(list, refunds);
}

/** A donor's own page has no need to name them in every row. */
export function giftList(book: Book, withDonor: boolean): List<GiftRecord> {
  const donor: ListColumn<GiftRecord> = {
    label: "Donor",
    text: true,
    cell: ({ donorName }) => donorName ?? "(anonymous)",
    link: ({ donorId }) => donorPage(donorId),
  };
  const amount = moneyColumn<GiftRecord>(book, "Amount", ({ amountCents }) => amountCents);
  const treatment = ({ taxTreatment }: GiftRecord): string =>
    taxTreatment === "deductible" ? "" : TREATMENT_LABELS[taxTreatment];
  return {
    columns: [
      idColumn("Gift"),
      DATE,
      ...(withDonor ? [donor] : []),
      { ...amount, cell: (gift) => (gift.inKind ? "in kind" : amount.cell(gift)) },
      moneyColumn(book, "Refunded", (gift) => gift.refundedCents - returnedCents(gift) || null),
      moneyColumn(book, "Returned", (gift) => returnedCents(gift) || null),
      { label: "Fund", text: true, cell: ({ fund }) => fund ?? "" },
      { label: "Method", text: true, cell: ({ method, check }) => joined([method, check], " ") },
      {
        label: "Note",
        text: true,
        cell: (it) => joined([treatment(it), it.inKind, it.note], ": "),
      },
    ],
    whenEmpty: "No gifts.",
    row(gift) {
      const open = { label: "Open gift", to: "gifts", id: gift.id };
      return { open, actions: [{ ...open, label: canRefund(gift) ? "Edit or refund" : "Edit" }] };
    },
    more: (gifts) =>
      gifts.some(({ refunds }) => refunds.length > 0)
        ? tableOf(refundTable(book, gifts))
        : undefined,
  };
}

/** What can be done with all the gifts that are found. */
function actionsOnAll(book: Book, query: GiftQuery): Action[] {
  const { deposit } = query;
  // An export takes a period and a fund, and would not be this list under any other filter.
  const canExport = isByScopeAlone(query);
  return [
    { label: deposit ? "Print the slip" : "Print these", to: "print/gifts" },
    ...(deposit ? [{ label: "Thank-you letters", to: "print/letters" }] : []),
    ...(canExport ? [{ label: "Export these", to: "export/gifts" }] : []),
    ...(isFiltered(book, query) ? [{ label: "Change these", to: "edit-gifts" }] : []),
  ].map((action) => ({ ...action, takesFilters: true }));
}

function anonymousOrAll(values: Values): Action {
  const [label, anonymous] = values.anonymous
    ? ["Show all", ""]
    : ["Show only the anonymous", "yes"];
  return { label, to: "gifts", values: { ...values, anonymous } };
}

export const gifts: Page = {
  path: "gifts",
  title: "Gifts",
  actions: [
    { label: "Record a gift", to: "give" },
    { label: "Enter a deposit", to: "deposit" },
    { label: "Record an anonymous gift", to: "give-anonymous" },
  ],
  filters: { ...GIFT_FILTERS, flags: [...GIFT_FILTERS.flags, SORT, LIMIT] },
  printout: "gifts",
  command: {
    usage: "gifts",
    description: "list the gifts with their total, the latest entered first",
    example: "--year 2025 --fund Roof",
    json: (book, values) => book.gifts({ ...giftQuery(book, values), limit: values.limit }).items,
  },
  show(book, values) {
    const query = giftQuery(book, values);
    const { text, count } = giftsInAll(book, query);
    const actions = [...(count > 0 ? actionsOnAll(book, query) : []), anonymousOrAll(values)];
    return {
      title: values.anonymous && "Anonymous gifts",
      about: [describeGifts(book, { ...query, search: "" })],
      blocks: [
        { kind: "text", text, isTotal: true, actions },
        table(giftList(book, true), (paging) => book.gifts({ ...query, ...paging })),
      ],
    };
  },
};

function giftActions(gift: GiftRecord): Action[] {
  const { id, donorId, deposit: name } = gift;
  return [
    { label: "Edit", to: "edit-gift", id },
    ...(canRefund(gift) ? [{ label: "Refund or returned check", to: "refund", id }] : []),
    { label: "Remove", to: "remove-gift", id },
    ...(donorId ? [{ label: "See the donor", to: "donors", id: donorId }] : []),
    ...(name ? [{ label: "See the deposit", to: "deposit/gifts", values: { name } }] : []),
  ];
}

export const gift: Page = {
  path: "gifts",
  hasId: true,
  title: "Gift",
  show(book, { id = "" }) {
    const found = book.gift(id);
    return {
      title: `Gift #${found.id}`,
      actions: giftActions(found),
      blocks: [
        { kind: "facts", facts: giftFacts(found, book.settings()) },
        refundTable(book, [found]),
      ],
    };
  },
};
