import { printable } from "../../base/text.ts";
import { longDate, today } from "../../donors/date.ts";
import { formatMoney } from "../../donors/money.ts";
import type { Settings } from "../settings.ts";

export interface Statement {
  readonly name: string;
  readonly address: string | null;
  readonly gifts: readonly { date: string; fund: string | null; net: number; refunded: number }[];
}

export const STYLE = `
@page { margin: 2cm; }
body { margin: 0; font: 11pt/1.45 Georgia, "Times New Roman", serif; color: #111; background: #fff; }
article { max-width: 17cm; margin: 0 auto; overflow-wrap: anywhere; }
article + article { break-before: page; }
h1 { margin: 0; font-size: 20pt; }
header { margin-bottom: 2em; padding-bottom: 0.6em; border-bottom: 2px solid; }
header p { margin: 0.2em 0 0; }
table { width: 100%; margin: 1.5em 0; border-collapse: collapse; }
tr { break-inside: avoid; }
th, td { padding: 0.25em 0.5em; border-bottom: 1px solid #bbb; text-align: left; }
th:last-child, td:last-child { text-align: right; white-space: nowrap; }
.total > * { border-top: 2px solid; border-bottom: 0; font-weight: bold; }
@media screen { article { padding: 2em 1em 3em; border-bottom: 1px dashed #888; } }
`;

/** Users' text as HTML that shows it, line breaks included. */
function asText(text: string): string {
  return text
    .split("\n")
    .map((line) => printable(line).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? ""))
    .join("<br>");
}

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};

function statementHtml(
  { name, address, gifts }: Statement,
  year: number,
  settings: Settings,
): string {
  const money = (cents: number): string => formatMoney(cents, settings.currency);
  const rows = gifts.map(({ date, fund, net, refunded }) => {
    const remarks = [
      fund ? asText(fund) : "",
      refunded ? `(after ${money(refunded)} refunded)` : "",
    ];
    const day = `<time datetime="${date}">${longDate(date)}</time>`;
    return `<tr><td>${day}</td><td>${remarks.join(" ").trim()}</td><td>${money(net)}</td></tr>`;
  });
  const total = gifts.reduce((sum, gift) => sum + gift.net, 0);
  return `<article>
<header>
<h1>${asText(settings.organizationName) || "Organization: ____________________"}</h1>
<p>Statement of gifts for ${year}, issued ${longDate(today())}</p>
</header>
<p><strong>${asText(name)}</strong>${address ? `<br>${asText(address)}` : ""}</p>
<p>Thank you for your support. We received these gifts from you in ${year}.</p>
<table>
<thead><tr><th scope="col">Date</th><th scope="col">Details</th><th scope="col">Amount</th></tr></thead>
<tbody>
${rows.join("\n")}
<tr class="total"><th scope="row" colspan="2">Total for ${year}</th><td>${money(total)}</td></tr>
</tbody>
</table>
<p>${asText(settings.statementText)}</p>
</article>`;
}

export function statementsHtml(
  statements: readonly Statement[],
  year: number,
  settings: Settings,
): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Statements of gifts for ${year}</title>
<style>${STYLE}</style>
</head>
<body><main>
${statements.map((statement) => statementHtml(statement, year, settings)).join("\n")}
</main></body>
</html>
`;
}
