import type { Choice, Game, Line } from "@kermis/core";
import { Box, Text } from "ink";
import { type ReactNode, useEffect, useState } from "react";
import { useNavigation } from "../context.ts";
import { clamp, useScroll } from "../cursor.ts";
import type { Binding } from "../keyboard.tsx";
import { Lines, Screen, useRoom, wrapLines } from "../screen.tsx";
import { bottlesPicture } from "./bottles.tsx";
import { handsPicture } from "./hands.tsx";
import type { Picture } from "./picture.ts";

const PICTURES: Readonly<Record<string, Picture>> = { rps: handsPicture, bottles: bottlesPicture };

const BEAT_MS = 230;
const MOST_CHOICES_SHOWN = 9;
/** The question, its choices, and a blank row above them. */
const QUESTION_ROWS = 3;
const FEWEST_LINES = 4;

function Choices({ choices, at }: { choices: readonly Choice[]; at: number }): ReactNode {
  const first = clamp(at - 4, 0, Math.max(0, choices.length - MOST_CHOICES_SHOWN));
  return (
    <Text wrap="truncate">
      {choices.slice(first, first + MOST_CHOICES_SHOWN).map(({ label }, index) => (
        <Text key={label}>
          <Text inverse={first + index === at}>
            {first + index === at ? `[ ${label} ]` : `  ${label}  `}
          </Text>{" "}
        </Text>
      ))}
      {first + MOST_CHOICES_SHOWN < choices.length && "…"}
    </Text>
  );
}

/** Draws any game's view, under its picture if it has one. */
export function GameScreen({ game, start }: { game: Game; start: unknown }): ReactNode {
  const { back, isFirst } = useNavigation();
  const { width, height } = useRoom();
  const [state, setState] = useState(start);
  const [wanted, setAt] = useState(0);
  const [digits, setDigits] = useState("");
  const [beat, setBeat] = useState(0);

  const view = game.view(state);
  const { choices, extras } = view;
  const at = clamp(wanted, 0, choices.length - 1);
  const picture = PICTURES[game.name];
  const isCounting = beat < (picture?.beats?.(view.scene) ?? 0);

  useEffect(() => {
    if (!isCounting) return;
    const timer = setTimeout(() => setBeat(beat + 1), BEAT_MS);
    return () => clearTimeout(timer);
  }, [isCounting, beat]);

  function answer(text: string): void {
    const next = game.answer(state, text);
    const { phase, lines, question } = game.view(next);
    if (phase === "over") {
      back({ lines: lines.map((line) => line.text) });
      return;
    }
    if (question !== view.question) setAt(0);
    setState(next);
    setBeat(0);
    setDigits("");
  }

  /** Past nine choices one digit is not enough, so digits only light a pick. */
  function typeDigit(digit: string): void {
    const number = [digits + digit, digit].find((text) => choices.some(({ key }) => key === text));
    setDigits(number ?? "");
    if (number) setAt(choices.findIndex(({ key }) => key === number));
  }

  const pictureRows =
    picture && height - picture.rows >= QUESTION_ROWS + FEWEST_LINES ? picture.rows : 0;
  const said: Line[] = view.problem
    ? [{ text: view.problem, tone: "bad" }, ...view.lines]
    : [...view.lines];
  const room = Math.max(1, height - pictureRows - QUESTION_ROWS);
  const { shown, keys: scrollKeys } = useScroll(wrapLines(said, width), room);

  const step = (key: string): void => {
    setAt((at + (["left", "up"].includes(key) ? choices.length - 1 : 1)) % choices.length);
    setDigits("");
  };
  const answerKey = (key: string): void =>
    answer(choices.find((choice) => choice.key === key)?.answer ?? key);
  const choiceKeys = choices.map(({ key }) => key);
  const shortcuts: Binding =
    choices.length > MOST_CHOICES_SHOWN
      ? { keys: [..."0123456789"], hint: ["0-9", "type a number"], run: typeDigit }
      : { keys: choiceKeys, hint: [choiceKeys.join("/"), "at once"], run: answerKey };
  const bindings: Binding[] = [
    ...scrollKeys,
    { keys: ["left", "right", "up", "down", "tab"], hint: ["←→", "choose"], run: step },
    {
      keys: ["enter", " "],
      hint: ["Enter", "confirm"],
      run: () => answer(choices[at]?.answer ?? ""),
    },
    shortcuts,
    ...extras.map(({ key, label, answer: word }): Binding => {
      return { keys: [key], hint: [key, label.toLowerCase()], run: () => answer(word) };
    }),
    { keys: ["escape", "q"], hint: ["Esc", isFirst ? "quit" : "back"], run: () => answer("quit") },
  ];
  const skip = (): void => setBeat(Number.POSITIVE_INFINITY);
  const counting = {
    bindings: [{ keys: ["escape"], hint: ["Any key", "skip"] as const, run: skip }],
    onOtherKey: skip,
  };
  const playing = {
    bindings,
    // The game says what is wrong with a key that means nothing here.
    onOtherKey: (key: string) => [...key].length === 1 && answer(key),
  };

  return (
    <Screen
      title={game.title}
      caption={view.caption}
      onLine={answer}
      {...(isCounting ? counting : playing)}
    >
      {pictureRows > 0 && (
        <Box height={pictureRows} flexDirection="column" overflow="hidden">
          {picture?.draw({ view, beat, width, chosen: choices[at] })}
        </Box>
      )}
      {!isCounting && (
        <>
          <Lines lines={shown.length > 0 ? [...shown, ""] : []} />
          <Text bold wrap="truncate">
            {view.question}
          </Text>
          <Choices choices={choices} at={at} />
        </>
      )}
    </Screen>
  );
}
