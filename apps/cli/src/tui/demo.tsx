import { DRIVER, runDonorDemo, WHY_JOHN_IS_LOW } from "@kermis/core";
import { DEMO } from "@kermis/core/words";
import type { ReactNode } from "react";
import { tableLines } from "../text/records.ts";
import { useNavigation } from "./context.ts";
import { DriverScreen } from "./driver.tsx";
import type { Binding } from "./keyboard.tsx";
import { Lines, Screen, useRoom, wrapLines } from "./screen.tsx";

export function Demo(): ReactNode {
  const { open } = useNavigation();
  const { width } = useRoom();
  const goOn: Binding = {
    keys: ["enter"],
    hint: ["Enter", DRIVER.yourTurn.toLowerCase()],
    run: () => open(<DriverScreen />),
  };
  const columns = [{ label: DEMO.before }, { label: "" }, { label: DEMO.after }];
  const rows = runDonorDemo().map(({ before, action, after }) => [
    before.details,
    `→ ${action} →`,
    after.details,
  ]);
  const [header = "", ...lines] = tableLines({ columns, rows, whenEmpty: "" }, width);
  const table = [
    { text: header, tone: "quiet" as const },
    ...lines.flatMap((text) => [{ text: "" }, { text }]),
  ];
  return (
    <Screen title={DEMO.title} caption={DEMO.blurb} bindings={[goOn]}>
      <Lines
        lines={wrapLines(
          [...table, { text: "" }, { text: WHY_JOHN_IS_LOW }, { text: DEMO.note, tone: "quiet" }],
          width,
        )}
      />
    </Screen>
  );
}
