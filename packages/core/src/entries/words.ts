export {
  /** @deprecated A helper of our own front ends. */
  counted,
  /** @deprecated A helper of our own front ends. */
  grouped,
  /** @deprecated A helper of our own front ends. */
  printable,
  /** @deprecated A helper of our own front ends. */
  quote,
} from "../base/text.ts";
export {
  /** @deprecated These are about our own site's pages. */
  SITE,
} from "../views/site-words.ts";
export {
  BOOK,
  DEMO,
  /** @deprecated It is about our own command. */
  emptyBookLines,
  KERMIS,
  /** @deprecated A helper of our own front ends. */
  lapsedLabel,
} from "../views/words.ts";
