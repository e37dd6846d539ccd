import { type Bar, type Chart, present, type ReportSection } from "@kermis/core/book";
import { scopeFields, scopeOf } from "@kermis/core/internal/book";
import type { ReactNode } from "react";
import { withQuery } from "../http.ts";
import type { Link } from "../pages/layout.tsx";
import { EmptyBook, FIRST_ACTIONS, Frame } from "./frame.tsx";
import { Filtered } from "./lists/filters.tsx";
import { FilterButton, Records } from "./parts.tsx";
import type { PageProps } from "./showing.tsx";

function targetOf({ donorId, filter, gifts, allFunds }: Bar): string | undefined {
  if (donorId) return `/book/donors/${donorId}`;
  if (allFunds) return "/book/funds";
  if (gifts) return withQuery("/book/gifts", { ...gifts });
  return filter && withQuery("/book/donors", { ...filter });
}

/** A table of figures first, with a drawn bar beside each. */
function BarChart({ chart: { title, bars } }: { chart: Chart }): ReactNode {
  return (
    <div className="card">
      <table className="chart">
        <caption>{title}</caption>
        <tbody>
          {bars.map((bar) => {
            const href = targetOf(bar);
            return (
              <tr key={href ?? bar.label}>
                <th scope="row">{href ? <a href={href}>{bar.label}</a> : bar.label}</th>
                <td>
                  <svg aria-hidden="true">
                    <rect width={`${Math.ceil(bar.share * 100)}%`} height="100%" rx="3" />
                  </svg>
                </td>
                <td className="figure">{bar.figure}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function Section({
  section,
  children,
}: {
  section?: ReportSection;
  children?: ReactNode;
}): ReactNode {
  return (
    <section>
      <div className="heading">
        <h2 className="found">{section?.title}</h2>
        {children}
      </div>
      <dl className="tickets">
        {section?.facts.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div className="charts">
        {section?.charts.map((chart) => (
          <BarChart key={chart.title} chart={chart} />
        ))}
      </div>
      {section?.platforms && <Records table={section.platforms} />}
    </section>
  );
}

export function DashboardPage({ book, asked, outcome, problem }: PageProps): ReactNode {
  if (book.isEmpty()) return <EmptyBook outcome={outcome} tab="/book" />;
  const fields = scopeFields(book);
  const usual = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  const scope = scopeOf(problem ? usual : { ...usual, ...asked });
  const [allTime, period] = present.report(book.summary(scope));
  const title = book.settings().organizationName || "Overview";
  const actions: Link[] = [...FIRST_ACTIONS, ["/book/deposit", "Enter a deposit"]];
  return (
    <Frame title={title} tab="/book" {...{ actions, outcome, problem }}>
      <Section section={allTime} />
      <div id="period">
        <Filtered action="/book#period" {...{ fields, asked, problem }}>
          <Section section={period}>
            <p className="in-line">
              <FilterButton action="/book/print/report">Print a report for the board</FilterButton>
              <FilterButton action="/book/print/report" name="names">
                The same with donors' names
              </FilterButton>
            </p>
          </Section>
        </Filtered>
      </div>
    </Frame>
  );
}
