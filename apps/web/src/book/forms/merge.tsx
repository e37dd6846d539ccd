import { Refusal, type Values } from "@kermis/core";
import { type Book, BookFault, typedDonor } from "@kermis/core/book";
import type { RequestHandler } from "express";
import type { ReactNode } from "react";
import { seeOther, textsOf, withQuery } from "../../http.ts";
import type { ServedBook } from "../served-book.ts";
import { askedOf } from "../showing.tsx";
import { FormPage, type FormProps } from "./form-page.tsx";

// A merge takes two steps: name the donors, and then see them side by side.

export function MergePage({ form, ...props }: FormProps): ReactNode {
  return (
    <FormPage {...props} form={form.comparison ? form : { ...form, button: "Compare them" }} />
  );
}

/** None if the names are at fault, which the form itself will say. */
function idsIn(book: Book, { keep = "", other = "" }: Values): string[] {
  try {
    return [...new Set([keep, other].map((name) => `${book.donor(typedDonor(name)).id}`))];
  } catch (error) {
    if (error instanceof Refusal && !(error instanceof BookFault)) return [];
    throw error;
  }
}

/** Leads to the comparison, unless the form came from it. */
export function comparingFirst(served: ServedBook): RequestHandler {
  return async (request, response, next) => {
    const { id, other, back } = askedOf(request);
    const [keepId, otherId] = await served.use((book) => idsIn(book, textsOf(request.body)));
    if (!otherId || (keepId === id && otherId === other)) return next();
    seeOther(response, withQuery(`/book/merge/${keepId}`, { other: otherId, back }));
  };
}
