import type { FieldOption, Values } from "@kermis/core";
import type { Book, BookForm, Outcome } from "@kermis/core/book";
import {
  BOOKKEEPING,
  depositFields,
  depositForm,
  depositStanding,
  depositsInAll,
  joinWarning,
  lists,
  openDeposit,
  periodFields,
  scopeOf,
  waysToJoin,
} from "@kermis/core/internal/book";
import type { Router } from "express";
import type { ReactNode } from "react";
import { readForm, withQuery } from "../../http.ts";
import { Fields, ProblemSummary } from "../../pages/form.tsx";
import { type Link, Links } from "../../pages/layout.tsx";
import { Frame } from "../frame.tsx";
import { Filtered } from "../lists/filters.tsx";
import { RecordList } from "../lists/list.tsx";
import { Found, Pager, pagingOf } from "../parts.tsx";
import type { ServedBook } from "../served-book.ts";
import { type PageProps, showing } from "../showing.tsx";
import { receiving } from "./changes.tsx";
import { ChangeForm, type FormProps } from "./form-page.tsx";
import { Suggestions } from "./suggestions.tsx";

// Until its first gift is saved, a deposit lives in the address.

const SETUP = "/book/deposit";
const LOOP = "/book/deposit/gifts";
const LIST = "/book/deposits";
const GIFTS_A_PAGE = 200;

function formOf(book: Book, asked: Values): BookForm {
  return depositForm(book, openDeposit(book, asked));
}

function loopOf({ name, date, fund, expect, depositId }: Values): string {
  return withQuery(LOOP, { name, date, fund, expect, depositId });
}

function SetupPage({ book, asked, problem }: PageProps): ReactNode {
  const fields = depositFields();
  const actions: Link[] = [[LIST, "Earlier deposits"]];
  return (
    <Frame title="Enter a deposit" tab={LIST} {...{ actions, problem }}>
      <ProblemSummary problem={problem} fields={fields} />
      <form className="card narrow" action={LOOP}>
        <p>{BOOKKEEPING.depositIntro}</p>
        <Fields fields={fields} values={asked} problem={problem} />
        <Suggestions book={book} fields={fields} />
        <button type="submit">Start</button>
      </form>
    </Frame>
  );
}

function JoinPage({
  asked,
  answers,
}: {
  asked: Values;
  answers: readonly FieldOption[];
}): ReactNode {
  const links = answers.map(({ value: name, label }): Link => [loopOf({ ...asked, name }), label]);
  return (
    <Frame title="Enter a deposit" tab={LIST}>
      <div className="card">
        <p>{BOOKKEEPING.joinQuestion}</p>
        <div className="actions">
          <Links links={links} />
        </div>
      </div>
    </Frame>
  );
}

function LoopPage(props: FormProps): ReactNode {
  const { book, asked, form, outcome, problem } = props;
  const deposit = openDeposit(book, asked);
  const { name, date, depositId } = deposit;
  const warning = joinWarning(book, asked);
  const back = loopOf(deposit);
  const { line, isBalanced } = depositStanding(book, deposit);
  const { items, count } = book.gifts({ deposit: name, ...pagingOf(asked, GIFTS_A_PAGE) });
  const stored: Link[] = [
    [withQuery("/book/print/gifts", { deposit: name }), "Print the slip"],
    [withQuery("/book/edit-deposit", { name, depositId }), "Change the date, total or name"],
  ];
  const setup: Link = [
    withQuery(SETUP, { ...deposit, name: name === date ? "" : name }),
    "Change the date, fund or total",
  ];
  const list = lists.deposit(book.settings().currency);
  const title = name === date ? form.title : `${form.title} (dated ${date})`;
  return (
    <Frame
      title={title}
      tab={LIST}
      loop={back}
      actions={count > 0 ? stored : [setup]}
      {...{ outcome, problem }}
    >
      {warning && <p className="notice caution">{warning}</p>}
      <h2 className={isBalanced ? "balanced" : undefined}>{line}</h2>
      <ChangeForm {...props} path={back} className="card filters entry" focus="donor" />
      <p className="quiet">
        Type the first letters of a name or an envelope's number, and Tab takes the one that is lit.
        Enter saves the gift.
      </p>
      {count > 0 && <RecordList list={list} items={items} back={back} />}
      <Pager path={back} asked={asked} count={count} size={GIFTS_A_PAGE} />
    </Frame>
  );
}

function DepositPage(props: PageProps): ReactNode {
  const { book, asked, problem } = props;
  if (problem) return <SetupPage {...props} />;
  const answers = waysToJoin(book, asked);
  if (answers.length > 0) return <JoinPage asked={asked} answers={answers} />;
  return <LoopPage {...props} form={formOf(book, asked)} />;
}

function FoundDeposits({ book, asked }: PageProps): ReactNode {
  const { items } = book.deposits(scopeOf({ year: `${book.latestYear()}`, ...asked }));
  const { currency } = book.settings();
  return (
    <>
      <Found>{depositsInAll(items, currency)}</Found>
      <RecordList list={lists.deposits(currency)} items={items} />
    </>
  );
}

function DepositsPage(props: PageProps): ReactNode {
  const { book, asked, outcome, problem } = props;
  const actions: Link[] = [[SETUP, "Enter a deposit"]];
  return (
    <Frame title="Deposits" tab={LIST} {...{ actions, outcome, problem }}>
      <p>{BOOKKEEPING.depositsIntro}</p>
      <Filtered action={LIST} fields={periodFields(book)} {...{ asked, problem }}>
        <FoundDeposits {...props} />
      </Filtered>
    </Frame>
  );
}

export function addDeposit(router: Router, served: ServedBook): void {
  const pageAfter = ({ deposit, depositId }: Outcome, asked: Values): string =>
    loopOf({ ...asked, name: deposit, depositId: `${depositId}` });
  const receive = receiving(served, { formOf, pageAfter, Page: LoopPage, mayRepeat: true });
  router.get("/deposits", showing(served, DepositsPage));
  router.get("/deposit", showing(served, SetupPage));
  router.get("/deposit/gifts", showing(served, DepositPage));
  router.post("/deposit/gifts", readForm, receive);
}
