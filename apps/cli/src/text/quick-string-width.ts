import { createRequire } from "node:module";
import { stripVTControlCharacters } from "node:util";
import type stringWidth from "string-width";

// The bundle uses this in place of string-width, for Ink too. That library takes longer to load
// its emoji tables than Node takes to start, and most screens have no character that needs them.
// It saves about 60 ms, a quarter of the wait for the menu.

/** Latin letters, dashes, quotes, arrows, lines, blocks and triangles: one cell each. */
const NARROW = /^[ -~¡-¬®-ſ–-…‹›←-↓↵─-▟▼▽]*$/;

let fullWidthOf: typeof stringWidth | undefined;

export default function quickStringWidth(text: string): number {
  const bare = text.includes("\x1b") ? stripVTControlCharacters(text) : text;
  if (NARROW.test(bare)) return bare.length;
  fullWidthOf ??= createRequire(import.meta.url)("./string-width.cjs")
    .default as typeof stringWidth;
  return fullWidthOf(text);
}
