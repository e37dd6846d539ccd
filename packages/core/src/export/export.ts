import Papa from "papaparse";
import { checkOptions } from "../base/fields.ts";
import { counted } from "../base/text.ts";
import { type Book, storeOf } from "../book/book.ts";
import { DONOR_FIELDS } from "../book/fields/donor.ts";
import { type Replacing, saveText } from "../book/files/saving.ts";
import { OPTIONS } from "../book/options.ts";
import { everyDonor, everyGift } from "../book/reports/everything.ts";
import { deductibleSums } from "../book/reports/kinds.ts";
import { readScope, type Scope, scopeLabel } from "../book/scope.ts";
import { getSettings } from "../book/settings.ts";
import type { Sql } from "../book/storage/sqlite.ts";
import type { Outcome } from "../book/types.ts";
import { Csv, type CsvPart } from "./csv.ts";
import { GIFT_HEADERS, OWN_HEADERS as OWN, SELECTION, withFields } from "./headers.ts";
import { aliasCells, donorCells, GIFT_ROW, giftCells, refundCells, standingCells } from "./rows.ts";

export type ExportKind = "gifts" | "donors";

export interface Export {
  /** As in "6 gifts". */
  readonly contents: string;
  /** The CSV in UTF-8, with the mark that tells Excel so. */
  readonly chunks: readonly Uint8Array[];
}

const DONOR_HEADERS = withFields(
  [
    OWN.name,
    "Total",
    OWN.currency,
    "Rating",
    "Last gift",
    OWN.email,
    OWN.address,
    OWN.kind,
    OWN.account,
    OWN.aliases,
    "First name",
    "Last name",
    "Mailing address",
  ],
  DONOR_FIELDS.all,
).concat("Deductible");

/** Each returns how many donors or gifts it wrote. */
function writeDonors(sql: Sql, csv: Csv, scope: Scope): number {
  const donors = everyDonor(sql, scope);
  const deductibleOf = deductibleSums(sql, scope);
  for (const donor of donors) {
    const cells = { ...donorCells(donor), ...standingCells(donor), ...aliasCells(donor) };
    csv.add(csv.part({ ...cells, Deductible: deductibleOf(donor.id) }));
  }
  return donors.length;
}

function writeGifts(sql: Sql, csv: Csv, scope: Scope, isWholeBook: boolean): number {
  // Each donor's cells are made once, however many rows they are in, and their aliases written once.
  const donors = new Map<number | null, CsvPart>();
  const unwritten = new Map<number | null, CsvPart>();
  for (const donor of everyDonor(sql)) {
    donors.set(donor.id, csv.part(donorCells(donor)));
    unwritten.set(donor.id, csv.part(aliasCells(donor)));
  }
  const giftPart = csv.partMaker(GIFT_ROW);
  let count = 0;
  for (const gift of everyGift(sql, scope)) {
    const donor = donors.get(gift.donorId);
    csv.add(giftPart(giftCells(gift)), donor, unwritten.get(gift.donorId));
    unwritten.delete(gift.donorId);
    for (const refund of gift.refunds) csv.add(csv.part(refundCells(gift, refund)), donor);
    count++;
  }
  if (!isWholeBook) return count;
  for (const [id, aliases] of unwritten)
    csv.add(csv.part({ Record: "donor" }), donors.get(id), aliases);
  return count;
}

/** The book as of one moment. It is read at once, so a slow reader holds no lock. */
export function exportBook(book: Book, kind: ExportKind, scope: Scope = {}): Export {
  checkOptions(scope, OPTIONS.scope);
  return storeOf(book).read((sql) => {
    const selection = scopeLabel(readScope(sql, scope));
    const headers = [
      ...(kind === "gifts" ? GIFT_HEADERS : DONOR_HEADERS),
      ...(selection ? [SELECTION] : []),
    ];
    const csv = new Csv(headers, {
      [OWN.currency]: getSettings(sql).currency,
      [SELECTION]: selection,
    });
    const contents =
      kind === "gifts"
        ? counted(writeGifts(sql, csv, scope, selection === ""), "gift")
        : counted(writeDonors(sql, csv, scope), "donor");
    return { contents: selection ? `${contents} (${selection})` : contents, chunks: csv.finish() };
  });
}

/** An export's kind shows in its first headers, which later releases keep. */
function subjectOf(start: string): string {
  const [headers = [], first = []] = Papa.parse<string[]>(start, {
    delimiter: ",",
    preview: 2,
  }).data;
  const selection = headers.includes(SELECTION) ? `of ${first[headers.indexOf(SELECTION)]}` : "";
  return `${headers.slice(0, headers.indexOf(OWN.aliases) + 1)} ${selection}`;
}

export function saveExport(
  book: Book,
  kind: ExportKind,
  path: string,
  replacing?: Replacing,
  scope?: Scope,
): Outcome {
  const { contents, chunks } = exportBook(book, kind, scope);
  const saved = saveText(storeOf(book), path, { format: "CSV", chunks, subjectOf }, replacing);
  return { summary: `Exported ${contents}.`, details: [saved] };
}
