import { type Book, storeOf } from "../../book/book.ts";
import { type TaxTreatment, TREATMENT_LABELS } from "../../book/fields/treatment.ts";
import { type FundRecord, NO_FUND } from "../../book/funds/find.ts";
import { sumGifts } from "../../book/gifts/query.ts";
import type { StatedFund } from "../../book/reports/statements.ts";
import { BOOK } from "../words.ts";
import { type Action, type List, type ListColumn, type TableBlock, table } from "./blocks.ts";
import { GIFT_COUNT, totalColumn } from "./columns.ts";
import type { Page } from "./page.ts";

const TREATMENT: ListColumn<{ taxTreatment: TaxTreatment; isOwn?: boolean }> = {
  label: "Tax treatment",
  cell: ({ taxTreatment, isOwn }) =>
    TREATMENT_LABELS[taxTreatment] + (isOwn ? ", set on the gifts" : ""),
};

function treating(fund: string): Action {
  return { label: "Change the treatment", to: "edit-fund", values: { fund } };
}

/** The gifts that have no fund come last. */
function fundsOf(book: Book): FundRecord[] {
  const { gifts, totalCents } = storeOf(book).read((sql) => sumGifts(sql, { fund: NO_FUND }));
  const rest: FundRecord = { fund: NO_FUND, gifts, totalCents, taxTreatment: "deductible" };
  return [...book.funds(), ...(gifts > 0 ? [rest] : [])];
}

export const funds: Page = {
  path: "funds",
  title: "Funds",
  intro: BOOK.fundsIntro,
  under: "gifts",
  command: {
    usage: "funds",
    description: "list the funds, with their tax treatments",
    json: (book) => fundsOf(book).map((it) => (it.fund === NO_FUND ? { ...it, fund: null } : it)),
  },
  show(book) {
    const link = ({ fund }: FundRecord): Action => ({
      label: "Its gifts",
      to: "gifts",
      values: { fund },
    });
    const changes = ({ fund }: FundRecord): Action[] => [
      { label: "Rename or merge", to: "rename-fund", values: { fund } },
      treating(fund),
    ];
    const list: List<FundRecord> = {
      columns: [
        { label: "Fund", text: true, cell: ({ fund }) => fund, link },
        GIFT_COUNT,
        totalColumn(book),
        TREATMENT,
      ],
      whenEmpty: "No gift has a fund yet.",
      row: (it) => ({ open: link(it), actions: it.fund === NO_FUND ? [] : changes(it) }),
    };
    return { blocks: [table(list, fundsOf(book))] };
  },
};

/** What statements are about to say of each fund. */
export function treatmentTable(book: Book, stated: readonly StatedFund[]): TableBlock {
  const list: List<StatedFund> = {
    columns: [
      { label: "Fund", text: true, cell: ({ fund }) => fund ?? NO_FUND },
      TREATMENT,
      totalColumn(book),
    ],
    whenEmpty: "",
    row: ({ fund, isOwn }) => ({ actions: fund && !isOwn ? [treating(fund)] : [] }),
  };
  return table(list, stated);
}
