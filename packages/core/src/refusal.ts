/** Input that Kermis will not take. The message is for the user, and says what to do instead. */
export class Refusal extends Error {
  override readonly name: string = "Refusal";
  /** The form field at fault, where there is one. */
  readonly field: string | undefined;

  constructor(message: string, field?: string) {
    super(message);
    this.field = field;
  }
}
