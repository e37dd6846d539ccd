import { type Book, storeOf } from "../book/book.ts";
import { type DonorQuery, placeInList } from "../book/donors/list.ts";

/** Where a donor stands in the list, from 0, so that a cursor can follow them. */
export function placeOfDonor(book: Book, query: DonorQuery, id: number): number | undefined {
  return storeOf(book).read((sql) => placeInList(sql, query, id));
}
