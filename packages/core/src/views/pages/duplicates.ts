import type { LikelyDuplicate } from "../../book/donors/duplicates.ts";
import { donorLabel } from "../../book/donors/find.ts";
import type { DonorRecord } from "../../book/types.ts";
import { formatMoney } from "../../values/money.ts";
import { LIMIT } from "../filters/scope.ts";
import { comparisonTable, oneLine } from "../tables.ts";
import { type List, type ListColumn, table } from "./blocks.ts";
import { donorPage } from "./columns.ts";
import type { Page } from "./page.ts";

function pairList(currency: string): List<LikelyDuplicate> {
  const has = ({ totalCents, email, address }: DonorRecord): string =>
    [formatMoney(totalCents, currency), email, oneLine(address)].filter(Boolean).join(", ");
  const side = (at: 0 | 1, label: string, more: string): ListColumn<LikelyDuplicate>[] => [
    {
      label,
      text: true,
      cell: (it) => donorLabel(it.donors[at]),
      link: (it) => donorPage(it.donors[at].id),
    },
    { label: more, text: true, isInDetails: true, cell: (it) => has(it.donors[at]) },
  ];
  return {
    columns: [
      ...side(0, "Donor", "Has"),
      ...side(1, "May also be", "Who has"),
      { label: "Why", text: true, cell: ({ reason }) => reason },
    ],
    whenEmpty: "No two donors look alike.",
    details: "table",
    row({ donors, reason }) {
      const pair = { id: donors[0].id, otherId: donors[1].id };
      const open = { label: "Merge…", to: "merge", ...pair };
      const actions = [open, { label: "Not the same", to: "distinct", ...pair }];
      return { open, actions, details: () => comparisonTable(donors, currency, reason) };
    },
  };
}

export const duplicates: Page = {
  path: "duplicates",
  title: "Duplicates",
  intro: "These may be one donor entered twice. Nothing is merged until you say so.",
  under: "donors",
  actions: [{ label: "Merge two donors", to: "merge" }],
  filters: { flags: [LIMIT], fields: () => [] },
  command: {
    usage: "duplicates",
    description: "suggest donors who may have been entered twice",
    json: (book, { limit }) => book.duplicates({ limit }).items,
  },
  show: (book) => ({
    blocks: [table(pairList(book.settings().currency), (paging) => book.duplicates(paging))],
  }),
};
