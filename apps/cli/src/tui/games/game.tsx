import type { Game, Line } from "@kermis/core";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { useNavigation } from "../context.ts";
import { useScroll } from "../cursor.ts";
import type { Binding, Listener } from "../keyboard.tsx";
import { Lines, Screen, useRoom, wrapLines } from "../screen.tsx";
import { bottlesPicture } from "./bottles.tsx";
import { Choices, useChoices } from "./choices.tsx";
import { handsPicture } from "./hands.tsx";
import type { Picture } from "./picture.ts";
import { usePlay } from "./play.ts";

const PICTURES: Readonly<Record<string, Picture>> = { rps: handsPicture, bottles: bottlesPicture };

/** The question, its choices, and a blank row above them. */
const QUESTION_ROWS = 3;
const FEWEST_LINES = 4;

/** Draws any game's view, under its picture if it has one. */
export function GameScreen({ game, start }: { game: Game; start: unknown }): ReactNode {
  const { isFirst } = useNavigation();
  const { width, height } = useRoom();
  const picture = PICTURES[game.name];
  const rowsForPicture = height - QUESTION_ROWS - FEWEST_LINES;
  const shown =
    picture && picture.rows <= rowsForPicture && picture.columns <= width ? picture : undefined;
  const play = usePlay(game, start, ({ scene }) => shown?.beats?.(scene) ?? 0);
  const { view, beat, isCounting } = play;
  const { at, typed, keys: choiceKeys } = useChoices(play);

  const problem: Line[] = view.problem ? [{ text: view.problem, tone: "bad" }] : [];
  const room = Math.max(1, height - (shown?.rows ?? 0) - QUESTION_ROWS);
  const said = useScroll(wrapLines([...problem, ...view.lines], width), room);

  const quit = (): void => play.answer("quit");
  const playing: Listener = {
    bindings: [
      ...said.keys,
      ...choiceKeys,
      ...view.extras.map(({ key, label, answer }): Binding => {
        return {
          keys: [key],
          hint: [key, label.toLowerCase()],
          run: () => play.shortcut(key, answer),
        };
      }),
      { keys: ["escape", "q"], hint: ["Esc", isFirst ? "quit" : "back"], run: quit },
    ],
    // The game says what is wrong with a key that means nothing here.
    onOtherKey: (key) => [...key].length === 1 && play.shortcut(key, key),
  };
  const counting: Listener = {
    bindings: [{ keys: ["escape"], hint: ["Any key", "skip"], run: play.skipCount }],
    onOtherKey: play.skipCount,
  };

  return (
    <Screen
      title={game.title}
      caption={view.caption}
      onLine={play.answer}
      absorb={play.absorb}
      {...(isCounting ? counting : playing)}
    >
      {shown && (
        <Box height={shown.rows} flexDirection="column" overflow="hidden">
          {shown.draw({ view, beat, width, chosen: view.choices[at] })}
        </Box>
      )}
      {!isCounting && (
        <>
          <Lines lines={said.shown.length > 0 ? [...said.shown, ""] : []} />
          <Text bold wrap="truncate">
            {view.question} {typed}
          </Text>
          <Choices choices={view.choices} at={at} />
        </>
      )}
    </Screen>
  );
}
