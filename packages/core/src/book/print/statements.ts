import { counted } from "../../base/text.ts";
import { mailingAddress } from "../../donors/address.ts";
import { longDate, today } from "../../donors/date.ts";
import { formatMoney } from "../../donors/money.ts";
import { donorLabel } from "../donors/find.ts";
import { NO_FUND } from "../funds/find.ts";
import { deductibleCents } from "../gifts/rules.ts";
import type { StatedGift, Statement, StatementRun } from "../reports/statements.ts";
import type { Settings } from "../settings.ts";
import { boughtSomething, sentencesOn } from "./in-return.ts";
import { asText, linesHtml, PAGE_STYLE, type PrintedPage, pageHtml } from "./page.ts";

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
.closing { break-inside: avoid; }
.signer { margin: 8mm 0 0; }
@media screen { article { border-bottom: 1px dashed #888; } }
`;

function letterhead({ organizationName, organizationAddress, taxId }: Settings): string {
  const address = mailingAddress(organizationAddress).replaceAll("\n", ", ");
  const lines = [address, taxId && `Tax id: ${taxId}`]
    .filter(Boolean)
    .map((line) => `<p>${asText(line)}</p>`);
  const name = asText(organizationName) || "Organization: ____________________";
  return `<div class="letterhead"><header><h1>${name}</h1>${lines.join("")}</header></div>`;
}

function remarksOn(gift: StatedGift, money: (cents: number) => string): string {
  const { fund, inKind, net, refunded, benefitNote } = gift;
  return [
    inKind && `In kind: ${inKind}`,
    fund,
    refunded > 0 && `${money(net + refunded)} paid, ${money(refunded)} refunded`,
    boughtSomething(gift) && `Received in return: ${benefitNote ?? "goods or services"}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A statement of one fund must not pass for all that the donor gave. */
function fundLimit({ fund }: StatementRun): string {
  if (fund === null) return "";
  return fund === NO_FUND ? ", undesignated gifts only" : `, ${fund} only`;
}

function giftsHtml(gifts: readonly StatedGift[], run: StatementRun): string {
  const { period, settings } = run;
  const money = (cents: number): string => formatMoney(cents, settings.currency);
  const columns: [header: string, centsOf: (gift: StatedGift) => number | null][] = [];
  const isUnvalued = (gift: StatedGift): boolean => boughtSomething(gift) && gift.benefit === 0;
  if (gifts.some(boughtSomething)) {
    columns.push(
      ["Paid", ({ net }) => net],
      ["Value received", (gift) => (isUnvalued(gift) ? null : gift.benefit)],
      ["Deductible", (gift) => (isUnvalued(gift) ? null : deductibleCents(gift.net, gift.benefit))],
    );
  } else if (gifts.some(({ inKind }) => !inKind)) columns.push(["Amount", ({ net }) => net]);

  const sumOf = (amounts: (number | null)[]): string =>
    amounts.includes(null)
      ? "not stated"
      : money((amounts as number[]).reduce((sum, cents) => sum + cents));
  const rows = gifts.map((gift) => [
    `<time datetime="${gift.date}">${longDate(gift.date)}</time>`,
    asText(remarksOn(gift, money)),
    ...columns.map(([, centsOf]) => (gift.inKind ? "" : sumOf([centsOf(gift)]))),
  ]);
  const label = (period.year ? `Total for ${period.label}` : "Total") + asText(fundLimit(run));
  return linesHtml({
    headers: ["Date", "Details", ...columns.map(([header]) => header)],
    figures: columns.length,
    rows,
    total:
      columns.length > 0
        ? [label, ...columns.map(([, centsOf]) => sumOf(gifts.map(centsOf)))]
        : undefined,
  });
}

function statementHtml({ name, address, gifts }: Statement, run: StatementRun): string {
  const { period, settings } = run;
  const paragraphs = (texts: readonly string[]): string =>
    texts.map((text) => `<p>${asText(text)}</p>`).join("");
  const these = gifts.length > 1 ? "these gifts" : "this gift";
  const opening = [
    ...(settings.letterText || "Thank you for your support.").split(/\n{2,}/),
    `We received ${these} from you ${period.phrase}.`,
  ];
  const heading = period.year ? `Statement of gifts for ${period.label}` : "With our thanks";
  const signer = settings.signer && `<p class="signer">${asText(settings.signer)}</p>`;
  return `<article><table class="sheets" role="presentation"><tbody><tr><td>
${letterhead(settings)}
<p class="window"><strong>${asText(name)}</strong>${address ? `<br>${asText(mailingAddress(address))}` : ""}</p>
<h2>${heading}${period.year ? asText(fundLimit(run)) : ""}</h2>
${paragraphs(opening)}
${giftsHtml(gifts, run)}
<div class="closing">${paragraphs(sentencesOn(gifts, settings))}${signer}</div>
</td></tr></tbody>
<tfoot><tr><td>${asText(name)} · ${period.label} · issued ${longDate(today())}</td></tr></tfoot></table></article>`;
}

/** As in "41 statements for 2025". */
export function describeRun({ statements, period, fund }: StatementRun): string {
  return `${counted(statements.length, "statement")} for ${period.label}${fund ? `, ${fund}` : ""}`;
}

export function printStatements(run: StatementRun): Statements {
  const { period, fund, donor, statements, warnings } = run;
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
