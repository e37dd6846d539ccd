import type { Book } from "@kermis/core/book";
import { bookMark } from "@kermis/core/internal/book";
import { createContext, type ReactNode, useContext } from "react";

// A restored backup gives out ids again, so each form says which book it was drawn from.

const Mark = createContext("");

export function drawnFrom(book: Book, page: ReactNode): ReactNode {
  return <Mark value={bookMark(book)}>{page}</Mark>;
}

export function useMark(): string {
  return useContext(Mark);
}
