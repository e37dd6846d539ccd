// The entries in this folder serve our own front ends. They are no part of the promised interface.

export * from "../../base/text.ts";
export * from "../../views/site-words.ts";
export * from "../../views/words.ts";
