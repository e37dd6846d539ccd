import type { FieldOption, Values } from "@kermis/core";
import {
  type Book,
  type BookForm,
  depositFields,
  depositForm,
  depositStanding,
  depositTable,
  joinWarning,
  type Outcome,
  openDeposit,
  waysToJoin,
} from "@kermis/core/book";
import { BOOK } from "@kermis/core/words";
import type { Router } from "express";
import type { ReactNode } from "react";
import { readForm, withQuery } from "../../http.ts";
import { Fields, ProblemSummary } from "../../pages/form.tsx";
import { type Link, Links } from "../../pages/layout.tsx";
import { Rows } from "../blocks.tsx";
import { Frame } from "../frame.tsx";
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
        <p>{BOOK.depositIntro}</p>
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
        <p>{BOOK.joinQuestion}</p>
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
  const { count } = book.gifts({ deposit: name, limit: 1 });
  const stored: Link[] = [
    [withQuery("/book/print/gifts", { deposit: name }), "Print the slip"],
    [withQuery("/book/print/letters", { deposit: name }), "Thank-you letters"],
    [withQuery("/book/edit-deposit", { name, depositId }), "Change the date, total or name"],
  ];
  const setup: Link = [
    withQuery(SETUP, { ...deposit, name: name === date ? "" : name }),
    "Change the date, fund or total",
  ];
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
      {count > 0 && (
        <Rows
          table={depositTable(book, name)}
          path={back}
          asked={asked}
          size={GIFTS_A_PAGE}
          returns
        />
      )}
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

export function addDeposit(router: Router, served: ServedBook): void {
  const pageAfter = ({ deposit, depositId }: Outcome, asked: Values): string =>
    loopOf({ ...asked, name: deposit, depositId: `${depositId}` });
  const receive = receiving(served, { formOf, pageAfter, Page: LoopPage, mayRepeat: true });
  router.get("/deposit", showing(served, SetupPage));
  router.get("/deposit/gifts", showing(served, DepositPage));
  router.post("/deposit/gifts", readForm, receive);
}
