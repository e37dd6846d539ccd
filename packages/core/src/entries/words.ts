export * from "../base/text.ts";
export * from "../views/site-words.ts";
export * from "../views/words.ts";
