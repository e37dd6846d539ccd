import { type Game, type Line, PLAYING } from "@kermis/core";
import type { BoardView } from "@kermis/core/scores";
import { Box, Text } from "ink";
import { type ReactNode, useRef, useState } from "react";
import { useNavigation } from "../context.ts";
import { useScroll } from "../cursor.ts";
import type { Binding, Listener } from "../keyboard.tsx";
import { ACCENT, Lines, Screen, useRoom, wrapLines } from "../screen.tsx";
import { BANNER_ROWS, Banner } from "./banner.tsx";
import { bottlesPicture } from "./bottles.tsx";
import { Choices, useChoices } from "./choices.tsx";
import { handsPicture } from "./hands.tsx";
import { useHeldKeys } from "./held-keys.ts";
import type { Picture } from "./picture.ts";
import { usePlay } from "./play.ts";

const PICTURES: Readonly<Record<string, Picture>> = { rps: handsPicture, bottles: bottlesPicture };

/** The question, its choices, and a blank row above them. */
const QUESTION_ROWS = 3;
const FEWEST_LINES = 4;
/** Nobody reads a result and starts on their initials as soon as this. */
const STRAY_MS = 1500;

function linesOf({ problem, lines, board }: BoardView): Line[] {
  return [
    ...(problem ? [{ text: problem, tone: "bad" as const }] : []),
    ...lines.filter(({ isDetail }) => !isDetail),
    ...(board?.lines ?? []),
  ];
}

/** Draws any game's view, under its picture if it has one. */
export function GameScreen({ game, start }: { game: Game; start: unknown }): ReactNode {
  const { isFirst } = useNavigation();
  const { width, height } = useRoom();
  const picture = PICTURES[game.name];
  const play = usePlay(game, start, ({ scene }) => picture?.count?.(scene).length ?? 0);
  const { view, beat, isCounting } = play;
  const { at, typed, isTyping, listener: choosing } = useChoices(play);
  const [isLeaving, setLeaving] = useState(false);
  const stray = useRef({ keys: [] as readonly string[], at: 0 });

  function leave(): void {
    setLeaving(false);
    stray.current = { keys: ["e", "s", "es", "enter"], at: Date.now() };
    play.answer("quit");
  }
  /** One throw too many, or the rest of a typed "yes", must not sign or skip the initials. */
  function isStray(input: string): boolean {
    const { keys, at } = stray.current;
    const isOne = view.entry === "text" && keys.includes(input) && Date.now() - at < STRAY_MS;
    const stillStray = isOne || isCounting ? keys : view.choices.map(({ key }) => key);
    stray.current = { keys: stillStray, at: Date.now() };
    return isOne && !isCounting;
  }

  // The words come first: a picture that would push them off the screen gives way to the headline.
  const lines = wrapLines(linesOf(view), width);
  const spare = height - QUESTION_ROWS - Math.max(FEWEST_LINES, isCounting ? 0 : lines.length);
  const shown = picture && picture.rows <= spare && picture.columns <= width ? picture : undefined;
  const banner = !shown && !isCounting && BANNER_ROWS <= spare ? view.headline : undefined;
  const said = useScroll(lines, Math.max(1, height - QUESTION_ROWS));

  const playing: Listener = {
    ...choosing,
    bindings: [
      ...said.keys,
      ...choosing.bindings,
      ...view.extras.map(({ key, label, answer }): Binding => {
        return {
          keys: [key],
          hint: [key, label.toLowerCase()],
          run: () => play.shortcut(key, answer),
        };
      }),
    ],
    // The game says what is wrong with a key that means nothing here.
    onOtherKey: (key) => [...key].length === 1 && play.shortcut(key, key),
  };
  const quit: Binding = {
    keys: ["escape", "q"],
    hint: ["Esc", isFirst ? "quit" : "back"],
    run: view.isAtStake ? () => setLeaving(true) : leave,
  };
  const counting: Listener = {
    bindings: [{ keys: ["escape"], hint: ["Any key", "skip"], run: play.skipCount }],
    onOtherKey: play.skipCount,
  };
  const answering = playing.onText
    ? playing
    : { ...playing, bindings: [...playing.bindings, quit] };
  const listener = isCounting ? counting : answering;

  const isHeld = useHeldKeys((key) => {
    (listener.bindings.find(({ keys }) => keys.includes(key))?.run ?? listener.onOtherKey)?.(key);
  });
  function absorb(key: string): boolean {
    const isPartOfWord = [play.absorb(key), isStray(key)].includes(true);
    const isMove = key === "enter" || key === " " || (key.length === 1 && !isTyping);
    return isHeld(key, isMove && !isPartOfWord) || isPartOfWord;
  }
  function onText(text: string): void {
    if (isStray(text)) return;
    // Text is not passed to `absorb`, so a made-up key tells it that the last key's word has ended.
    absorb("text");
    listener.onText?.(text);
  }

  if (isLeaving) {
    const bindings: Binding[] = [
      { keys: ["y"], hint: ["y", "leave"], run: leave },
      { keys: ["n", "escape"], hint: ["n/Esc", "keep playing"], run: () => setLeaving(false) },
    ];
    return (
      <Screen title={game.title} caption={view.caption} bindings={bindings}>
        <Text bold>{PLAYING.leaveQuestion}</Text>
      </Screen>
    );
  }
  return (
    <Screen
      title={game.title}
      caption={view.caption}
      onLine={play.answer}
      absorb={absorb}
      {...listener}
      onText={listener.onText && onText}
    >
      {shown && (
        <Box height={shown.rows} flexDirection="column" overflow="hidden">
          {shown.draw({ view, beat, width, chosen: view.choices[at] })}
        </Box>
      )}
      {banner && <Banner headline={banner} width={width} height={BANNER_ROWS} />}
      {isCounting && !shown && (
        <Text bold color={ACCENT}>
          {picture?.count?.(view.scene)[beat]}
        </Text>
      )}
      {!isCounting && (
        <>
          <Lines lines={said.shown.length > 0 ? [...said.shown, ""] : []} />
          <Text bold wrap="truncate">
            {view.question} {typed}
            {playing.onText && <Text inverse> </Text>}
          </Text>
          {playing.onText ? (
            <Text dimColor>({view.hint})</Text>
          ) : (
            <Choices choices={view.choices} at={at} />
          )}
        </>
      )}
    </Screen>
  );
}
