import type { Field, Values } from "../../base/fields.ts";
import type { Book } from "../../book/book.ts";
import type { PrintedPage } from "../../book/print/page.ts";
import { fileNames } from "../file-names.ts";
import { describeGifts, giftQuery } from "../filters/gifts.ts";
import { describeScope, scopeFields, scopeOf } from "../filters/scope.ts";
import { typedDonor } from "../forms/form.ts";
import { printedGifts } from "./gifts.ts";
import { printedReport } from "./report.ts";
import { ONE_DONOR } from "./statements.ts";

/** Something to print, made from a page's filters. */
interface Printout {
  /** As in "write … to an HTML file". */
  readonly what: string;
  /** The path of the page that has its filters. */
  readonly from: string;
  /** What to ask besides. */
  fields?(book: Book, values: Values): Field[];
  /** Whether it speaks of taxes, so that the book must know if gifts to it are deductible. */
  readonly isToDonors?: boolean;
  fileName(book: Book, values: Values): string;
  make(book: Book, values: Values): PrintedPage;
}

const NAMES: Field = {
  name: "names",
  label: "Donors' names",
  value: "",
  options: [
    { value: "", label: "Leave them out" },
    { value: "yes", label: "Show the top donors" },
  ],
};

export type PrintoutName = "gifts" | "report" | "letters";

/** A `Target` names each as "print/NAME". */
export const PRINTOUTS: Readonly<Record<PrintoutName, Printout>> = {
  gifts: {
    what: "the list, or a deposit's slip",
    from: "gifts",
    fileName: (book, values) =>
      values.deposit
        ? fileNames.page("deposit slip", values.deposit)
        : fileNames.page("gifts", describeGifts(book, giftQuery(book, values))),
    make: (book, values) => printedGifts(book, giftQuery(book, values)),
  },
  letters: {
    what: "a thank-you letter to each donor",
    from: "files",
    isToDonors: true,
    fields: (book, { deposit }) => (deposit ? [] : [...scopeFields(book), ONE_DONOR]),
    fileName: (_book, { deposit = "" }) => fileNames.page("letters", deposit),
    make: (book, values) =>
      book.letters(
        { ...scopeOf(values), deposit: values.deposit },
        typedDonor(values.donor) || undefined,
      ),
  },
  report: {
    what: "a one-page report for the board",
    from: "",
    fields: () => [NAMES],
    fileName: (book, values) => fileNames.page("report", describeScope(book, scopeOf(values))),
    make: (book, values) => printedReport(book, scopeOf(values), { names: values.names === "yes" }),
  },
};
