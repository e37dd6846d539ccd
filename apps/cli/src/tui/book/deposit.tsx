import type { Line, Values } from "@kermis/core";
import {
  type Book,
  type Deposit,
  depositFields,
  depositForm,
  depositStanding,
  depositTable,
  joinWarning,
  type Outcome,
  openDeposit,
  readDeposit,
  tableOf,
  waysToJoin,
} from "@kermis/core/book";
import { BOOK, counted } from "@kermis/core/words";
import { type ReactNode, useEffect, useState } from "react";
import { tableLines, totalsLines } from "../../text/records.ts";
import { wrap } from "../../text/width.ts";
import { Choose } from "../choose.tsx";
import { useNavigation } from "../context.ts";
import { useRoom } from "../screen.tsx";
import { action, FormOfBook, noticeOf, useForms } from "./actions.tsx";
import { usePrinting } from "./files.tsx";
import { keysFor } from "./keys.ts";
import { usePager } from "./pager.tsx";
import { useBook } from "./reading.tsx";
import { ScrollingText } from "./scrolling.tsx";

const LATEST_SHOWN = 2;

interface DepositProps {
  readonly book: Book;
  /** As it was typed, or as it was last seen. */
  readonly deposit: Values;
  onChange?(deposit: Values): void;
}

function DepositGifts({ book, deposit }: { book: Book; deposit: Deposit }): ReactNode {
  const [pager, openForm] = [usePager(), useForms(book)];
  return useBook(book, () =>
    pager.draw({
      title: `Deposit ${deposit.name}`,
      above: [depositStanding(book, deposit).line, ""],
      table: depositTable(book, deposit.name),
      bindings: (row) => keysFor(row?.actions ?? [], openForm, row?.open),
    }),
  );
}

function DepositScreen({ book, deposit: first, onChange }: DepositProps): ReactNode {
  const { open, tell } = useNavigation();
  const print = usePrinting(book);
  const openForm = useForms(book);
  const { width } = useRoom();
  const [known, setKnown] = useState<Values>(() => openDeposit(book, first));
  const [entered, setEntered] = useState(0);
  const [isFinished, setFinished] = useState(false);
  useEffect(() => onChange?.(known), [known, onChange]);
  const reopen = ({ depositId }: Outcome): void =>
    setKnown(openDeposit(book, { depositId: `${depositId}` }));

  return useBook(book, (read) => {
    const deposit = openDeposit(book, known);
    const listAll = (): void => open(<DepositGifts book={book} deposit={deposit} />);
    const edit = (): void => openForm({ to: "edit-deposit", values: deposit }, reopen);
    const { currency } = book.settings();
    const query = { deposit: deposit.name };
    const { line, isBalanced } = read([deposit], () => depositStanding(book, deposit));
    const standing: Line = { text: line, tone: deposit.expect && isBalanced ? "good" : undefined };
    const form = depositForm(book, deposit);
    if (isFinished) {
      const bindings = [
        action("p", "save the slip to print", () => print({ to: "print/gifts", values: query })),
        action("t", "thank-you letters", () => print({ to: "print/letters", values: query })),
        action("g", "enter more gifts", () => setFinished(false)),
        action("l", "list all", listAll),
        action("e", "change the deposit", edit),
      ];
      const verdict: Line = isBalanced ? standing : { text: line, tone: "bad" };
      const lines = [verdict, ...totalsLines(book.giftTotals(query), currency, width)];
      return <ScrollingText title={form.title} lines={lines} bindings={bindings} />;
    }

    function record(values: Values): void {
      const outcome = depositForm(book, openDeposit(book, known)).submit(values);
      tell(noticeOf(outcome));
      reopen(outcome);
      setEntered(entered + 1);
    }
    const table = depositTable(book, deposit.name);
    const { items, count } = read([query], () => table.rows({ limit: LATEST_SHOWN }));
    const id = items[0]?.id;
    const aboutGifts = [
      action("ctrl+e", "correct the last", () => openForm({ to: "edit-gift", id })),
      action("ctrl+x", "remove the last", () => openForm({ to: "remove-gift", id })),
      action("ctrl+l", "list all", listAll),
      { keys: ["escape"], hint: ["Esc", "finish"] as const, run: () => setFinished(true) },
    ];
    const gifts = tableLines(tableOf(table, items.toReversed()), width).slice(1);
    const earlier =
      count > items.length
        ? [`${counted(count - items.length, "earlier gift")}: Ctrl+L lists all.`]
        : [];
    const warning = wrap((entered === 0 && joinWarning(book, first)) || "", width).filter(Boolean);
    return (
      <FormOfBook
        key={`${entered} ${deposit.fund}`}
        {...form}
        book={book}
        caption={deposit.name === deposit.date ? "" : deposit.date}
        above={[
          ...warning,
          standing,
          ...[...earlier, ...gifts].map((text): Line => ({ text, tone: "quiet" })),
          "",
        ]}
        submitsFrom="check"
        bindings={id ? aboutGifts : []}
        onSubmit={record}
      />
    );
  });
}

/** Asks which deposit is meant, if it has no name and its day has one already. */
function Joining({ book, deposit: start, onChange }: DepositProps): ReactNode {
  const [answers] = useState(() => waysToJoin(book, start));
  const [deposit, setDeposit] = useState(answers.length > 0 ? undefined : start);
  if (deposit) return <DepositScreen {...{ book, deposit, onChange }} />;
  const entries = answers.map(({ value: name, label }, at) => {
    return { key: `${at + 1}`, label, run: () => setDeposit({ ...start, name }) };
  });
  return <Choose title="Deposit" intro={BOOK.joinQuestion} entries={entries} />;
}

export function depositScreen(
  book: Book,
  deposit: Values,
  onChange?: DepositProps["onChange"],
): ReactNode {
  return <Joining {...{ book, deposit, onChange }} />;
}

export function NewDeposit({ book }: { book: Book }): ReactNode {
  const [deposit, setDeposit] = useState<Values>();
  if (deposit) return depositScreen(book, deposit);
  const start = (values: Values): void =>
    setDeposit({ ...readDeposit(values, book.settings()), name: values.name });
  return (
    <FormOfBook
      book={book}
      title="Deposit"
      intro={BOOK.depositIntro}
      fields={depositFields()}
      button="Start"
      onSubmit={start}
    />
  );
}
