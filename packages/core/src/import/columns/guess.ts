import { isDayNumber } from "../cells/dates.ts";
import * as header from "../vocabulary/headers.ts";
import { among, whole } from "../vocabulary/patterns.ts";
import { Choice } from "./choice.ts";
import { chooseCurrency } from "./currency.ts";
import { chooseContact, chooseEnvelope, chooseName, settleName } from "./donor.ts";
import { chooseMethod, chooseStatus, chooseTreatment } from "./meanings.ts";
import { chooseFee, chooseMoney } from "./money.ts";
import { areAlike, type Column, hasSeveralRows, holdsMoney, mostly } from "./profile.ts";
import type { Columns } from "./roles.ts";

function holdsDays(column: Column): boolean {
  return (
    column.holds === "dates" || (header.DATE.test(column.words) && mostly(column, isDayNumber))
  );
}

function withoutTime(text: string): string {
  return text.replace(/[T ]\d\d?:.*/, "");
}

function chooseDate(choice: Choice): void {
  const refunds = choice.free(among("refund(ed)?")).filter(({ holds, words }) => {
    return holds === "dates" || (holds === "nothing" && header.DATE.test(words));
  });
  choice.take("refundDate", refunds.slice(0, 1));
  if (choice.columns.date) return;
  const usual = choice.usual("date", ({ holds }) => holds !== "flags");
  const dates = choice.free(/^/, header.NOT_A_GIFT_DATE).filter(holdsDays);
  const named = dates.filter(({ words }) => header.DATE.test(words));
  // "Day" can hold Monday, beside a column of dates.
  const isOutdone = dates.length > 0 && usual.every(({ words }) => words !== "date");
  const groups = [
    usual.filter(holdsDays),
    isOutdone ? [] : usual,
    named.filter(({ words }) => header.OF_THE_GIFT.test(words)),
    named,
  ];
  const likely = groups.find((group) => group.length > 0) ?? [];
  const [only, rival] = dates;
  if (likely.length > 0 && areAlike(likely, withoutTime)) choice.take("date", likely.slice(0, 1));
  else if (likely.length > 0) choice.askWhich("date", likely);
  else if (only && !rival && hasSeveralRows(only)) choice.takeByValues("date", only);
  else if (only) choice.askWhich("date", dates);
}

function chooseDetails(choice: Choice): void {
  const texts = (words: RegExp): Column[] =>
    choice.free(words, among("id|code|type")).filter(({ holds }) => holds === "text");
  const mayBeText = (column: Column): boolean => column.holds !== "flags" && !holdsMoney(column);
  const funds = texts(among("fund|designation|designated|^(what )?for$|campaign (title|name)"));
  if (!choice.has("fundAmounts")) {
    choice.take("fund", choice.usual("fund", mayBeText), funds.slice(0, 1));
  }
  choice.take("note", choice.usual("note"), texts(among("notes?|memo|comments?")).slice(0, 1));
  choice.take("id", choice.usual("id"));
  const checks = choice.free(
    whole("(check|cheque|chk|chq|ck)(( or)? (slip|ref|reference))?( ?(no|nr|num|number))?"),
  );
  const amounts = choice.of("amount")[0]?.cells ?? [];
  const isNumbers = (column: Column): boolean =>
    mayBeText(column) && !column.cells.some((cell, row) => cell !== "" && cell === amounts[row]);
  const isSplit = choice.free(whole("cash")).some(({ holds }) => holds === "numbers");
  const numbered = checks.filter(({ words }) => words.includes(" "));
  choice.take("check", numbered, isSplit ? [] : checks.filter(isNumbers));
  choice.take("time", choice.free(whole("time utc")));
}

/** Finds a plain sheet's roles from its headers and its values together. */
export function guessColumns(columns: readonly Column[], chosen: Columns): Choice {
  const choice = new Choice(columns, chosen);
  chooseEnvelope(choice);
  chooseMoney(choice);
  chooseFee(choice);
  chooseName(choice);
  chooseDate(choice);
  chooseCurrency(choice);
  chooseContact(choice);
  chooseDetails(choice);
  chooseTreatment(choice);
  chooseMethod(choice);
  chooseStatus(choice);
  settleName(choice);
  return choice;
}
