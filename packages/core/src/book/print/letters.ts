import { counted } from "../../base/text.ts";
import { longDate, today } from "../../values/date.ts";
import { formatMoney } from "../../values/money.ts";
import type { StatedGift } from "../gifts/stated.ts";
import type { LetterRun, Statement } from "../reports/statements.ts";
import type { Settings } from "../settings.ts";
import { remarksOn } from "./gift-table.ts";
import { isMoney } from "./in-return.ts";
import { pageHtml } from "./page.ts";
import { sectionsOf } from "./sections.ts";
import { flowOf, paragraph, SHEET_STYLE, sheetsHtml, signature, together } from "./sheets.ts";
import { onDeducting, type Statements } from "./statements.ts";

/** As in "We received $50.00 on March 3, 2026, for Roof, in memory of Jo Day." */
function sentenceOn(gift: StatedGift, currency: string): string {
  const { net, date, fund, tribute, treatment } = gift;
  const other = treatment === "stock" ? "a gift of stock" : "a gift in kind";
  const what = isMoney(gift) ? formatMoney(net, currency) : other;
  const honor = tribute
    ?.replace(/\.$/, "")
    .replace(/^(in|for)\b|^/i, (word) => word.toLowerCase() || "as a tribute: ");
  const parts = [
    `We received ${what}${date ? ` on ${longDate(date)}` : ""}`,
    fund && `for ${fund}`,
    honor,
  ];
  return `${[parts.filter(Boolean).join(", "), ...remarksOn(gift, currency, false)].join(". ")}.`;
}

function letterHtml(letter: Statement, settings: Settings): string {
  const sections = sectionsOf(letter.gifts, settings);
  const texts = [
    longDate(today()),
    `Dear ${letter.addressee},`,
    ...(settings.thanksText || "Thank you for your kindness. It means a great deal to us.").split(
      /\n{2,}/,
    ),
    // Each sentence on goods and services follows the gifts that it is about.
    ...sections.flatMap(({ gifts, sentences }) => [
      ...gifts.map((gift) => sentenceOn(gift, settings.currency)),
      ...sentences.map((text) => text.replace(" in this table", " just named")),
    ]),
    ...onDeducting(settings),
  ];
  const pieces = [
    ...texts.map((text) => paragraph(text)),
    together([paragraph("With thanks,"), ...signature(settings)]),
  ];
  return sheetsHtml(settings, letter, [flowOf(pieces)], "Please keep this letter for your records");
}

export function printLetters({ subject, settings, letters, warnings }: LetterRun): Statements {
  const body = letters.map((letter) => letterHtml(letter, settings)).join("\n");
  return {
    summary: `Made ${counted(letters.length, "thank-you letter")} for ${subject}.`,
    details: warnings,
    count: letters.length,
    html: pageHtml(`Thank-you letters for ${subject}`, SHEET_STYLE, body),
    style: SHEET_STYLE,
  };
}
