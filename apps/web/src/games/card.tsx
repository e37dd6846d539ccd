import { type Game, PLAYING, type View } from "@kermis/core";
import { SITE } from "@kermis/core/words";
import type { ReactNode } from "react";
import { Ask } from "./ask.tsx";
import { Wares } from "./booth.tsx";
import { PICTURES } from "./pictures/pictures.ts";

/** The script listens at `events`, and fetches the page again when it hears of another version. */
export interface Live {
  readonly events: string;
  readonly version: string;
}

interface CardProps {
  readonly live?: Live;
  readonly ask?: ReactNode;
  readonly children: ReactNode;
}

/** The script shows it while it cannot hear the site. */
export function LostNotice(): ReactNode {
  return (
    <p id="lost" className="notice problem" hidden>
      {PLAYING.lost}
    </p>
  );
}

/** The part that the script replaces. What is asked is apart, so news need not disturb a finger. */
function Card({ live, ask, children }: CardProps): ReactNode {
  return (
    <div id="game" className="card" data-events={live?.events} data-version={live?.version}>
      <div id="show">{children}</div>
      <p id="slow" hidden>
        {PLAYING.waiting}
      </p>
      <div id="failed" className="notice problem" hidden>
        <p>{PLAYING.failed}</p>
        <button type="button">Try again</button>
      </div>
      {live && <LostNotice />}
      <div id="ask">{ask}</div>
    </div>
  );
}

function Warning({ text }: { text?: string }): ReactNode {
  return text && <p className="notice problem">{text}</p>;
}

/** A card with no game on it yet, or any more. */
export function Placard({
  game,
  warning,
  children,
  ...card
}: CardProps & { game?: Game; warning?: string }): ReactNode {
  return (
    <Card {...card}>
      {game && <Wares names={PICTURES[game.name]?.wares} />}
      <div id="said">
        <Warning text={warning} />
        {children}
      </div>
    </Card>
  );
}

interface GameCardProps {
  readonly game: Game;
  readonly view: View;
  readonly path: string;
  readonly turn: string;
  readonly warning?: string;
  readonly live?: Live;
  /** Whether something else on the page needs the focus more. */
  readonly yieldsFocus?: boolean;
  /** What to offer once the game is over. */
  readonly restart: ReactNode;
}

/** Draws any game's view, under its picture if it has one. */
export function GameCard({
  game,
  view,
  path,
  turn,
  warning,
  live,
  yieldsFocus,
  restart,
}: GameCardProps): ReactNode {
  const { caption, scene, headline, lines, phase } = view;
  const isEnd = headline !== undefined && phase !== "playing";
  const ask = view.question ? (
    <>
      <Ask {...{ view, path, turn }} canLeave={phase === "playing" || live !== undefined} />
      <p className="keys">{SITE.gameKeys}</p>
    </>
  ) : (
    restart
  );
  return (
    <Card live={live} ask={ask}>
      <p className="caption">{caption}</p>
      {PICTURES[game.name]?.draw(scene)}
      <div
        id="said"
        tabIndex={-1}
        // biome-ignore lint/a11y/noAutofocus: with no script, a held Enter must stop here, one Tab before the answers
        autoFocus={!yieldsFocus}
        className={isEnd && headline.tone === "good" ? "won" : undefined}
      >
        <Warning text={warning} />
        {headline && <p className={`headline ${headline.tone ?? ""}`}>{headline.text}</p>}
        {lines.length === 0 && <p>{game.blurb}</p>}
        {lines
          .filter(({ isDetail }) => !isDetail)
          .map(({ text, tone }) => (
            <p key={text} className={tone}>
              {text}
            </p>
          ))}
      </div>
    </Card>
  );
}
