import type { Values } from "../../base/fields.ts";
import { counted } from "../../base/text.ts";
import type { Book } from "../../book/book.ts";
import type { PledgeRecord } from "../../book/donors/pledges.ts";
import { formatMoney, plainAmount } from "../../values/money.ts";
import { pledgeYears, SCOPE_FILTERS, scopeOf } from "../filters/scope.ts";
import { type List, table } from "./blocks.ts";
import { donorPage, moneyColumn } from "./columns.ts";
import type { Page } from "./page.ts";

const WHICH = [
  { value: "", label: "All pledges" },
  { value: "yes", label: "Not yet paid in full" },
];

function pledgesIn(book: Book, values: Values): PledgeRecord[] {
  return book.pledges({ ...scopeOf(values), unpaid: Boolean(values.unpaid) });
}

function pledgeList(book: Book): List<PledgeRecord> {
  return {
    columns: [
      {
        label: "Donor",
        text: true,
        cell: (it) => it.donorName,
        link: (it) => donorPage(it.donorId),
      },
      { label: "Period", text: true, cell: ({ label }) => label },
      { label: "Fund", text: true, cell: ({ fund }) => fund ?? "" },
      moneyColumn(book, "Pledged", (it) => it.pledgedCents),
      moneyColumn(book, "Paid", (it) => it.paidCents),
      moneyColumn(book, "Left", (it) => it.leftCents),
    ],
    whenEmpty: "No pledges.",
    row({ donorId: id, from, to, label: period, fund, pledgedCents }) {
      const values = { from, to, period, fund: fund ?? "", amount: plainAmount(pledgedCents) };
      const open = { label: "Change", to: "pledge", id, values };
      return { open, actions: [open] };
    },
  };
}

export const pledges: Page = {
  path: "pledges",
  title: "Pledges",
  intro:
    "What is paid is the donor's gifts in the period, less refunds. A pledge counts in no total.",
  under: "donors",
  actions: [{ label: "Record pledges", to: "pledge" }],
  filters: {
    flags: [...SCOPE_FILTERS.flags, ["--unpaid", "only those that are not paid in full"]],
    fields: (book) => [
      {
        name: "year",
        label: "Period",
        value: "",
        options: [{ value: "", label: "All time" }, ...pledgeYears(book)],
      },
      { name: "fund", label: "Fund", value: "", kind: "fund" },
      { name: "unpaid", label: "Show", value: "", options: WHICH },
    ],
  },
  command: {
    usage: "pledges",
    description: "list the pledges, with what is paid and left",
    example: "--year 2025 --unpaid",
    json: pledgesIn,
  },
  show(book, values) {
    const all = pledgesIn(book, values);
    const [pledged, paid, left] = (["pledgedCents", "paidCents", "leftCents"] as const).map((key) =>
      formatMoney(
        all.reduce((sum, it) => sum + it[key], 0),
        book.settings().currency,
      ),
    );
    const text = `${counted(all.length, "pledge")}: ${pledged} pledged, ${paid} paid, ${left} left`;
    return { blocks: [{ kind: "text", text, isTotal: true }, table(pledgeList(book), all)] };
  },
};
