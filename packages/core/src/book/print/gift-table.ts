import { groupedBy } from "../../base/groups.ts";
import { longDate } from "../../values/date.ts";
import { formatMoney } from "../../values/money.ts";
import { folded } from "../../values/name.ts";
import { deductibleCents } from "../gifts/rules.ts";
import { paidCents, type StatedGift } from "../gifts/stated.ts";
import { claimsDeduction, isAmerican, type Settings } from "../settings.ts";
import { boughtSomething, isMoney } from "./in-return.ts";
import { asText, linesHtml } from "./page.ts";
import type { Section } from "./sections.ts";
import { type Flow, flowOf, linesIn, type Piece, paragraph, together } from "./sheets.ts";

// One kind of money on a statement, as a table.

/** With more plain gifts than this, they are listed in three columns. */
const MOST_AT_LENGTH = 12;
const LONGEST_IN_LIST = 14;
const LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ";

/** All that is said of a gift but its date, its fund and its amount. */
export function remarksOn(gift: StatedGift, currency: string, hasValueColumn: boolean): string[] {
  const { inKind, note, treatment, refunds, benefit, benefitNote, check } = gift;
  const money = (cents: number): string => formatMoney(cents, currency);
  const losses = refunds.map(({ cents, date, returned }) => {
    const how = returned ? "returned by the bank" : "refunded";
    return `${isMoney(gift) ? money(cents) : "Proceeds"} ${how}${date ? ` on ${longDate(date)}` : ""}`;
  });
  const worth = benefit > 0 && !hasValueColumn ? `, worth ${money(benefit)}` : "";
  return [
    treatment === "stock"
      ? `Stock: ${inKind ?? note ?? "not described"}`
      : inKind && `In kind: ${inKind}`,
    check && `Check ${check}`,
    losses.length > 0 &&
      (isMoney(gift) ? [`${money(paidCents(gift))} paid`, ...losses] : losses).join(", "),
    boughtSomething(gift) && `Received in return: ${benefitNote ?? "goods or services"}${worth}`,
  ].filter((text) => typeof text === "string");
}

/** Null for a figure that is not known, and undefined for one that the gift does not have. */
type Figure = [header: string, centsOf: (gift: StatedGift) => number | null | undefined];

function figuresFor({ treatment, gifts }: Section, settings: Settings): Figure[] {
  const paid = (gift: StatedGift): number | undefined => (isMoney(gift) ? gift.net : undefined);
  const hasMoney = gifts.some(isMoney);
  if (treatment !== "deductible" || !gifts.some(boughtSomething))
    return hasMoney ? [["Amount", paid]] : [];
  const received = (gift: StatedGift): number | null | undefined => {
    if (boughtSomething(gift)) return gift.benefit || null;
    return isMoney(gift) ? 0 : undefined;
  };
  const left = (gift: StatedGift): number | null | undefined => {
    if (!isMoney(gift)) return undefined;
    return received(gift) === null ? null : deductibleCents(gift.net, gift.benefit);
  };
  const value: Figure = ["Value received", received];
  if (!hasMoney) return [value];
  if (!isAmerican(settings)) return [["Paid", paid], value, ["Given", left]];
  return claimsDeduction(settings)
    ? [["Paid", paid], value, ["Deductible", left]]
    : [["Paid", paid], value];
}

function briefList(gifts: readonly StatedGift[], currency: string, heading: Piece): Flow {
  const isOneYear = new Set(gifts.map(({ date }) => date?.slice(0, 4))).size === 1;
  // A long name would take a second line at each gift, so a letter stands for it.
  const long = [...new Set(gifts.map(({ fund }) => fund ?? ""))]
    .filter((fund) => fund.length > LONGEST_IN_LIST)
    .slice(0, LETTERS.length);
  const shortOf = (fund: string): string =>
    long.includes(fund) ? `Fund ${LETTERS[long.indexOf(fund)]}` : fund;
  const legend = long.map((fund) => `${shortOf(fund)} is ${fund}.`).join(" ");
  const top = together([heading, ...(legend ? [paragraph(legend)] : [])]);
  const pieces = gifts.map(({ date, fund, check, net }) => {
    const day = longDate(date ?? "").replace(
      /^(...)\S*( \d+),( \d+)/,
      isOneYear ? "$1$2" : "$1$2,$3",
    );
    const [text, amount] = [
      [shortOf(fund ?? ""), check && `#${check}`].filter(Boolean).join(" "),
      formatMoney(net, currency),
    ];
    return {
      html: `<li><time datetime="${date}">${day}</time> <span>${asText(text)}</span> <b>${amount}</b></li>`,
      height: (linesIn(text, Math.max(4, 37 - day.length - amount.length)) * 3.45) / 3,
    };
  });
  return {
    heights: pieces.map(({ height }) => height),
    above: top.height + 6,
    draw: (start, end) =>
      `${top.html}<ul class="brief">${together(pieces.slice(start, end)).html}</ul>`,
  };
}

function byFund(gifts: readonly StatedGift[], currency: string): Piece[] {
  const funds = [...groupedBy(gifts.filter(isMoney), ({ fund }) => folded(fund ?? "")).values()];
  const totals = funds.map((some) => {
    const cents = some.reduce((sum, { net }) => sum + net, 0);
    return `${some[0]?.fund ?? "Undesignated"} ${formatMoney(cents, currency)}`;
  });
  return funds.length > 1 ? [paragraph(`By fund: ${totals.join(" · ")}`)] : [];
}

interface TableLine {
  readonly cells: readonly string[];
  readonly height: number;
}

interface Around {
  readonly heading: Piece;
  /** For the row of totals. */
  readonly label: string;
  /** It stays on one sheet with the last row. */
  readonly closing: readonly Piece[];
}

export function giftTable(
  section: Section,
  settings: Settings,
  { heading, label, closing }: Around,
): Flow[] {
  const { currency } = settings;
  const figures = figuresFor(section, settings);
  const sumsOf = (gifts: readonly StatedGift[]): string[] =>
    figures.map(([, centsOf]) => {
      const amounts = gifts.map(centsOf).filter((cents) => cents !== undefined);
      if (amounts.includes(null)) return "not stated";
      const sum = (amounts as number[]).reduce((all, cents) => all + cents, 0);
      return amounts.length > 0 ? formatMoney(sum, currency) : "";
    });
  const row = (day: string, text: string, gifts: readonly StatedGift[]): TableLine => ({
    cells: [day, asText(text), ...sumsOf(gifts)],
    height: linesIn(text, figures.length > 1 ? 44 : 70) * 4.1 + 1,
  });

  const plain = section.gifts.filter((it) => isMoney(it) && !boughtSomething(it) && !it.refunds[0]);
  const brief = new Set(plain.length > MOST_AT_LENGTH ? plain : []);
  const rows = section.gifts
    .filter((gift) => !brief.has(gift))
    .map((gift) => {
      const remarks = remarksOn(gift, currency, section.treatment === "deductible");
      const texts = isMoney(gift)
        ? [gift.fund, ...remarks]
        : remarks.toSpliced(1, 0, gift.fund ?? "");
      return row(
        `<time datetime="${gift.date}">${longDate(gift.date ?? "")}</time>`,
        texts.filter(Boolean).join(" · "),
        [gift],
      );
    });
  const top = together(brief.size > 0 ? [] : [heading]);
  const end = together([...byFund(section.gifts, currency), ...closing]);
  const list = brief.size > 0 ? [briefList(plain, currency, heading)] : [];
  if (rows.length === 0)
    return [...list, flowOf([together([paragraph(`${label}: ${sumsOf(plain)}`, "h3"), end])])];
  if (brief.size > 0) rows.unshift(row("As listed above", `${brief.size} in all`, plain));
  function draw(start: number, stop: number): string {
    const isLast = stop === rows.length;
    const lines = linesHtml({
      headers: ["Date", "Details", ...figures.map(([header]) => header)],
      figures: figures.length,
      rows: rows.slice(start, stop).map(({ cells }) => cells),
      total: isLast && figures.length > 0 ? [asText(label), ...sumsOf(section.gifts)] : undefined,
    });
    return top.html + lines + (isLast ? end.html : "");
  }
  const table = {
    heights: rows.map(({ height }) => height),
    above: top.height + 8,
    below: end.height + 1.5 + 4.1 * linesIn(label, 56),
    draw,
  };
  return [...list, table];
}
