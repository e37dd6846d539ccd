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

/** The same, only for an address that came a cell to a line. */
export function withCityLine(address: string): string {
  return address.split("\n").length > 2 ? mailingAddress(`\n${address}`) : address;
}

/** A spreadsheet drops the 0 from 02134. A box or an apartment may rightly have four digits. */
export function hasShortZip(address: string): boolean {
  const end =
    /(?<!\b(?:box|apt|suite|ste|unit|room|no)\.?|#)[,\s]\d{4}(-\d{4})?([,\s]+(usa?|united states.*))?$/i;
  return end.test(address);
}
