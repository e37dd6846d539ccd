import { counted } from "../base/text.ts";
import { type Book, storeOf } from "../book/book.ts";
import { DONOR_FIELDS } from "../book/donors/fields.ts";
import { GIFT_FIELDS } from "../book/gifts/fields.ts";
import { everyDonor, everyGift, type KnownDonor } from "../book/reports/everything.ts";
import { getSettings } from "../book/settings.ts";
import { type Replacing, saveText } from "../book/storage/files.ts";
import type { Sql } from "../book/storage/sqlite.ts";
import { storedValue } from "../book/stored-fields.ts";
import type { Outcome } from "../book/types.ts";
import { type Cell, Csv } from "./csv.ts";
import { GIFT_HEADERS, headerOf, OWN_HEADERS as OWN, withFields } from "./headers.ts";

export type ExportKind = "gifts" | "donors";

export interface Export {
  /** As in "6 gifts". */
  readonly contents: string;
  /** The CSV in UTF-8, with the mark that tells Excel so. */
  readonly chunks: readonly Uint8Array[];
}

type Cells = Record<string, Cell>;

function donorCells(donor: KnownDonor): Cells {
  return {
    [OWN.name]: donor.name,
    [OWN.kind]: donor.organization ? "organization" : "person",
    [OWN.account]: donor.ref,
    ...Object.fromEntries(
      DONOR_FIELDS.all.map((field) => [headerOf(field), storedValue(field, donor)]),
    ),
  };
}

function aliasCells({ aliases }: KnownDonor): Cells {
  return { [OWN.aliases]: aliases.join("\n") };
}

function exportDonors(sql: Sql): Export {
  const { currency } = getSettings(sql);
  const donors = everyDonor(sql);
  const standing = ["Total", OWN.currency, "Rating", "Last gift"];
  const details = [OWN.email, OWN.address, OWN.kind, OWN.account, OWN.aliases];
  const csv = new Csv(withFields([OWN.name, ...standing, ...details], DONOR_FIELDS.all));
  for (const donor of donors) {
    const { totalCents, rating, lastGift } = donor;
    const figures = {
      Total: totalCents,
      Currency: currency,
      Rating: rating,
      "Last gift": lastGift,
    };
    csv.add(donorCells(donor), figures, aliasCells(donor));
  }
  return { contents: counted(donors.length, "donor"), chunks: csv.finish() };
}

/** A refund is a row below zero, so the Amount column adds up to the book's total. */
function exportGifts(sql: Sql): Export {
  const { currency } = getSettings(sql);
  const unwritten = new Map<number | null, KnownDonor>(
    everyDonor(sql).map((donor) => [donor.id, donor]),
  );
  const donors = new Map([...unwritten].map(([id, donor]) => [id, donorCells(donor)]));
  const headers = GIFT_FIELDS.all.map(headerOf);
  const csv = new Csv(GIFT_HEADERS);
  let count = 0;
  for (const { ref, date, cents, donorId, details, refunds } of everyGift(sql)) {
    const donor = donors.get(donorId) ?? {};
    const gift: Cells = {
      Record: "gift",
      Date: date,
      Amount: cents,
      Currency: currency,
      "Gift ID": ref,
    };
    for (const [at, header] of headers.entries()) gift[header] = details[at] ?? null;
    const newcomer = unwritten.get(donorId);
    unwritten.delete(donorId);
    csv.add(gift, donor, newcomer ? aliasCells(newcomer) : {});
    for (const refund of refunds) {
      const money = {
        Date: refund.date,
        Amount: -refund.cents,
        Currency: currency,
        Fund: gift.Fund ?? null,
      };
      csv.add({ Record: "refund", "Gift ID": ref, "Refund ID": refund.ref }, money, donor);
    }
    count++;
  }
  for (const donor of unwritten.values()) {
    csv.add({ Record: "donor", Currency: currency }, donorCells(donor), aliasCells(donor));
  }
  return { contents: counted(count, "gift"), chunks: csv.finish() };
}

/** The whole book as of one moment. It is read at once, so a slow reader holds no lock. */
export function exportBook(book: Book, kind: ExportKind): Export {
  return storeOf(book).read(kind === "gifts" ? exportGifts : exportDonors);
}

export function saveExport(
  book: Book,
  kind: ExportKind,
  path: string,
  replacing?: Replacing,
): Outcome {
  const { contents, chunks } = exportBook(book, kind);
  return {
    summary: `Exported ${contents}.`,
    details: [saveText(storeOf(book), path, chunks, replacing)],
  };
}
