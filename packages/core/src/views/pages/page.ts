import type { Values } from "../../base/fields.ts";
import type { Book } from "../../book/book.ts";
import type { Filters } from "../filters/scope.ts";
import type { PrintoutName } from "../printed/index.ts";
import type { Action, Block } from "./blocks.ts";

/** What a page shows for the values of its filters. */
export interface Content {
  /** If not the page's own. */
  readonly title?: string;
  /** The filters that are in force, in words. */
  readonly about?: readonly string[];
  /** What can be done with the record that it shows. */
  readonly actions?: readonly Action[];
  /** What no filter changes. */
  readonly above?: readonly Block[];
  readonly blocks: readonly Block[];
}

/** A page of the book. The site, Ink and the command each have one function that draws any. */
export interface Page {
  /** Its address on the site, after /book/, and what a `Target` names it by. */
  readonly path: string;
  /** Whether it is of one record, which the value `id` names. */
  readonly hasId?: boolean;
  readonly title: string;
  readonly intro?: string;
  /** The path of the page that links to it, unless the site has a tab for it. */
  readonly under?: string;
  /** Whether an empty book shows how to start, in its place. */
  readonly needsRecords?: boolean;
  readonly actions?: readonly Action[];
  /** Each is a flag of the command, and a field on the screens. */
  readonly filters?: Filters;
  readonly printout?: PrintoutName;
  /** `usage` is its name with any argument, and `example` adds to that name. */
  readonly command?: {
    readonly usage: string;
    readonly description: string;
    readonly example?: string;
    json(book: Book, values: Values): unknown;
  };
  /** Throws a Refusal that names the filter at fault. */
  show(book: Book, values: Values): Content;
}
