import type { Field } from "@kermis/core";
import {
  answered,
  cellFields,
  corrected,
  correctionsIn,
  decided,
  faultOf,
  type Matter,
  REVIEW,
  type ReviewRequest,
  type ReviewStep,
  rowsAt,
  rowTable,
  type ShownRow,
  type ShownSheet,
  withValues,
} from "@kermis/core/exchange";
import { grouped } from "@kermis/core/words";
import { type ReactNode, useEffect, useState } from "react";
import { tableLines } from "../../../text/records.ts";
import { useNavigation } from "../../context.ts";
import { clamp, moveKeys } from "../../cursor.ts";
import { Form } from "../../form/form.tsx";
import type { Binding } from "../../keyboard.tsx";
import { Lines, Screen, Selectable, useRoom, wrapLines } from "../../screen.tsx";
import { action } from "../actions.tsx";
import { Filters, headingOf } from "./heading.tsx";
import { Matters, mattersOf, Summary, TITLE, WhatIsIt } from "./summary.tsx";

const REASON_ROWS = 3;

interface ReviewProps {
  readonly request: ReviewRequest;
  readonly step: ReviewStep;
  /** Not empty while the step is being worked out anew. */
  readonly progress: string;
  onChange(request: ReviewRequest): void;
}

interface AskingProps {
  screen(returnWith: (request: ReviewRequest) => void): ReactNode;
  onChange(request: ReviewRequest): void;
}

/** A screen over the rows, which closes once it has changed the request. */
function Asking({ screen, onChange }: AskingProps): ReactNode {
  const { back } = useNavigation();
  return screen((request) => {
    back();
    onChange(request);
  });
}

interface OptionsProps {
  readonly request: ReviewRequest;
  readonly step: ReviewStep;
  readonly fields: readonly Field[];
  onChange(request: ReviewRequest): void;
}

function Options({ request, step, fields, onChange }: OptionsProps): ReactNode {
  return (
    <Form
      title={TITLE}
      fields={fields}
      submitsFrom={fields[0]?.name}
      button="Preview"
      problem={step.sheet ? undefined : step.problem}
      onSubmit={(values) =>
        onChange(withValues({ ...request, commit: false }, step.columns ?? [], values))
      }
    />
  );
}

function Rows({
  request,
  step,
  progress,
  onChange,
  sheet,
}: ReviewProps & { sheet: ShownSheet }): ReactNode {
  const { open } = useNavigation();
  const { width, height } = useRoom();
  const [wanted, setAt] = useState(0);
  const [isLooking, setLooking] = useState(false);
  const heading = headingOf(step, sheet, width);
  const limit = Math.max(1, height - heading.length - 2 - REASON_ROWS);
  const at = clamp(wanted, 0, sheet.count - 1);
  const { filter } = sheet;
  const offset = at - (at % limit);
  const rows = rowsAt(sheet, { filter, offset }, limit);
  const selected = rows?.[at % limit];
  const isMissing = !rows && !progress;
  useEffect(() => {
    if (isMissing) onChange({ ...request, commit: false, view: { filter, offset } });
  }, [isMissing, onChange, request, filter, offset]);

  const here: ReviewRequest = { ...request, commit: false, view: { filter, offset } };
  const ask = (screen: AskingProps["screen"]): void =>
    open(<Asking screen={screen} onChange={onChange} />);
  function turn(key: string): void {
    const next =
      sheet.filters.findIndex((each) => each.filter === filter) + (key === "left" ? -1 : 1);
    setAt(0);
    onChange({
      ...here,
      view: { filter: sheet.filters.at(next % sheet.filters.length)?.filter, offset: 0 },
    });
  }
  function rowKeys(row: ShownRow): Binding[] {
    const correction: AskingProps["screen"] = (returnWith) => (
      <Form
        title={`Correct line ${row.line}`}
        intro={REVIEW.correction}
        fields={cellFields(sheet, row)}
        button="Correct"
        problem={faultOf(sheet, row)}
        onSubmit={(values) => returnWith(corrected(here, correctionsIn(sheet, row, values)))}
      />
    );
    const decisions = row.decisions.map(({ key, label, value }) =>
      action(key, label.toLowerCase(), () => onChange(decided(here, value))),
    );
    return [...decisions, action("e", "edit", () => ask(correction))];
  }
  const decide = (matters: readonly Matter[]) => (): void =>
    ask((returnWith) => (
      <Matters matters={matters} onDecide={(value) => returnWith(decided(here, value))} />
    ));
  const choose = (fields: readonly Field[]) => (): void =>
    ask((returnWith) => (
      <Options request={here} step={step} fields={fields} onChange={returnWith} />
    ));
  const changes: Binding[] = [
    ...(step.problem
      ? []
      : [
          action("enter", "import", () =>
            onChange({ ...here, commit: true, previewId: step.previewId }),
          ),
        ]),
    { keys: ["left", "right"], hint: ["←→", "filter"], run: turn },
    ...(selected ? rowKeys(selected) : []),
    ...(mattersOf(sheet).length > 0
      ? [action("a", sheet.kinds.length > 0 ? "all alike" : "answers", decide(mattersOf(sheet)))]
      : []),
    ...(sheet.gone.length > 0 ? [action("g", "gone", decide(sheet.gone))] : []),
    action("s", "summary", () => open(<Summary step={step} sheet={sheet} />)),
    action("c", "columns", choose(step.columns ?? [])),
    action("o", "options", choose(step.fields)),
  ];

  if (sheet.question && !isLooking) {
    const answer = (as: string): void => onChange(answered(request, as, step.previewId));
    const look = action("r", REVIEW.lookFirst.toLowerCase(), () => setLooking(true));
    return <WhatIsIt question={sheet.question} bindings={[look]} onAnswer={answer} />;
  }
  if (sheet.question) changes.unshift(action("r", "back to the question", () => setLooking(false)));
  const [header = "", ...lines] = rows ? tableLines(rowTable(rows), width - 2) : [];
  const place = progress || `${grouped(at + 1)} of ${grouped(sheet.count)}`;
  // A key meant for the rows as they were must not act on the rows that are coming.
  const waiting = changes.map((binding) => ({ ...binding, run: () => {} }));
  return (
    <Screen
      title={TITLE}
      caption={`${request.fileName}  ${place}`}
      bindings={[...moveKeys(at, sheet.count, limit, setAt), ...(progress ? waiting : changes)]}
    >
      <Lines lines={heading} />
      <Filters sheet={sheet} />
      <Lines lines={[{ text: `  ${header}`, tone: "quiet" }]} />
      {lines.map((line, index) => (
        <Selectable key={index} selected={index === at % limit}>
          {line}
        </Selectable>
      ))}
      <Lines lines={wrapLines([{ text: selected?.reason ?? "" }], width)} />
    </Screen>
  );
}

/** The questions, and once they are answered, the rows as they will be booked. */
export function Review(props: ReviewProps): ReactNode {
  const { sheet, fields, columns = [] } = props.step;
  return sheet ? (
    <Rows {...props} sheet={sheet} />
  ) : (
    <Options {...props} fields={[...fields, ...columns]} />
  );
}
