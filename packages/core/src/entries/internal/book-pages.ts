export { BOOK_PAGES } from "../../views/book-page-words.ts";
