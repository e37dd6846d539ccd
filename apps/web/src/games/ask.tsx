import { type Choice, PLAYING, type View } from "@kermis/core";
import { KERMIS } from "@kermis/core/words";
import type { ReactNode } from "react";

/** Past this, one digit no longer names a choice. */
const MOST_BUTTONS = 9;

export interface AskProps {
  readonly view: View;
  /** Where answers are posted. */
  readonly path: string;
  readonly turn: string;
  readonly canLeave: boolean;
}

function AnswerButton({ choice }: { choice: Choice }): ReactNode {
  const { answer, key, label } = choice;
  return (
    <button
      type="submit"
      name="answer"
      value={answer}
      data-key={key}
      className={key === label ? "number" : undefined}
    >
      {label}
    </button>
  );
}

function Answers({ view: { choices, entry, hint } }: AskProps): ReactNode {
  const isText = entry === "text";
  if (!isText && entry !== "number" && choices.length <= MOST_BUTTONS) {
    return choices.map((choice) => <AnswerButton key={choice.answer} choice={choice} />);
  }
  return (
    <>
      <input
        name="answer"
        inputMode={isText ? undefined : "numeric"}
        autoCapitalize={isText ? "characters" : undefined}
        aria-label={hint}
        placeholder={hint}
        autoComplete="off"
      />
      <button type="submit">{isText ? "Done" : KERMIS.play}</button>
    </>
  );
}

export function Ask(props: AskProps): ReactNode {
  const { view, path, turn, canLeave } = props;
  const target = { method: "post", action: path };
  const turnField = <input type="hidden" name="turn" value={turn} />;
  return (
    <>
      <form {...target}>
        {turnField}
        <fieldset className="choices">
          <legend>{view.question}</legend>
          <Answers {...props} />
        </fieldset>
      </form>
      <form {...target} className="extras">
        {turnField}
        {view.extras.map((extra) => (
          <AnswerButton key={extra.answer} choice={extra} />
        ))}
      </form>
      {canLeave && (
        <details className="leave">
          <summary data-key="q">Leave</summary>
          <form {...target} className="card">
            {turnField}
            <p>{PLAYING.leaveQuestion}</p>
            <button type="submit" name="answer" value="quit">
              Yes, leave
            </button>
            <a href={path}>Keep playing</a>
          </form>
        </details>
      )}
    </>
  );
}
