import { type Field, Refusal } from "@kermis/core";
import { todaysBest } from "@kermis/core/scores";
import { hostsWord, KERMIS, STALL } from "@kermis/core/words";
import { useApp } from "ink";
import type { ReactNode } from "react";
import { openScores } from "../plain/scores.ts";
import { useNavigation } from "./context.ts";
import { Form } from "./form/form.tsx";
import { Menu } from "./menu.tsx";

const WORD: Field = { name: "word", label: STALL.wordLabel, value: "" };

/** It takes a word, so that no run of Esc, q or Enter ends at the host's shell. */
function EndStall({ word }: { word: string }): ReactNode {
  const { exit } = useApp();
  return (
    <Form
      title={STALL.endTitle}
      intro="To go on playing, press Esc."
      fields={[WORD]}
      button="End"
      isSecret
      submitsFrom="word"
      onSubmit={(typed) => {
        if (hostsWord(typed.word, "") !== word) throw new Refusal(STALL.wrongWord, "word");
        exit();
      }}
    />
  );
}

function StallMenu({ word }: { word: string }): ReactNode {
  const { open } = useNavigation();
  return <Menu best={todaysBest(openScores())} onLeave={() => open(<EndStall word={word} />)} />;
}

/** The host's one question, before she leaves it to the guests. */
export function OpenStall(): ReactNode {
  const { startStall } = useNavigation();
  return (
    <Form
      title={KERMIS.title}
      intro={STALL.chooseWord}
      fields={[{ ...WORD, hint: `The usual one is "${hostsWord("")}".` }]}
      button="Open the stall"
      submitsFrom="word"
      onSubmit={({ word }) => startStall(<StallMenu word={hostsWord(word)} />)}
    />
  );
}
