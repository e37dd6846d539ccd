import { present } from "@kermis/core/book";
import { describeScope, donorActions, donorFilter, lists } from "@kermis/core/internal/book";
import { BOOK, counted } from "@kermis/core/internal/words";
import type { ReactNode } from "react";
import type { Link } from "../../pages/layout.tsx";
import { EmptyBook, FIRST_ACTIONS, Frame } from "../frame.tsx";
import { Facts, Found, Pager, pagingOf } from "../parts.tsx";
import { idOf, type PageProps } from "../showing.tsx";
import { Filtered } from "./filters.tsx";
import { shortened } from "./gifts.tsx";
import { linksTo, RecordList } from "./list.tsx";

const DONORS = "/book/donors";
const PAIRS_A_PAGE = 20;

function FoundDonors({ book, asked }: PageProps): ReactNode {
  const query = donorFilter.queryOf(asked);
  const { items, count } = book.donors({ ...query, ...pagingOf(asked) });
  const period = describeScope(book, query);
  const lapsed = query.lapsedInPeriod && donorFilter.lapsedInPeriodLabel(book, query);
  // An export takes a period and a fund, and would not be this list under any other filter.
  const canExport = count > 0 && !query.search && !query.rating && !asked.lapsed;
  const exported: Link = ["/book/export/donors", "Export these"];
  return (
    <>
      <Found buttons={canExport ? [exported] : []}>
        {counted(count, "donor") +
          (lapsed ? `. ${lapsed}.` : period && `, with totals for ${period}`)}
      </Found>
      <RecordList list={lists.donors(book.settings().currency)} items={items} />
      <Pager path={DONORS} asked={asked} count={count} />
    </>
  );
}

export function DonorsPage(props: PageProps): ReactNode {
  const { book, asked, outcome, problem } = props;
  if (book.isEmpty()) return <EmptyBook outcome={outcome} tab={DONORS} />;
  const fields = donorFilter.fields(book, asked);
  const actions: Link[] = [...FIRST_ACTIONS, ["/book/duplicates", "Duplicates"]];
  return (
    <Frame title="Donors" tab={DONORS} {...{ actions, outcome, problem }}>
      <Filtered action={DONORS} {...{ fields, asked, problem }}>
        <FoundDonors {...props} />
      </Filtered>
    </Frame>
  );
}

export function DonorPage({ book, asked, outcome }: PageProps): ReactNode {
  const donor = book.donor(idOf(asked.id));
  const { currency } = book.settings();
  const { items, count } = book.gifts({ donorId: donor.id, sort: "date", ...pagingOf(asked) });
  return (
    <Frame title={donor.name} tab={DONORS} outcome={outcome} actions={linksTo(donorActions(donor))}>
      <div className="card">
        <Facts facts={present.donor(donor, currency)} />
      </div>
      <h2>Gifts</h2>
      <RecordList list={lists.gifts(currency, false)} items={items.map(shortened)} />
      <Pager path={`${DONORS}/${donor.id}`} asked={asked} count={count} />
    </Frame>
  );
}

export function DuplicatesPage({ book, path, asked, outcome }: PageProps): ReactNode {
  const { items, count } = book.duplicates(pagingOf(asked, PAIRS_A_PAGE));
  const actions: Link[] = [["/book/merge", "Merge two donors"]];
  return (
    <Frame title="Duplicates" tab={DONORS} outcome={outcome} actions={actions}>
      <p>{BOOK.duplicatesIntro}</p>
      <RecordList
        list={lists.duplicates(book.settings().currency, true)}
        items={items}
        back={path}
      />
      <Pager path="/book/duplicates" asked={asked} count={count} size={PAIRS_A_PAGE} />
    </Frame>
  );
}
