import type { Choice, Field, Game, Values, View } from "@kermis/core";
import { KERMIS, SITE } from "@kermis/core/internal/words";
import type { ReactNode } from "react";
import { Fields, type Problem, ProblemSummary } from "../pages/form.tsx";
import { Layout } from "../pages/layout.tsx";
import { PICTURES } from "./pictures.ts";

export interface GamePageProps {
  readonly game: Game;
  readonly view: View;
  readonly turn: string;
  readonly values: Values;
  /** Why the last answer was not taken. */
  readonly warning?: string;
  /** Why the settings were not taken. */
  readonly problem?: Problem;
}

const LEAVE: Choice = { answer: "quit", label: "Leave", key: "q" };
const SEED: Field = { name: "seed", label: "Seed (optional)", value: "", hint: SITE.seedHint };
/** Past this, one digit no longer names a choice. */
const MOST_BUTTONS = 9;

function AnswerButton({ choice, isFirst }: { choice: Choice; isFirst?: boolean }): ReactNode {
  const { answer, key, label } = choice;
  return (
    <button
      type="submit"
      name="answer"
      value={answer}
      data-key={key}
      className={key === label ? "number" : undefined}
      // biome-ignore lint/a11y/noAutofocus: with no script, each turn loads a new page
      autoFocus={isFirst}
      aria-describedby={isFirst ? "said" : undefined}
    >
      {label}
    </button>
  );
}

function Question({ game, view, turn, problem }: GamePageProps): ReactNode {
  const { question, choices, extras, hint } = view;
  const target = { method: "post", action: `/${game.name}` };
  const turnField = <input type="hidden" name="turn" value={turn} />;
  return (
    <>
      <form {...target}>
        {turnField}
        <fieldset className="choices">
          <legend>{question}</legend>
          {choices.length <= MOST_BUTTONS ? (
            choices.map((choice, place) => (
              <AnswerButton key={choice.answer} choice={choice} isFirst={place === 0 && !problem} />
            ))
          ) : (
            <>
              <input
                name="answer"
                inputMode="numeric"
                aria-label={hint}
                placeholder={hint}
                autoComplete="off"
                // biome-ignore lint/a11y/noAutofocus: with no script, each turn loads a new page
                autoFocus={!problem}
              />
              <button type="submit">{KERMIS.play}</button>
            </>
          )}
        </fieldset>
      </form>
      <form {...target} className="extras">
        {turnField}
        {[...extras, ...(view.phase === "playing" ? [LEAVE] : [])].map((extra) => (
          <AnswerButton key={extra.answer} choice={extra} />
        ))}
      </form>
    </>
  );
}

/** Draws any game's view, under its picture if it has one. */
export function GamePage(props: GamePageProps): ReactNode {
  const { game, view, values, warning, problem } = props;
  const fields = [...game.fields, SEED];
  return (
    <Layout title={game.title} section={`/${game.name}`} problem={problem}>
      <div className="booth">
        <h1>{game.title}</h1>
        <ProblemSummary problem={problem} fields={fields} />
        <div id="game" className="card">
          <p className="caption">{view.caption}</p>
          {PICTURES[game.name]?.draw(view.scene)}
          <div id="said">
            {warning && <p className="notice problem">{warning}</p>}
            {view.lines.map(({ text, tone }) => (
              <p key={text} className={tone}>
                {text}
              </p>
            ))}
          </div>
          {view.question ? (
            <Question {...props} />
          ) : (
            <p className="choices">
              <button type="submit" form="settings">
                New game
              </button>
            </p>
          )}
          <p className="keys">{SITE.gameKeys}</p>
        </div>
        <details className="card" open={Boolean(problem)}>
          <summary>Settings</summary>
          <form id="settings" method="post" action={`/${game.name}/new`}>
            <Fields fields={fields} values={values} problem={problem} />
            <button type="submit">Start a new game</button>
          </form>
        </details>
      </div>
    </Layout>
  );
}
