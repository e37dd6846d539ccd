import { GAMES, type Game, type Mode, modesOf } from "@kermis/core";
import type { ReactNode } from "react";
import type { Problem } from "../pages/form.tsx";
import { Art, Layout, type Link, Links } from "../pages/layout.tsx";

export function pathOf({ name, game }: Mode): string {
  return name === "play" ? `/${game.name}` : `/${game.name}/${name}`;
}

export function modeLinks(game: Game): Link[] {
  return modesOf(game).map((mode) => [pathOf(mode), mode.label]);
}

export function Wares({ names = ["rosette"] }: { names?: readonly string[] }): ReactNode {
  return (
    <div className="wares">
      {names.map((name, place) => (
        <Art key={place} name={name} />
      ))}
    </div>
  );
}

/** Sends the settings, which are further down the page. */
export function StartButton({
  hasFocus,
  children,
}: {
  hasFocus?: boolean;
  children: string;
}): ReactNode {
  return (
    <p className="choices">
      {/* biome-ignore lint/a11y/noAutofocus: starting is all that such a page is for */}
      <button type="submit" form="settings" autoFocus={hasFocus}>
        {children}
      </button>
    </p>
  );
}

interface BoothProps {
  readonly mode: Mode;
  readonly problem?: Problem;
  /** Whether a browser with no script should keep asking for news. */
  readonly isWaiting?: boolean;
  /** At a table, a link to another mode would only lead away from the friend. */
  readonly isSeated?: boolean;
  readonly children: ReactNode;
}

/** The page around a game, with the way to its other modes. */
export function Booth({ mode, problem, isWaiting, isSeated, children }: BoothProps): ReactNode {
  const game = GAMES.find(({ name }) => name === mode.game.name) ?? mode.game;
  const links = modeLinks(game);
  return (
    <Layout
      title={mode.game.title}
      section={`/${game.name}`}
      problem={problem}
      isWaiting={isWaiting}
    >
      <div className="booth">
        <h1>{game.title}</h1>
        {links.length > 1 && !isSeated && (
          <nav className="modes" aria-label="Ways to play">
            <Links links={links} current={pathOf(mode)} />
          </nav>
        )}
        {children}
      </div>
    </Layout>
  );
}
