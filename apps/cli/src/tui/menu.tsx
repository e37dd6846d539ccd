import { type Challenge, GAMES, type Game, modesOf, Refusal, SCORES } from "@kermis/core";
import { BOOK, DEMO, KERMIS, STALL } from "@kermis/core/words";
import { Box } from "ink";
import { type ReactNode, useState } from "react";
import { fit, wrap } from "../text/width.ts";
import { useNavigation } from "./context.ts";
import { moveKeys } from "./cursor.ts";
import { Demo } from "./demo.tsx";
import { Form } from "./form/form.tsx";
import { Choices } from "./games/choices.tsx";
import { GameScreen } from "./games/game.tsx";
import type { Binding } from "./keyboard.tsx";
import { Lines, Screen, Selectable, useRoom } from "./screen.tsx";

/** The book's screens load only when asked for, so the menu does not wait for them. */
export async function bookScreen(path: string): Promise<ReactNode> {
  return (await import("./book/home.tsx")).homeScreen(path);
}

/** A game with nothing to set starts at once. */
function firstScreen(game: Game): ReactNode {
  if (game.fields.length > 0) return <GameSettings game={game} />;
  return <GameScreen game={game} start={game.start()} />;
}

function GameSettings({ game }: { game: Game }): ReactNode {
  const { open } = useNavigation();
  return (
    <Form
      title={game.title}
      intro={game.blurb}
      fields={game.fields}
      button={KERMIS.play}
      startOnButton
      onSubmit={(values) =>
        open(<GameScreen game={game} start={game.start(game.readSettings(values))} />)
      }
    />
  );
}

async function challengeScreen(challenge: Challenge): Promise<ReactNode> {
  return firstScreen((await import("../plain/scores.ts")).withOurBoard(challenge));
}

/** One way into an entry. */
interface Door {
  readonly label?: string;
  readonly blurb: string;
  screen(): ReactNode | Promise<ReactNode>;
}

interface Entry {
  readonly title: string;
  readonly doors: readonly Door[];
}

function single({ title, blurb }: { title: string; blurb: string }, screen: Door["screen"]): Entry {
  return { title, doors: [{ blurb, screen }] };
}

function entriesOf(bookPath: string | undefined): Entry[] {
  const games = GAMES.map((game) => ({
    title: game.title,
    doors: modesOf(game).map((mode) => ({
      label: mode.label,
      blurb: mode.game.blurb,
      // At once where it can be, so that keys typed ahead find the next screen.
      screen: () =>
        mode.name === "challenge" ? challengeScreen(mode.game) : firstScreen(mode.game),
    })),
  }));
  const scores = single(SCORES, async () => (await import("./games/scores.tsx")).scoresScreen());
  const driver = single(DEMO, () => <Demo />);
  if (!bookPath) return [...games, scores, driver];
  return [...games, driver, single(BOOK, () => bookScreen(bookPath)), scores];
}

interface MenuProps {
  /** A stall has none. */
  readonly bookPath?: string;
  /** Today's best scores. */
  readonly best?: readonly string[];
  onLeave?(): void;
}

export function Menu({ bookPath, best = [], onLeave }: MenuProps): ReactNode {
  const { open, back, tell } = useNavigation();
  const { width } = useRoom();
  const [{ row, column }, setPlace] = useState({ row: 0, column: 0 });
  const entries = entriesOf(bookPath);
  const doors = entries[row]?.doors ?? [];
  const titleWidth = Math.max(...entries.map(({ title }) => title.length));

  async function enter(row: number, column: number): Promise<void> {
    setPlace({ row, column });
    try {
      const screen = entries[row]?.doors[column]?.screen();
      open(screen instanceof Promise ? await screen : screen);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      tell({ lines: [error.reason], tone: "bad" });
    }
  }
  function step(key: string): void {
    setPlace({ row, column: (column + (key === "left" ? doors.length - 1 : 1)) % doors.length });
  }
  const bindings: Binding[] = [
    ...moveKeys(row, entries.length, entries.length, (to) => setPlace({ row: to, column: 0 })),
    {
      keys: ["left", "right", "tab"],
      hint: doors.length > 1 ? ["←→", "mode"] : undefined,
      run: step,
    },
    { keys: ["enter"], hint: ["Enter", "choose"], run: () => enter(row, column) },
    ...entries.map((_, at) => ({ keys: [`${at + 1}`], run: () => enter(at, 0) })),
    ...doors.map(({ label = "" }, at) => ({
      keys: [label.charAt(0).toLowerCase()],
      run: () => enter(row, at),
    })),
    {
      keys: ["escape", "q"],
      hint: ["Esc", "quit"],
      run: () => (onLeave ?? back)(),
    },
  ];
  return (
    <Screen title={`▼▽▼▽▼ ${KERMIS.title} ▼▽▼▽▼`} bindings={bindings}>
      <Lines lines={[...wrap((bookPath ? KERMIS : STALL).tagline, width), ""]} />
      {entries.map(({ title, doors }, at) => (
        <Box key={title} columnGap={2} flexWrap="wrap">
          <Selectable selected={at === row}>{` ${at + 1}  ${fit(title, titleWidth)} `}</Selectable>
          <Choices
            choices={doors.flatMap(({ label }) => (label ? [{ label }] : []))}
            at={at === row ? column : -1}
          />
        </Box>
      ))}
      <Box marginTop={1} marginLeft={3} flexDirection="column">
        <Lines lines={wrap(doors[column]?.blurb ?? "", width - 3)} />
        <Lines lines={["", ...best.flatMap((line) => wrap(line, width - 3))]} />
      </Box>
    </Screen>
  );
}
