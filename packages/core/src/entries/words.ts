export { BOOK, DEMO, KERMIS } from "../views/words.ts";
