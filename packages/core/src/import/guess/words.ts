import {
  isPhrase,
  kindOfMoney,
  meaningOf,
  methodOf,
  statusOf,
  yesOrNo,
} from "../cells/meanings.ts";
import { textOf } from "../grids/grid.ts";
import type { Format } from "../read/format.ts";
import type { Role, Words } from "../recipe.ts";
import type { Meaning } from "../vocabulary/cells.ts";
import * as known from "../vocabulary/cells.ts";
import * as header from "../vocabulary/headers.ts";
import { among, wordsOf } from "../vocabulary/patterns.ts";
import type { Roles } from "./roles.ts";
import { type FileColumn, holding, mostly } from "./survey.ts";

// A word in any column can say that a row is no gift. The header says how far to believe it.

type MeaningOf = (words: string, text: string) => Meaning | undefined;

interface WordRules {
  readonly use?: string;
  readonly ifEmpty?: Meaning;
  /** Whether it finds a word anywhere in a cell, so that a longer text is only suspect. */
  readonly isLoose?: boolean;
}

const UNKNOWN: Readonly<Record<string, Meaning>> = { status: "unknown", type: "unclear" };
const MOST_TYPES = 30;
/** What a word says of a row, it says within this many characters. */
const LONGEST_SAYING = 200;

export function isAboutOther({ words }: FileColumn): boolean {
  return known.PAPERWORK.test(words) || header.ABOUT_OTHER.test(words);
}

export function firstWordsIn({ values }: FileColumn): string[] {
  return values.slice(0, MOST_TYPES).map(wordsOf);
}

/** Looks up every text that the column has. */
function wordsFor(
  column: FileColumn,
  lookUp: MeaningOf,
  { use, ifEmpty, isLoose }: WordRules = {},
): Words {
  const meanings = new Map<string, Meaning>(ifEmpty && [["", ifEmpty]]);
  const suspect = new Set<string>();
  for (const [cell] of column.everyCell()) {
    const text = textOf(cell);
    const words = wordsOf(text.slice(0, LONGEST_SAYING));
    const meaning = text === "" ? undefined : lookUp(words, text);
    if (meaning && meaning !== "gift") meanings.set(text, meaning);
    if (meaning && isLoose && isPhrase(words)) suspect.add(text);
  }
  return { column: column.at, use, meanings: Object.fromEntries(meanings), suspect: [...suspect] };
}

/** A platform's own words. A status or a type that its format does not know is a doubt. */
export function formatWords({ words = {} }: Format, roles: Roles): Words[] {
  return Object.entries(words).flatMap(([role, table = {}]) => {
    const pairs = Object.entries(table) as [Meaning, RegExp][];
    if (role === "status") pairs.push(["awaited", known.NOT_COME]);
    const otherwise = UNKNOWN[role];
    const lookUp: MeaningOf = (words) => pairs.find(([, it]) => it.test(words))?.[0] ?? otherwise;
    return roles.of(role as Role).map((it) => wordsFor(it, lookUp, { ifEmpty: lookUp("", "") }));
  });
}

/** Under "Void" or "Test mode", a yes means what the header says. */
function asFlag(column: FileColumn): Words | undefined {
  const { words, holds, values } = column;
  const flag = (when: boolean, meaning: Meaning, use = "type of row"): Words =>
    wordsFor(column, (_, text) => ((yesOrNo(text) ?? true) === when ? meaning : undefined), {
      use,
    });
  const isFlags = values.every((text) => yesOrNo(text) !== undefined);
  if (/^(is )?live( ?mode)?$/.test(words) && isFlags) return flag(false, "test", "test mark");
  if (/^(is )?(valid|included?|counts?)$/.test(words) && holds === "flags")
    return flag(false, "unclear");
  const said = words.replace(/^(is|was|has) | (flag|at|on|date)$/g, "");
  const meaning = header.EXCLUDE.test(said) ? "unclear" : meaningOf(said);
  const isDated = holds === "dates" && meaning === "failed";
  if (!(isFlags || isDated) || said.split(" ").length > 3) return undefined;
  if (meaning === "test") return flag(true, meaning, "test mark");
  if (meaning === "failed") return flag(true, isDated ? "unclear" : meaning, "void mark");
  if (meaning === "inKind" && !said.includes("goods")) return flag(true, meaning, "gift in kind");
  if (meaning === "refunded") return flag(true, meaning, "refund mark");
  if (/^soft credit/.test(said)) return flag(true, "notGift");
  return meaning === "unclear" && !/^invoice/.test(said) ? flag(true, meaning) : undefined;
}

/** A second status, or a column that asks if the money came. */
function asStatus(column: FileColumn): Words | undefined {
  const { words, holds, values } = column;
  const asks = header.ASKS_IF_PAID.test(words) && holds !== "numbers";
  const hasPaid = values.slice(0, MOST_TYPES).some((text) => statusOf(text) === "gift");
  if (!asks && !(header.STATUS.test(words) && holds === "text" && hasPaid)) return undefined;
  const lookUp: MeaningOf = (_, text) => {
    const status = yesOrNo(text) === false ? "awaited" : statusOf(text);
    return status === "partly refunded" || (!status && !asks) ? "unclear" : status;
  };
  // A check that has not cleared or been banked has still been given.
  const isTicked = asks && /paid|received|collected/.test(words) && values.some(yesOrNo);
  return wordsFor(column, lookUp, { use: "status", ifEmpty: isTicked ? "unclear" : undefined });
}

function asDirection(column: FileColumn): Words | undefined {
  const { values, words } = column;
  const marks = firstWordsIn(column);
  const areSigns = values.includes("+") && values.every((text) => /^[+−-]$/.test(text));
  const isNamed = header.DIRECTION.test(words) || areSigns;
  // Alone, "Dr" is a title and "Out" could be anything.
  const isIn = (mark: string): boolean => known.MONEY_IN.test(mark);
  const isShown = marks.some(isIn) && marks.every((it) => isIn(it) || known.MONEY_OUT.test(it));
  const pair = marks.toSorted().join(" ");
  // C and D may as well be two sections.
  const isOfRow = header.TYPE.test(words) || header.VAGUE.test(words);
  const areInitials = known.IN_AND_OUT_INITIALS.test(pair) || (pair === "c d" && isOfRow);
  const isSure = isNamed || isShown;
  if (!isSure && !areInitials) return undefined;
  const lookUp: MeaningOf = (mark, text) => {
    if (/^([dso−-]|paid|payment)$/i.test(text)) return isSure ? "out" : "unclear";
    const isUnknown = marks.length === 2 && column.holds === "text" && !/^[ckhi+]$/i.test(text);
    return meaningOf(mark) ?? (isUnknown ? "unclear" : undefined);
  };
  return wordsFor(column, lookUp, { use: "money in or out", isLoose: true });
}

function asType(column: FileColumn, isChosen = false): Words | undefined {
  const types = firstWordsIn(column);
  const namesGifts = types.some((words) => known.PLAIN_GIFT.test(words) || words === "hard");
  const isOther = (words: string): boolean =>
    words === "invoice" ||
    !(kindOfMoney(words) || ["gift", "unclear", undefined].includes(meaningOf(words)));
  const isShown = namesGifts && types.some(isOther) && column.values.length < MOST_TYPES;
  if (!isChosen && !isShown && !header.TYPE.test(column.words)) return undefined;
  const isOfRows =
    header.ROW_TYPE.test(column.words) &&
    types.filter((type) => type.length > 4 && !methodOf(type)).length > 1;
  const has = (...some: string[]): boolean => some.some((type) => types.includes(type));
  const hasSales = has("sales receipt", "invoice");
  const isAmbiguous = (type: string): boolean =>
    // A promise beside its payments, money banked beside the same money received, or money paid out.
    has(`${type} payment`) ||
    (type === "deposit" && hasSales) ||
    (type === "payment" && has("deposit", "receipt") && !hasSales) ||
    // Donor databases list a gift again, under the name of whoever it honors.
    (known.TRIBUTE.test(type) && has("gift", "soft credit"));
  const lookUp: MeaningOf = (type) => {
    const meaning = meaningOf(type);
    // As a category, "Pledge" or "Building expenses" may be what a gift is for.
    const isPurpose =
      /category|kind|class|source/.test(column.words) && !/^(expenses?|soft credit)$/.test(type);
    if (isPurpose && (meaning === "notGift" || meaning === "spent")) return "unclear";
    if (meaning !== undefined && meaning !== "gift") return meaning;
    if (known.MATCH.test(type)) return "match";
    const isUnknown = !meaning && (namesGifts || isOfRows || isChosen);
    return isUnknown || isAmbiguous(type) ? "unclear" : undefined;
  };
  return wordsFor(column, lookUp, { use: "type of row", isLoose: true });
}

/** Words that leave little doubt, whatever the column. Weaker ones get `ofWeak`. */
function strongMeaningOf(words: string, ofWeak: Meaning): Meaning | undefined {
  if (words.length > 30) return undefined;
  if (known.WEAK_DOUBT.test(words)) return ofWeak;
  if (known.STRONG_DOUBT.test(words)) return "unclear";
  if (/^soft credit/.test(words)) return "notGift";
  const meaning = meaningOf(words);
  if (meaning === "services") return ofWeak === "odd" ? ofWeak : meaning;
  if (!["failed", "inKind", "test", "refunded"].includes(meaning ?? "")) return undefined;
  if (!isPhrase(words)) return meaning;
  return words.split(" ").length > 2 ? ofWeak : "unclear";
}

function asMethod(column: FileColumn): Words {
  return wordsFor(column, (words) => {
    const isType = known.TYPE_AS_METHOD.test(words) || kindOfMoney(words);
    const meaning = meaningOf(words);
    return isType || meaning === "inKind" ? meaning : strongMeaningOf(words, "unclear");
  });
}

/** As "card" beside "ach_debit". In an account the same words are money going out. */
function holdsMethods(roles: Roles, column: FileColumn): boolean {
  const words = firstWordsIn(column);
  const hasMinus = roles.of("amount")[0]?.values.some((text) => /[-−(]/.test(text));
  if (hasMinus || roles.has("money-out") || words.some((it) => /credit(?! card)|deposit/.test(it)))
    return false;
  const isClear = words.some((it) => /card|cash|pay ?pal|sepa/.test(it) && !/debit/.test(it));
  const isNamed = /payment|pay type|source/.test(column.words) && !words.includes("debit");
  return (isClear || isNamed) && mostly(column, (text) => !!methodOf(wordsOf(text)));
}

/** For a column that has no role. */
function wordsOfOther(roles: Roles, column: FileColumn): Words | undefined {
  const flag = asStatus(column) ?? asFlag(column);
  if (flag || !holding("text", "flags", "nothing")(column)) return flag;
  // Said of the way of paying, "debit" is a card.
  const isOfPaying = /method|tender|paid|payment (?!type|kind)/.test(column.words);
  if (!isOfPaying && holdsMethods(roles, column)) return asMethod(column);
  const telling = isOfPaying ? undefined : (asDirection(column) ?? asType(column));
  if (telling || column.values.length > MOST_TYPES) return telling;
  const isLoose = header.VAGUE.test(column.words) || header.STATUS.test(column.words);
  return wordsFor(column, (words) => strongMeaningOf(words, isLoose ? "unclear" : "odd"), {
    isLoose,
  });
}

function asTreatment(roles: Roles, column: FileColumn): Words {
  return wordsFor(column, (words, text) => {
    const flag = yesOrNo(text);
    if (/^(n a|na|none|)$/.test(words) && !flag) return undefined;
    if (/^part/.test(words) && roles.has("benefit", "deductible")) return undefined;
    if (flag === undefined) return kindOfMoney(words) ?? "unclear";
    // A yes is often a platform's default, and must not overrule the fund.
    return flag === /\bno[nt]/.test(column.words) ? "not-deductible" : undefined;
  });
}

function asNote(column: FileColumn): Words {
  // A bank's "Description" may hold nothing but types.
  const isTypes = column.words === "description" && firstWordsIn(column).every(meaningOf);
  const lookUp: MeaningOf = (words) => {
    if (known.NOTE_OF_DOUBT.test(words.slice(0, 60))) return "unclear";
    return known.SERVICES.test(words) || known.WORK.test(words) ? "mentions services" : undefined;
  };
  return (isTypes && asType(column)) || wordsFor(column, lookUp);
}

export function treatmentWords(roles: Roles): Words[] {
  return roles.of("tax-treatment").map((column) => asTreatment(roles, column));
}

export function sheetWords(roles: Roles, { words }: Format): Words[] {
  // In a sheet that also keeps promises, a row with no day of payment may be only that.
  const hasPromises = roles.free(among("pledged?|promised|due|invoiced")).some(holding("dates"));
  const paidOn = roles.of("date").filter((it) => hasPromises && /paid|received/.test(it.words));
  const statuses = words?.status ? [] : roles.of("status");
  const others = roles.free().filter((column) => !isAboutOther(column));
  return [
    ...statuses.map((column) => wordsFor(column, (_, text) => statusOf(text) ?? "unknown")),
    ...roles.of("type").flatMap((column) => asDirection(column) ?? asType(column, true) ?? []),
    ...others.flatMap((column) => wordsOfOther(roles, column) ?? []),
    ...paidOn.map((column) => wordsFor(column, () => undefined, { ifEmpty: "unclear" })),
    ...roles.of("method").map(asMethod),
    ...roles.of("note", "fund", "check").map(asNote),
  ];
}

/** An account also lists its balance, its interest, and money moved in from our other accounts. */
export function payerWords(roles: Roles): Words[] {
  const lookUp: MeaningOf = (words) => {
    if (known.STATED_BALANCE.test(words)) return "notGift";
    return known.OWN_MONEY.test(words) ? "unclear" : undefined;
  };
  return roles.of("name").map((column) => wordsFor(column, lookUp));
}
