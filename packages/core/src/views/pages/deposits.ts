import { counted } from "../../base/text.ts";
import type { Book } from "../../book/book.ts";
import type { DepositRecord } from "../../book/gifts/deposits.ts";
import type { GiftRecord } from "../../book/types.ts";
import { formatMoney } from "../../values/money.ts";
import { describeScope, PERIOD_FILTERS, scopeOf } from "../filters/scope.ts";
import { type Action, type List, type TableBlock, table } from "./blocks.ts";
import { DATE, GIFT_COUNT, moneyColumn } from "./columns.ts";
import { giftList } from "./gifts.ts";
import type { Page } from "./page.ts";

function depositList(book: Book): List<DepositRecord> {
  const link = ({ id, deposit }: DepositRecord): Action => ({
    label: "Open",
    to: "deposit/gifts",
    values: { name: deposit, depositId: `${id}` },
  });
  return {
    columns: [
      { label: "Deposit", text: true, cell: ({ deposit }) => deposit, link },
      DATE,
      GIFT_COUNT,
      moneyColumn(book, "Sum", ({ paidCents }) => paidCents),
      moneyColumn(book, "Expected", ({ expectedCents }) => expectedCents),
      moneyColumn(
        book,
        "Off by",
        (it) => it.paidCents - (it.expectedCents ?? it.paidCents) || null,
      ),
    ],
    whenEmpty: "No deposits.",
    row: (it) => ({
      open: link(it),
      actions: [{ ...link(it), label: "Change", to: "edit-deposit" }],
    }),
  };
}

export const deposits: Page = {
  path: "deposits",
  title: "Deposits",
  intro:
    "To hold against the bank statement. A sum is what went to the bank, after fees and before any refund.",
  actions: [{ label: "Enter a deposit", to: "deposit" }],
  filters: PERIOD_FILTERS,
  command: {
    usage: "deposits",
    description: "list the deposits, to hold against the bank statement",
    example: "--year 2025",
    json: (book, values) => book.deposits(scopeOf(values)).items,
  },
  show(book, values) {
    const { items } = book.deposits(scopeOf(values));
    const cents = items.reduce((sum, { paidCents }) => sum + paidCents, 0);
    const text = `${counted(items.length, "deposit")}, ${formatMoney(cents, book.settings().currency)} in all`;
    return {
      about: [describeScope(book, scopeOf(values)) || "All time"],
      blocks: [{ kind: "text", text, isTotal: true }, table(depositList(book), items)],
    };
  },
};

/** A deposit's gifts while it is entered. They lead nowhere but to their correction. */
export function depositTable(book: Book, deposit: string): TableBlock {
  const { columns, whenEmpty } = giftList(book, true);
  const list: List<GiftRecord> = {
    columns: columns.map(({ link, ...column }) => column),
    whenEmpty,
    row({ id }) {
      const open = { label: "Correct", to: "edit-gift", id };
      return { id, open, actions: [open, { label: "Remove", to: "remove-gift", id }] };
    },
  };
  return table(list, (paging) => book.gifts({ deposit, ...paging }));
}
