import type { Values } from "@kermis/core";
import type { Book, BookForm } from "@kermis/core/book";
import {
  BOOKKEEPING,
  type Deposit,
  depositFields,
  depositForm,
  depositStanding,
  giftFilter,
  lists,
  readDeposit,
} from "@kermis/core/internal/book";
import type { Router } from "express";
import type { ReactNode } from "react";
import { readForm, withQuery } from "../../http.ts";
import { Fields, ProblemSummary } from "../../pages/form.tsx";
import type { Link } from "../../pages/layout.tsx";
import { Frame } from "../frame.tsx";
import { RecordList } from "../lists/list.tsx";
import { Found } from "../parts.tsx";
import type { ServedBook } from "../served-book.ts";
import { type PageProps, showing } from "../showing.tsx";
import { receiving } from "./changes.tsx";
import { ChangeForm, type FormProps } from "./form-page.tsx";
import { Suggestions } from "./suggestions.tsx";

// A deposit's date, fund and expected total live in the address, and its gifts in the book.

const SETUP = "/book/deposit";
const LOOP = "/book/deposit/gifts";
const MOST_EARLIER = 6;
const CHANGE_INTRO =
  "The gifts that you have entered keep their date and fund. Correct each one to change those.";

function depositOf(book: Book, asked: Values): Deposit {
  return readDeposit(asked, book.settings().currency);
}

function formOf(book: Book, asked: Values): BookForm {
  return depositForm(book, depositOf(book, asked));
}

function loopOf({ name, date, fund, expect }: Values): string {
  return withQuery(LOOP, { name, date, fund, expect });
}

function SetupPage({ book, asked, problem }: PageProps): ReactNode {
  const fields = depositFields();
  const earlier = giftFilter
    .recentDeposits(book)
    .slice(0, MOST_EARLIER)
    .map((deposit): Link => [withQuery("/book/gifts", { deposit }), deposit]);
  return (
    <Frame title="Enter a deposit" tab="/book/gifts" problem={problem}>
      <ProblemSummary problem={problem} fields={fields} />
      <form className="card narrow" action={LOOP}>
        <p>{asked.name ? CHANGE_INTRO : BOOKKEEPING.depositIntro}</p>
        <Fields fields={fields} values={asked} problem={problem} />
        <Suggestions book={book} fields={fields} />
        <button type="submit">Start</button>
      </form>
      {earlier.length > 0 && <Found links={earlier}>Earlier deposits</Found>}
    </Frame>
  );
}

function LoopPage(props: FormProps): ReactNode {
  const { book, asked, form, outcome, problem } = props;
  const deposit = depositOf(book, asked);
  const back = loopOf(deposit);
  const { line, isBalanced, latest } = depositStanding(book, deposit);
  const slip: Link = [withQuery("/book/print/gifts", { deposit: deposit.name }), "Print the slip"];
  const setup: Link = [withQuery(SETUP, { ...deposit }), "Change the date, fund or total"];
  const actions = latest.length > 0 ? [slip, setup] : [setup];
  const list = lists.deposit(book.settings().currency);
  return (
    <Frame title={form.title} tab="/book/gifts" loop={back} {...{ actions, outcome, problem }}>
      <h2 className={isBalanced ? "balanced" : undefined}>{line}</h2>
      <ChangeForm {...props} path={back} className="card filters entry" focus="donor" />
      <p className="quiet">
        Type the first letters of a name, and Tab takes the one that is lit. Enter saves the gift.
      </p>
      {latest.length > 0 && <RecordList list={list} items={latest} back={back} />}
    </Frame>
  );
}

function DepositPage(props: PageProps): ReactNode {
  if (props.problem) return <SetupPage {...props} />;
  return <LoopPage {...props} form={formOf(props.book, props.asked)} />;
}

export function addDeposit(router: Router, served: ServedBook): void {
  const pageAfter = (_outcome: unknown, asked: Values): string => loopOf(asked);
  const receive = receiving(served, { formOf, pageAfter, Page: LoopPage, mayRepeat: true });
  router.get("/deposit", showing(served, SetupPage));
  router.get("/deposit/gifts", showing(served, DepositPage));
  router.post("/deposit/gifts", readForm, receive);
}
