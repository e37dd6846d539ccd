import { Refusal } from "../../base/refusal.ts";
import { counted, listed } from "../../base/text.ts";
import { longDate, today } from "../../values/date.ts";
import { formatMoney } from "../../values/money.ts";
import { closedOn } from "../closing/close.ts";
import { donorLabel } from "../donors/find.ts";
import { NO_FUND } from "../funds/find.ts";
import type { Statement, StatementRun } from "../reports/statements.ts";
import { claimsDeduction, deductibleQuestion, isAmerican, type Settings } from "../settings.ts";
import { giftTable } from "./gift-table.ts";
import { type PrintedPage, pageHtml } from "./page.ts";
import { sectionsOf } from "./sections.ts";
import { flowOf, paragraph, SHEET_STYLE, sheetsHtml, signature, together } from "./sheets.ts";

/** Each donor starts a new printed page. The details are what to put right before posting. */
export interface Statements extends PrintedPage {
  readonly count: number;
}

/** What a dollar book says where gifts to it are not deductible. It refuses until it has been told. */
export function onDeducting(settings: Settings): string[] {
  const question = deductibleQuestion(settings);
  if (question) {
    const action = 'Answer once: run "kermis donors settings"';
    throw new Refusal(question, "deductible", {
      action,
      option: "deductible",
      values: ["yes", "no"],
    });
  }
  return isAmerican(settings) && !claimsDeduction(settings)
    ? [
        "Gifts to us are not deductible as charitable contributions for federal income tax purposes.",
      ]
    : [];
}

/** A statement of one fund must not pass for all that the donor gave. */
function fundLimit({ fund }: StatementRun): string {
  if (fund === null) return "";
  return fund === NO_FUND ? ", undesignated gifts only" : `, ${fund} only`;
}

function whatItReplaces(
  { replaces = [], name }: Statement,
  { closing, settings }: StatementRun,
): string[] {
  if (!closing) return [];
  const asOf = `as of ${closedOn(closing)}`;
  if (replaces.length === 0)
    return [`Our records ${asOf} had no gift of yours for this period. This corrects them.`];
  const each = replaces.map(
    (old) =>
      `${formatMoney(old.cents, settings.currency)} from ${old.name === name ? "you" : old.name}`,
  );
  const which = replaces.length > 1 ? "statements" : "statement";
  return [`This replaces the ${which} ${asOf}, when our records had ${listed(each, "and")}.`];
}

function statementHtml(statement: Statement, run: StatementRun): string {
  const [{ gifts, pledges }, { period, settings, closing }] = [statement, run];
  const isPlain = gifts.every(({ treatment }) => treatment === "deductible");
  const these = gifts.length > 1 ? "these gifts" : "this gift";
  const ofYear = (period.year ? ` for ${period.label}` : "") + fundLimit(run);
  const words = [
    ...whatItReplaces(statement, run),
    ...(gifts.length === 0
      ? [
          `We now have no gift from you on record ${period.phrase}. Please do not use the earlier statement.`,
        ]
      : [
          ...(settings.letterText || "Thank you for your support.").split(/\n{2,}/),
          `We received ${isPlain ? `${these} from you` : "the following"} ${period.phrase}.`,
          ...onDeducting(settings),
        ]),
  ];
  const title = `${closing ? "Corrected statement" : "Statement"}${isPlain ? " of gifts" : ""}${ofYear}`;
  const ending = [
    ...pledges.map((text) => paragraph(`Your pledge ${text}.`)),
    ...signature(settings),
  ];
  const tables = sectionsOf(gifts, settings).flatMap((section, at, { length }) =>
    giftTable(section, settings, {
      heading: together(isPlain ? [] : [paragraph(section.heading, "h3")]),
      label: (isPlain ? "Total" : section.total) + ofYear,
      closing: [
        ...section.sentences.map((text) => paragraph(text)),
        ...(at === length - 1 ? ending : []),
      ],
    }),
  );
  const pieces = [
    paragraph(title, "h2"),
    ...words.map((text) => paragraph(text)),
    ...(tables[0] ? [] : ending),
  ];
  return sheetsHtml(
    settings,
    statement,
    [flowOf(pieces), ...tables],
    `${period.label} · issued ${longDate(today())}`,
  );
}

/** As in "41 statements for 2025". */
export function describeRun({ statements, period, fund, closing }: StatementRun): string {
  const what = counted(statements.length, closing ? "corrected statement" : "statement");
  return `${what} for ${period.label}${fund ? `, ${fund}` : ""}`;
}

export function printStatements(run: StatementRun): Statements {
  const { period, fund, donor, statements, warnings, closing } = run;
  onDeducting(run.settings);
  const subject = [period.label, fund && `fund ${fund}`, donor && donorLabel(donor)].filter(
    Boolean,
  );
  const body = statements.map((statement) => statementHtml(statement, run)).join("\n");
  const title = `${closing ? "Corrected statements" : "Statements"} of gifts for ${subject.join(", ")}`;
  const next = closing && body ? ["Once they are posted, close the period again."] : [];
  return {
    summary: `Made ${describeRun(run)}.`,
    details: [...warnings, ...next],
    count: statements.length,
    html: pageHtml(title, SHEET_STYLE, body),
    style: SHEET_STYLE,
  };
}
