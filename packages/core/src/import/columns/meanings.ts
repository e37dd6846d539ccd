import { kindOfMoney, meaningOf, methodOf, statusOf, yesOrNo } from "../cells/meanings.ts";
import type { Meaning } from "../vocabulary/cells.ts";
import * as known from "../vocabulary/cells.ts";
import * as header from "../vocabulary/headers.ts";
import { among, wordsOf } from "../vocabulary/patterns.ts";
import type { Choice } from "./choice.ts";
import { type Column, mostly } from "./profile.ts";
import type { MeaningColumn } from "./roles.ts";

// A word in any column can say that a row is no gift. The header says how far to believe it.

const MOST_TYPES = 30;

function isAboutOther({ words }: Column): boolean {
  return known.PAPERWORK.test(words) || header.ABOUT_OTHER.test(words);
}

function wordsIn({ values }: Column): string[] {
  return values.slice(0, MOST_TYPES).map(wordsOf);
}

/** A column of amounts under such a header is the deductible part. */
export function chooseTreatment(choice: Choice): void {
  const worded = choice
    .free(header.TAX_TREATMENT)
    .filter(({ holds }) => holds === "text" || holds === "flags");
  choice.take("tax-treatment", worded.slice(0, 1));
}

export function treatmentColumnsOf(choice: Choice): MeaningColumn[] {
  return choice.of("tax-treatment").map(({ at, words }) => {
    const meaningOf = (text: string): Meaning | undefined => {
      const flag = yesOrNo(text);
      if (/^(n a|na|none|)$/.test(wordsOf(text)) && !flag) return undefined;
      if (/^part/.test(wordsOf(text)) && (choice.has("benefit") || choice.has("deductible")))
        return undefined;
      if (flag === undefined) return kindOfMoney(wordsOf(text)) ?? "unclear";
      // A yes is often a platform's default, and must not overrule the fund.
      return flag === /\bno[nt]/.test(words) ? "not-deductible" : undefined;
    };
    return { column: at, meaningOf };
  });
}

export function chooseMethod(choice: Choice): void {
  const named = choice.free(
    among("method|tender|payment (mode|form)|(form|mode) of payment|how paid|paid (by|via|with)"),
    among("contact|delivery|shipping|receipt|id|details|acknowledge?ment"),
  );
  // Among a bank's types, "Check" and "Debit" are money going out. "Cash" is never one of them.
  const byValues = choice.free().filter((column) => {
    const hasCash = wordsIn(column).some((words) => /^(cash|credit card)$/.test(words));
    const isMethods = mostly(column, (text) => !!methodOf(wordsOf(text)) && text.length < 20);
    return isMethods && (hasCash || column.words === "payment type") && !isAboutOther(column);
  });
  const texts = named.filter(({ holds }) => holds === "text" || holds === "nothing");
  choice.take("method", texts.slice(0, 1), byValues.slice(0, 1));
}

export function chooseStatus(choice: Choice): void {
  const found = choice.free().filter((column) => {
    if (isAboutOther(column) || !["text", "flags"].includes(column.holds)) return false;
    if (header.DIRECTION.test(column.words)) return false;
    const statuses = column.values.slice(0, MOST_TYPES).map(statusOf);
    if (statuses.includes(undefined)) return false;
    if (header.STATUS.test(column.words)) return column.holds === "text";
    return wordsIn(column).some((words) => /^(paid|cleared|succeeded|settled)$/.test(words));
  });
  choice.take("status", choice.usual("status"), found.slice(0, 1));
}

/** Under "Void" or "Test mode", a yes means what the header says. */
function asFlag({ at, words, holds, values }: Column): MeaningColumn | undefined {
  const flag = (when: boolean, meaning: Meaning, use: string): MeaningColumn => {
    const says = (text: string): boolean => yesOrNo(text) ?? true;
    return { column: at, use, meaningOf: (text) => (says(text) === when ? meaning : undefined) };
  };
  const isFlags = values.every((text) => yesOrNo(text) !== undefined);
  if (/^(is )?live( ?mode)?$/.test(words) && isFlags) return flag(false, "test", "test mark");
  if (/^(is )?(valid|included?|counts?)$/.test(words) && holds === "flags") {
    return flag(false, "unclear", "type of row");
  }
  const said = words.replace(/^(is|was|has) | (flag|at|on|date)$/g, "");
  const meaning = /^(exclude|ignore|do not (count|import))/.test(said)
    ? "unclear"
    : meaningOf(said);
  const isDated = holds === "dates" && meaning === "failed";
  if (!(isFlags || isDated) || said.split(" ").length > 3) return undefined;
  if (meaning === "test") return flag(true, meaning, "test mark");
  if (meaning === "failed") return flag(true, isDated ? "unclear" : meaning, "void mark");
  if (meaning === "inKind" && !said.includes("goods")) return flag(true, meaning, "gift in kind");
  if (meaning === "refunded") return flag(true, meaning, "refund mark");
  if (/^soft credit/.test(said)) return flag(true, "notGift", "type of row");
  const isOdd = meaning === "unclear" || /^(expense|charge ?back|pending|disputed)$/.test(said);
  return isOdd && !/^invoice/.test(said) ? flag(true, "unclear", "type of row") : undefined;
}

/** A status that has words of its own, or a column that asks if the money came. */
function asStatus({ at, words, holds, values }: Column): MeaningColumn | undefined {
  const asks = header.ASKS_IF_PAID.test(words) && holds !== "numbers";
  const hasPaid = values.slice(0, MOST_TYPES).some((text) => statusOf(text) === "received");
  if (!asks && !(header.STATUS.test(words) && holds === "text" && hasPaid)) return undefined;
  const meaningOf = (text: string): Meaning | undefined => {
    const status = yesOrNo(text) === false ? "awaited" : statusOf(text);
    if (status === "received" || (asks && !status)) return undefined;
    return status === undefined || status === "partly refunded" ? "unclear" : status;
  };
  // A check that has not cleared or been banked has still been given.
  const isTicked = asks && /paid|received|collected/.test(words) && values.some(yesOrNo);
  return { column: at, use: "status", meaningOf, ifEmpty: isTicked ? "unclear" : undefined };
}

function asDirection(column: Column): MeaningColumn | undefined {
  const isOut = (text: string): boolean => known.MONEY_OUT.test(wordsOf(text));
  const isIn = (text: string): boolean => known.MONEY_IN.test(wordsOf(text));
  const { values, words } = column;
  const areSigns = values.includes("+") && values.every((text) => /^[+−-]$/.test(text));
  const isNamed = header.DIRECTION.test(words) || areSigns;
  // Alone, "Dr" is a title and "Out" could be anything.
  const isShown = values.some(isIn) && values.every((text) => isIn(text) || isOut(text));
  if (!isNamed && !isShown) return undefined;
  return {
    column: column.at,
    use: "money in or out",
    meaningOf: (text) =>
      /^([dso−-]|paid|payment)$/i.test(text) ? "out" : meaningOf(wordsOf(text)),
  };
}

function asType(column: Column): MeaningColumn | undefined {
  const types = wordsIn(column);
  const namesGifts = types.some((words) => known.PLAIN_GIFT.test(words) || words === "hard");
  const namesOthers = types.some(
    (words) =>
      words === "invoice" ||
      !(kindOfMoney(words) || ["gift", "unclear", undefined].includes(meaningOf(words))),
  );
  const isFew = column.values.length < MOST_TYPES;
  if (!header.TYPE.test(column.words) && !(namesGifts && namesOthers && isFew)) return undefined;
  const isOfRows =
    header.ROW_TYPE.test(column.words) &&
    types.filter((type) => type.length > 4 && !methodOf(type)).length > 1;
  const has = (type: string): boolean => types.includes(type);
  const isAmbiguous = (type: string): boolean =>
    // A promise beside its payments, money banked beside the same money received, or money paid out.
    has(`${type} payment`) ||
    (type === "deposit" && (has("sales receipt") || has("invoice"))) ||
    (type === "payment" &&
      (has("deposit") || has("receipt")) &&
      !has("sales receipt") &&
      !has("invoice")) ||
    (type === "d" && has("c") && types.length === 2) ||
    // Donor databases list a gift again, under the name of whoever it honors.
    (known.TRIBUTE.test(type) && (has("gift") || has("soft credit")));
  const ofUnknown = namesGifts || isOfRows ? "unclear" : undefined;
  const meaningOfType = (type: string): Meaning | undefined => {
    const meaning = meaningOf(type);
    // As a category, "Pledge" or "Building expenses" may be what a gift is for.
    const isPurpose =
      /category|kind|class|source/.test(column.words) && !/^(expenses?|soft credit)$/.test(type);
    if (isPurpose && (meaning === "notGift" || meaning === "spent")) return "unclear";
    if (meaning !== undefined && meaning !== "gift") return meaning;
    if (known.MATCH.test(type)) return "match";
    return isAmbiguous(type) ? "unclear" : (meaning ?? ofUnknown);
  };
  return {
    column: column.at,
    use: "type of row",
    isLoose: true,
    meaningOf: (text) => meaningOfType(wordsOf(text)),
  };
}

/** Words that leave little doubt, whatever the column. Weaker ones get `ofWeak`. */
function strongMeaningOf(text: string, ofWeak: Meaning): Meaning | undefined {
  const words = text.length > 30 ? "" : wordsOf(text);
  if (known.WEAK_DOUBT.test(words)) return ofWeak;
  if (known.STRONG_DOUBT.test(words)) return "unclear";
  if (/^soft credit/.test(words)) return "notGift";
  const meaning = meaningOf(words);
  if (meaning === "failed" || meaning === "inKind") {
    return words.replace("in kind", "").split(" ").length > 2 ? ofWeak : meaning;
  }
  return meaning === "test" || meaning === "refunded" ? meaning : undefined;
}

function methodMeaningOf(text: string): Meaning | undefined {
  const words = wordsOf(text);
  const isType = known.TYPE_AS_METHOD.test(words) || kindOfMoney(words);
  return isType || meaningOf(words) === "inKind"
    ? meaningOf(words)
    : strongMeaningOf(text, "unclear");
}

function noteMeaningOf(text: string): Meaning | undefined {
  return known.NOTE_OF_DOUBT.test(wordsOf(text.slice(0, 60))) ? "unclear" : undefined;
}

/** An account also lists its balance, its interest, and money moved in from our other accounts. */
export function payerColumnsOf(choice: Choice): MeaningColumn[] {
  const meaningOfPayer = (text: string): Meaning | undefined => {
    const words = wordsOf(text);
    if (known.STATED_BALANCE.test(words)) return "notGift";
    return known.OWN_MONEY.test(words) ? "unclear" : undefined;
  };
  return choice.of("name").map(({ at }) => ({ column: at, meaningOf: meaningOfPayer }));
}

/** As "card" beside "ach_debit". In an account the same words are money going out. */
function holdsMethods(choice: Choice, column: Column): boolean {
  const words = wordsIn(column);
  const hasMinus = choice.of("amount")[0]?.values.some((text) => /[-−(]/.test(text));
  if (hasMinus || choice.has("spent") || words.some((it) => /credit(?! card)|deposit/.test(it)))
    return false;
  const isClear = words.some((it) => /card|cash|pay ?pal|sepa/.test(it) && !/debit/.test(it));
  const isNamed = /payment|pay type|source/.test(column.words) && !words.includes("debit");
  return (isClear || isNamed) && mostly(column, (text) => !!methodOf(wordsOf(text)));
}

export function meaningColumnsOf(choice: Choice): MeaningColumn[] {
  const free = choice.free().flatMap((column): MeaningColumn[] => {
    if (isAboutOther(column)) return [];
    const flag = asStatus(column) ?? asFlag(column);
    if (flag) return [flag];
    if (!["text", "flags", "nothing"].includes(column.holds)) return [];
    // Said of the way of paying, "debit" is a card.
    const isOfPaying = /method|tender|paid|payment (?!type|kind)/.test(column.words);
    if (!isOfPaying && holdsMethods(choice, column))
      return [{ column: column.at, meaningOf: methodMeaningOf }];
    const telling = isOfPaying ? undefined : (asDirection(column) ?? asType(column));
    if (telling) return [telling];
    const isProse = column.values.length > MOST_TYPES;
    const ofWeak =
      header.VAGUE.test(column.words) || header.STATUS.test(column.words) ? "unclear" : "odd";
    return isProse
      ? []
      : [
          {
            column: column.at,
            isLoose: ofWeak === "unclear",
            meaningOf: (text) => strongMeaningOf(text, ofWeak),
          },
        ];
  });
  const texts = [...choice.of("note"), ...choice.of("fund"), ...choice.of("check")];
  // A bank's "Description" may hold nothing but types.
  const asTypes = (column: Column): MeaningColumn | undefined =>
    column.words === "description" && wordsIn(column).every(meaningOf) ? asType(column) : undefined;
  // In a sheet that also keeps promises, a row with no day of payment may be only that.
  const keepsPromises = choice
    .free(among("pledged?|promised|due|invoiced"))
    .some(({ holds }) => holds === "dates");
  const paidOn = choice
    .of("date")
    .filter(({ words }) => keepsPromises && /paid|received/.test(words));
  return [
    ...free,
    ...paidOn.map(
      ({ at }): MeaningColumn => ({ column: at, ifEmpty: "unclear", meaningOf: () => undefined }),
    ),
    ...choice.of("method").map(({ at }) => ({ column: at, meaningOf: methodMeaningOf })),
    ...texts.map((text) => asTypes(text) ?? { column: text.at, meaningOf: noteMeaningOf }),
  ];
}
