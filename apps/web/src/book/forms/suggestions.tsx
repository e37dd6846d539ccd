import type { Field } from "@kermis/core";
import { type Book, donorLabel, suggestDonors, suggestFunds } from "@kermis/core/book";
import type { Router } from "express";
import type { ReactNode } from "react";
import type { ServedBook } from "../served-book.ts";
import { askedOf } from "../showing.tsx";

const MOST_LISTED = 200;

function List({ id, values }: { id: string; values: readonly string[] }): ReactNode {
  return (
    <datalist id={id}>
      {values.map((value) => (
        <option key={value} value={value} />
      ))}
    </datalist>
  );
}

/** The likeliest few, for a browser with no script. With one, the whole book is searched. */
export function Suggestions({ book, fields }: { book: Book; fields: readonly Field[] }): ReactNode {
  const has = (kind: Field["kind"]): boolean => fields.some((field) => field.kind === kind);
  const donors = has("donor") && book.donors({ sort: "last-gift", limit: MOST_LISTED }).items;
  const funds = has("fund") && suggestFunds(book, "");
  return (
    <>
      {donors && <List id="donors" values={donors.map((donor) => donorLabel(donor))} />}
      {funds && <List id="funds" values={funds.map(({ value }) => value)} />}
    </>
  );
}

export function addSuggestions(router: Router, served: ServedBook): void {
  for (const [list, suggest] of Object.entries({ donors: suggestDonors, funds: suggestFunds })) {
    router.get(`/suggest/${list}`, async (request, response) => {
      const { text = "" } = askedOf(request);
      response.json(await served.use((book) => suggest(book, text)));
    });
  }
}
