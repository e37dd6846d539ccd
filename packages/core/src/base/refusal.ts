/** An option that would get past a refusal. A form has a field for it, and a command a flag. */
export interface Remedy {
  /** What the option would do, as in "Replace it". */
  readonly action: string;
  /** Its name in the options, as in "dateOrder". */
  readonly option: string;
  /** What it could be set to. None, for a switch. */
  readonly values?: readonly string[];
}

export function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** As in "Say so with --date-order dmy or --date-order mdy." */
export function inFlags({ action, option, values = [""] }: Remedy): string {
  return `${action} with ${values.map((value) => `${flagOf(option)} ${value}`.trim()).join(" or ")}.`;
}

/**
 * Input that Kermis will not take. A form shows the `reason`, and offers the `remedy` in its own
 * way. The message is both in one text, for a program that only prints it.
 */
export class Refusal extends Error {
  override readonly name: string = "Refusal";
  readonly reason: string;
  /** The form field at fault, where there is one. */
  readonly field: string | undefined;
  readonly remedy: Remedy | undefined;

  constructor(reason: string, field?: string, remedy?: Remedy) {
    super(remedy ? `${reason} ${inFlags(remedy)}` : reason);
    this.reason = reason;
    this.field = field;
    this.remedy = remedy;
  }
}
