import { type Bar, type Chart, present, type ReportSection } from "@kermis/core/book";
import type { ReactNode } from "react";
import { withQuery } from "../http.ts";
import { type Link, Links } from "../pages/layout.tsx";
import { EmptyBook, Frame, type PageProps } from "./frame.tsx";

function targetOf({ donorId, filter }: Bar): string | undefined {
  return donorId ? `/book/donors/${donorId}` : filter && withQuery("/book/donors", filter);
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
        <h2>{section?.title}</h2>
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
    </section>
  );
}

export const FIRST_ACTIONS: readonly Link[] = [
  ["/book/give", "Record a gift"],
  ["/book/add", "Add a donor"],
];

export function DashboardPage({ book, asked, outcome }: PageProps): ReactNode {
  if (book.isEmpty()) return <EmptyBook outcome={outcome} tab="/book" />;
  const summary = book.summary(asked.year ?? book.latestYear());
  const [allTime, ofYear] = present.report(summary);
  const yearLink = ({ year }: { year: number }): Link => [`/book?year=${year}#year`, `${year}`];
  const title = book.settings().organizationName || "Overview";
  return (
    <Frame title={title} tab="/book" outcome={outcome} actions={FIRST_ACTIONS}>
      <Section section={allTime} />
      <Section section={ofYear}>
        <nav id="year" className="tabs" aria-label="Years">
          <Links links={summary.years.map(yearLink)} current={yearLink(summary.year)[0]} />
        </nav>
      </Section>
    </Frame>
  );
}
