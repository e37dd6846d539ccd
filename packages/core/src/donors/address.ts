const CODE = String.raw`\d{5}(?:-\d{4})?|[A-Z]\d[A-Z] ?\d[A-Z]\d`;
const BREAK = String.raw` *(?:,? *\n|,) *`;
const CITY = String.raw`([^\n,\d]+?)`;
/** Two capitals, or a name on a line of its own. */
const STATE = String.raw`([A-Z]{2}|(?<=\n)[^\n,\d]+(?=\n)|(?<=, )[^\n,\d]+?)`;
const LAST_LINE = new RegExp(
  `${BREAK}${CITY}${BREAK}${STATE}(?:${BREAK}| +)(${CODE})(?:${BREAK}|$)`,
);

/**
 * An address as the post wants it, with "Springfield, IL 62704" on one line, whether it was typed
 * on one line or imported a cell to a line. One of another shape is left as it is.
 */
export function mailingAddress(address: string): string {
  return address.replace(LAST_LINE, "\n$1, $2 $3\n").trim();
}
