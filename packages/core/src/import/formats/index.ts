import type { Format } from "../read/format.ts";
import * as formats from "./list.ts";

/** The format with this header, unless it is only a plain sheet's. */
export function knownFormat(has: Parameters<Format["recognizes"]>[0]): Format | undefined {
  return Object.values(formats).find((format) => format.recognizes(has));
}
