import type { Line, Values } from "@kermis/core";
import { type Book, present } from "@kermis/core/book";
import {
  BOOKKEEPING,
  type Deposit,
  depositFields,
  depositForm,
  depositStanding,
  printedGifts,
  readDeposit,
} from "@kermis/core/internal/book";
import { type ReactNode, useState } from "react";
import { tableLines, totalsLines } from "../../text/records.ts";
import { useNavigation } from "../context.ts";
import { Form } from "../form/form.tsx";
import { useRoom } from "../screen.tsx";
import { action, completing, noticeOf, useForms } from "./actions.tsx";
import { usePrinting } from "./files.tsx";
import { useBook } from "./reading.tsx";
import { ScrollingText } from "./scrolling.tsx";

const LATEST_SHOWN = 2;

function DepositScreen({ book, deposit }: { book: Book; deposit: Deposit }): ReactNode {
  const { tell } = useNavigation();
  const print = usePrinting(book);
  const openForm = useForms(book);
  const { width } = useRoom();
  const [entered, setEntered] = useState(0);
  const [isFinished, setFinished] = useState(false);

  return useBook(book, (read) => {
    const { currency } = book.settings();
    const query = { deposit: deposit.name };
    const { line, isBalanced, latest } = read(["standing"], () => depositStanding(book, deposit));
    const standing: Line = { text: line, tone: deposit.expect && isBalanced ? "good" : undefined };
    const form = depositForm(book, deposit);
    if (isFinished) {
      const bindings = [
        action("p", "save the slip to print", () =>
          print("deposit slip", deposit.name, () => printedGifts(book, query)),
        ),
        action("g", "enter more gifts", () => setFinished(false)),
      ];
      const verdict: Line = isBalanced ? standing : { text: line, tone: "bad" };
      const lines = [verdict, ...totalsLines(book.giftTotals(query), currency, width)];
      return <ScrollingText title={form.title} lines={lines} bindings={bindings} />;
    }

    function record(values: Values): void {
      tell(noticeOf(form.submit(values)));
      setEntered(entered + 1);
    }
    const id = latest[0]?.id;
    const aboutLast = [
      action("ctrl+e", "correct the last", () => openForm("edit-gift", { id })),
      action("ctrl+x", "remove the last", () => openForm("remove-gift", { id })),
      { keys: ["escape"], hint: ["Esc", "finish"] as const, run: () => setFinished(true) },
    ];
    const shown = latest.slice(0, LATEST_SHOWN).toReversed();
    const gifts = tableLines(present.gifts(shown, currency, true), width).slice(1);
    return (
      <Form
        key={entered}
        {...form}
        caption={deposit.name === deposit.date ? "" : deposit.date}
        above={[standing, ...gifts.map((text): Line => ({ text, tone: "quiet" })), ""]}
        complete={completing(book)}
        submitsFrom="check"
        bindings={id ? aboutLast : []}
        onSubmit={record}
      />
    );
  });
}

export function depositScreen(book: Book, deposit: Deposit): ReactNode {
  return <DepositScreen book={book} deposit={deposit} />;
}

export function NewDeposit({ book }: { book: Book }): ReactNode {
  const [deposit, setDeposit] = useState<Deposit>();
  if (deposit) return depositScreen(book, deposit);
  return (
    <Form
      title="Deposit"
      intro={BOOKKEEPING.depositIntro}
      fields={depositFields()}
      button="Start"
      complete={completing(book)}
      onSubmit={(values) => setDeposit(readDeposit(values, book.settings().currency))}
    />
  );
}
