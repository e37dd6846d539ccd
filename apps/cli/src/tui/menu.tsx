import type { Game } from "@kermis/core";
import { GAMES } from "@kermis/core/internal/games";
import { BOOK, DEMO, KERMIS } from "@kermis/core/internal/words";
import type { ReactNode } from "react";
import { Choose } from "./choose.tsx";
import { useNavigation } from "./context.ts";
import { Demo } from "./demo.tsx";
import { Form } from "./form.tsx";
import { GameScreen } from "./games/game.tsx";

/** The book's screens load only when asked for, so the menu does not wait for them. */
export async function bookScreen(path: string): Promise<ReactNode> {
  return (await import("./book/home.tsx")).homeScreen(path);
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

export function Menu({ bookPath }: { bookPath: string }): ReactNode {
  const { open, back } = useNavigation();
  const stalls = [
    ...GAMES.map((game) => ({ ...game, run: () => open(<GameSettings game={game} />) })),
    { ...DEMO, run: () => open(<Demo />) },
    { ...BOOK, run: async () => open(await bookScreen(bookPath)) },
  ];
  const entries = stalls.map(({ title, blurb, run }, at) => ({
    key: `${at + 1}`,
    label: title,
    blurb,
    run,
  }));
  return (
    <Choose
      title={`▼▽▼▽▼ ${KERMIS.title} ▼▽▼▽▼`}
      intro={KERMIS.tagline}
      entries={entries}
      bindings={[{ keys: ["q"], run: () => back() }]}
    />
  );
}
