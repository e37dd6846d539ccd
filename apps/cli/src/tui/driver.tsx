import {
  DRIVER,
  DRIVER_ACTIONS,
  type DriverAction,
  type DriverStep,
  drive,
  type Line,
} from "@kermis/core";
import { DEMO } from "@kermis/core/words";
import { type ReactNode, useState } from "react";
import { useNavigation } from "./context.ts";
import { clamp, moveKeys } from "./cursor.ts";
import { Form } from "./form/form.tsx";
import type { Binding } from "./keyboard.tsx";
import { Lines, Screen, Selectable, useRoom, wrapLines } from "./screen.tsx";

const MOST_DONOR_ROWS = 5;

interface AskProps {
  readonly action: DriverAction;
  readonly asks: NonNullable<DriverAction["asks"]>;
  /** The call that will be made. */
  readonly call: string;
  onText(text: string): void;
}

function Ask({ action, asks, call, onText }: AskProps): ReactNode {
  const { back } = useNavigation();
  return (
    <Form
      title={action.label}
      caption={call}
      fields={[{ name: "text", value: "", ...asks }]}
      button={action.label}
      submitsFrom="text"
      onSubmit={({ text = "" }) => {
        onText(text);
        back();
      }}
    />
  );
}

export function DriverScreen(): ReactNode {
  const { open } = useNavigation();
  const { width, height } = useRoom();
  const [steps, setSteps] = useState<readonly DriverStep[]>([]);
  const [at, setAt] = useState(0);
  const { donors, calls } = drive(steps);

  function take({ name }: DriverAction, text = ""): void {
    const next = [...steps, { action: name, donor: at + 1, text }];
    setSteps(next);
    setAt(drive(next).current - 1);
  }
  function choose(action: DriverAction): void {
    const { asks } = action;
    const call = action.call("donor", "…");
    if (asks) open(<Ask {...{ action, asks, call }} onText={(text) => take(action, text)} />);
    else take(action);
  }
  const bindings = DRIVER_ACTIONS.map(
    (action): Binding => ({
      keys: [action.key],
      hint: [action.key, action.label.toLowerCase()],
      run: () => choose(action),
    }),
  );
  function startAgain(): void {
    setSteps([]);
    setAt(0);
  }
  if (steps.length > 0)
    bindings.push({ keys: ["x"], hint: ["x", DRIVER.restart.toLowerCase()], run: startAgain });

  const top = clamp(at - MOST_DONOR_ROWS + 1, 0, donors.length);
  const shown = donors.slice(top, top + MOST_DONOR_ROWS);
  const log = calls.flatMap(({ call, outcome, isRefused }): Line[] => [
    { text: `> ${call}` },
    { text: outcome, tone: isRefused ? "bad" : "good" },
  ]);
  const lines = wrapLines(log.length > 0 ? log : [{ text: DRIVER.noCalls, tone: "quiet" }], width);
  return (
    <Screen
      title={DEMO.title}
      caption={DEMO.note}
      bindings={[...moveKeys(at, donors.length, MOST_DONOR_ROWS, setAt), ...bindings]}
    >
      {shown.map(({ variable, details }, row) => (
        <Selectable key={variable} selected={top + row === at}>
          {` ${variable}  ${details} `}
        </Selectable>
      ))}
      <Lines lines={["", ...lines.slice(-Math.max(1, height - shown.length - 1))]} />
    </Screen>
  );
}
