import { Refusal } from "../../base/refusal.ts";
import { counted } from "../../base/text.ts";
import { mailingAddress } from "../../values/address.ts";
import { longDate, today } from "../../values/date.ts";
import { formatMoney } from "../../values/money.ts";
import { donorLabel } from "../donors/find.ts";
import { NO_FUND } from "../funds/find.ts";
import { deductibleCents } from "../gifts/rules.ts";
import type { StatedGift, Statement, StatementRun } from "../reports/statements.ts";
import { claimsDeduction, deductibleQuestion, isAmerican, type Settings } from "../settings.ts";
import { boughtSomething, isMoney } from "./in-return.ts";
import { asText, linesHtml, PAGE_STYLE, type PrintedPage, pageHtml } from "./page.ts";
import { type Section, sectionsOf } from "./sections.ts";

/** Each donor starts a new printed page. The details are what to put right before posting. */
export interface Statements extends PrintedPage {}

// The address starts 54 mm down and 25 mm in, where the window of a #10 or a DL envelope shows it.
// A browser repeats a table's foot on every sheet, which is how each sheet names its donor.
const STYLE = `${PAGE_STYLE}
article + article { break-before: page; }
.sheets > * > tr > td { padding: 0; }
.sheets > tfoot td { padding-top: 3mm; color: #444; font-size: 8.5pt; }
.letterhead { min-height: 39mm; }
.letterhead header { margin: 0; }
.letterhead header p { font-size: 9.5pt; }
.window { min-height: 29mm; max-width: 95mm; margin-left: 5mm; line-height: 1.2; }
.whole { break-inside: avoid; }
h3 { margin: 3mm 0 1mm; font-size: 10.5pt; break-after: avoid; }
.lines th[scope="col"]:first-child { width: 32mm; }
.signer { margin: 8mm 0 0; }
@media screen { article { border-bottom: 1px dashed #888; } }
`;

const NOT_DEDUCTIBLE =
  "Gifts to us are not deductible as charitable contributions for federal income tax purposes.";

function letterhead({ organizationName, organizationAddress, taxId }: Settings): string {
  const address = mailingAddress(organizationAddress).replaceAll("\n", ", ");
  const lines = [address, taxId && `Tax id: ${taxId}`]
    .filter(Boolean)
    .map((line) => `<p>${asText(line)}</p>`);
  const name = asText(organizationName) || "Organization: ____________________";
  return `<div class="letterhead"><header><h1>${name}</h1>${lines.join("")}</header></div>`;
}

function remarksOn(gift: StatedGift, money: (cents: number) => string): string {
  const { fund, inKind, note, treatment, net, refunds, benefit, benefitNote } = gift;
  const paid = refunds.reduce((sum, { cents }) => sum + cents, net);
  const losses = refunds.map(({ cents, date, returned }) => {
    const how = returned ? "returned by the bank" : "refunded";
    return `${isMoney(gift) ? money(cents) : "Proceeds"} ${how}${date ? ` on ${longDate(date)}` : ""}`;
  });
  // Only the table of ordinary gifts has a column for the value.
  const worth = benefit > 0 && treatment !== "deductible" ? `, worth ${money(benefit)}` : "";
  return [
    treatment === "stock"
      ? `Stock: ${inKind ?? note ?? "not described"}`
      : inKind && `In kind: ${inKind}`,
    fund,
    losses.length > 0 && (isMoney(gift) ? [`${money(paid)} paid`, ...losses] : losses).join(", "),
    boughtSomething(gift) && `Received in return: ${benefitNote ?? "goods or services"}${worth}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A statement of one fund must not pass for all that the donor gave. */
function fundLimit({ fund }: StatementRun): string {
  if (fund === null) return "";
  return fund === NO_FUND ? ", undesignated gifts only" : `, ${fund} only`;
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
  return [
    ["Paid", paid],
    value,
    ...(claimsDeduction(settings) ? [["Deductible", left] as Figure] : []),
  ];
}

function sectionHtml(section: Section, run: StatementRun, label: string, closing: string): string {
  const money = (cents: number): string => formatMoney(cents, run.settings.currency);
  const figures = figuresFor(section, run.settings);
  const sumsOf = (gifts: readonly StatedGift[]): string[] =>
    figures.map(([, centsOf]) => {
      const amounts = gifts.map(centsOf).filter((cents) => cents !== undefined);
      if (amounts.includes(null)) return "not stated";
      return amounts.length > 0
        ? money((amounts as number[]).reduce((sum, cents) => sum + cents))
        : "";
    });
  return linesHtml({
    headers: ["Date", "Details", ...figures.map(([header]) => header)],
    figures: figures.length,
    rows: section.gifts.map((gift) => [
      `<time datetime="${gift.date}">${longDate(gift.date)}</time>`,
      asText(remarksOn(gift, money)),
      ...sumsOf([gift]),
    ]),
    total: figures.length > 0 ? [label, ...sumsOf(section.gifts)] : undefined,
    closing,
  });
}

function statementHtml({ addressee, address, gifts }: Statement, run: StatementRun): string {
  const { period, settings } = run;
  const paragraphs = (texts: readonly string[]): string =>
    texts.map((text) => `<p>${asText(text)}</p>`).join("");
  const isPlain = gifts.every(({ treatment }) => treatment === "deductible");
  const these = gifts.length > 1 ? "these gifts" : "this gift";
  const opening = [
    ...(settings.letterText || "Thank you for your support.").split(/\n{2,}/),
    `We received ${isPlain ? `${these} from you` : "the following"} ${period.phrase}.`,
    ...(isAmerican(settings) && !claimsDeduction(settings) ? [NOT_DEDUCTIBLE] : []),
  ];
  const ofYear = period.year ? ` for ${period.label}` : "";
  const heading = period.year
    ? `Statement${isPlain ? " of gifts" : ""}${ofYear}${asText(fundLimit(run))}`
    : "With our thanks";
  const signer = settings.signer && `<p class="signer">${asText(settings.signer)}</p>`;
  const sections = sectionsOf(gifts, settings).map((section, at, { length }) => {
    const label = (isPlain ? "Total" : section.total) + ofYear + asText(fundLimit(run));
    const closing = paragraphs(section.sentences) + (at === length - 1 ? signer : "");
    const html =
      (isPlain ? "" : `<h3>${section.heading}</h3>`) + sectionHtml(section, run, label, closing);
    // Or a heading could end one sheet, and its only row start the next.
    return section.gifts.length > 2 ? html : `<div class="whole">${html}</div>`;
  });
  return `<article><table class="sheets" role="presentation"><tbody><tr><td>
${letterhead(settings)}
<p class="window"><strong>${asText(addressee)}</strong>${address ? `<br>${asText(mailingAddress(address))}` : ""}</p>
<h2>${heading}</h2>
${paragraphs(opening)}
${sections.join("\n")}
</td></tr></tbody>
<tfoot><tr><td>${asText(addressee)} · ${period.label} · issued ${longDate(today())}</td></tr></tfoot></table></article>`;
}

/** As in "41 statements for 2025". */
export function describeRun({ statements, period, fund }: StatementRun): string {
  return `${counted(statements.length, "statement")} for ${period.label}${fund ? `, ${fund}` : ""}`;
}

export function printStatements(run: StatementRun): Statements {
  const { period, fund, donor, statements, warnings } = run;
  const question = deductibleQuestion(run.settings);
  if (question) {
    const action = 'Answer once: run "kermis donors settings"';
    throw new Refusal(question, "deductible", {
      action,
      option: "deductible",
      values: ["yes", "no"],
    });
  }
  const subject = [period.label, fund && `fund ${fund}`, donor && donorLabel(donor)].filter(
    Boolean,
  );
  const body = statements.map((statement) => statementHtml(statement, run)).join("\n");
  return {
    summary: `Made ${describeRun(run)}.`,
    details: warnings,
    html: pageHtml(`Statements of gifts for ${subject.join(", ")}`, STYLE, body),
    style: STYLE,
  };
}
