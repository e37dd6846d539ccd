import type { Field, Mode, Values } from "@kermis/core";
import type { Board, BoardView } from "@kermis/core/scores";
import { SITE, STALL } from "@kermis/core/words";
import { type ReactNode, useContext } from "react";
import { Fields, type Problem, ProblemSummary } from "../pages/form.tsx";
import { VisitContext } from "../visit.ts";
import { Booth, pathOf, StartButton } from "./booth.tsx";
import { GameCard, Placard } from "./card.tsx";
import { BoardCard } from "./scores/board.tsx";

export const SEED: Field = {
  name: "seed",
  label: "Seed (optional)",
  value: "",
  hint: SITE.seedHint,
};

export interface GamePageProps {
  readonly mode: Mode;
  /** None, for a challenge that has not been started. */
  readonly view?: BoardView;
  readonly turn: string;
  readonly values: Values;
  /** A challenge has this where a game has its settings. */
  readonly board?: Board;
  /** Why the last answer was not taken. */
  readonly warning?: string;
  /** Why the settings were not taken. */
  readonly problem?: Problem;
}

/** The script shows it before it sends a stall back to the front page. */
function StillThere({ path }: { path: string }): ReactNode {
  return (
    <dialog
      id="idle"
      className="card"
      data-path={path}
      data-ms={STALL.idleMs}
      aria-labelledby="why"
    >
      <p id="why">{STALL.stillThere}</p>
      <button type="button">{STALL.stay}</button>
    </dialog>
  );
}

export function GamePage({
  mode,
  view,
  turn,
  values,
  board,
  warning,
  problem,
}: GamePageProps): ReactNode {
  const { game } = mode;
  const { isGamesOnly } = useContext(VisitContext);
  const path = pathOf(mode);
  const fields = [...game.fields, SEED];
  // Left to itself, a browser would fill the form with what it held for an earlier game.
  const settings = { id: "settings", method: "post", action: `${path}/new`, autoComplete: "off" };
  return (
    <Booth mode={mode} problem={problem}>
      <ProblemSummary problem={problem} fields={fields} />
      {view ? (
        <GameCard
          {...{ game, view, path, turn, warning }}
          yieldsFocus={Boolean(problem)}
          restart={<StartButton>New game</StartButton>}
        />
      ) : (
        <Placard
          game={game}
          warning={warning}
          ask={<StartButton hasFocus>Take the challenge</StartButton>}
        >
          <p>{game.blurb}</p>
        </Placard>
      )}
      {isGamesOnly && <StillThere path={path} />}
      <div id="below" data-about={mode.name === "challenge" ? turn : JSON.stringify(values)}>
        {mode.name === "challenge" ? (
          <>
            <form {...settings} />
            <BoardCard board={view?.board ?? board} />
          </>
        ) : (
          <details className="card" open={Boolean(problem)}>
            <summary>Settings</summary>
            <form {...settings}>
              <Fields fields={fields} values={values} problem={problem} />
              <button type="submit">Start a new game</button>
            </form>
          </details>
        )}
      </div>
    </Booth>
  );
}
