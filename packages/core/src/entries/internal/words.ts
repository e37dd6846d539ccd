// The entries in this folder serve our own front ends, and the manual does not show them.

export * from "../../base/text.ts";
export * from "../../views/book-words.ts";
export * from "../../views/site-words.ts";
export * from "../../views/words.ts";
