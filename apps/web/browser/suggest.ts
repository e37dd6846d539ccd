interface Suggestion {
  readonly value: string;
  readonly label: string;
  /** Whether Tab and Enter take it unasked. */
  readonly isLit?: boolean;
}

async function lookUp(list: string, text: string): Promise<Suggestion[]> {
  if (text.trim() === "") return [];
  try {
    const query = new URLSearchParams({ text });
    return await (await fetch(`/book/suggest/${list}?${query}`)).json();
  } catch {
    return [];
  }
}

function controlAfter(input: HTMLInputElement): HTMLInputElement | undefined {
  const controls = [
    ...(input.form?.querySelectorAll<HTMLInputElement>(".field [name], button") ?? []),
  ];
  return controls
    .slice(controls.indexOf(input) + 1)
    .find((control) => !control.closest("details:not([open])"));
}

/** Completes a field from the whole book: arrows choose, Tab or Enter takes, and Esc keeps the text. */
export function suggestIn(input: HTMLInputElement): void {
  const source = input.getAttribute("list") ?? "";
  const inDeposit = Boolean(input.form?.matches(".entry"));
  // A fund is completed unasked only in a deposit, where keys count for more.
  const isCompleted = source === "donors" || inDeposit;
  const box = Object.assign(document.createElement("ul"), { id: `${input.id}-list`, hidden: true });
  let found: Suggestion[] = [];
  let lit = -1;
  /** A look-up that may yet complete the field, and that sending the form has to wait for. */
  let pending: Promise<void> | undefined;

  box.role = "listbox";
  box.ariaLabel = "Suggestions";
  input.removeAttribute("list");
  input.role = "combobox";
  input.ariaAutoComplete = "list";
  input.setAttribute("aria-controls", box.id);
  input.after(box);

  function show(suggestions: Suggestion[], at = -1): void {
    [found, lit] = [suggestions, at];
    const options = found.map(({ label }, place) => {
      const option = Object.assign(document.createElement("li"), {
        id: `${box.id}-${place}`,
        role: "option",
        ariaSelected: `${place === lit}`,
        textContent: label,
      });
      option.addEventListener("click", () => take(place));
      return option;
    });
    box.replaceChildren(...options);
    box.hidden = found.length === 0;
    input.ariaExpanded = `${!box.hidden}`;
    input.setAttribute("aria-activedescendant", options[lit]?.id ?? "");
  }

  function take(place: number): void {
    input.value = found[place]?.value ?? input.value;
    show([]);
  }

  async function suggest(text: string): Promise<void> {
    const suggestions = await lookUp(source, text);
    if (text !== input.value) return;
    show(suggestions, isCompleted && suggestions[0]?.isLit ? 0 : -1);
    // A quick typist has moved on and seen no list, so only a sole answer is taken for them.
    if (document.activeElement !== input) take(suggestions.length === 1 ? lit : -1);
  }

  show([]);
  input.addEventListener("input", () => {
    show(found);
    const mine = suggest(input.value).then(() => {
      if (pending === mine) pending = undefined;
    });
    pending = isCompleted ? mine : undefined;
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step && !box.hidden) {
      event.preventDefault();
      show(found, Math.max(-1, Math.min(lit + step, found.length - 1)));
    } else if (event.key === "Enter") {
      // In a deposit Enter saves from every field, as soon as there is an amount to save.
      const next = controlAfter(input);
      if ((next?.name === "amount" && next.value === "") || (lit >= 0 && !inDeposit)) {
        event.preventDefault();
        take(lit);
        next?.focus();
      } else take(lit);
    } else if (event.key === "Tab" && !event.shiftKey) take(lit);
    else if (event.key === "Escape") show([]);
  });
  input.addEventListener("blur", () => show([]));
  // Or a click in the list would close it first.
  box.addEventListener("mousedown", (event) => event.preventDefault());
  input.form?.addEventListener("submit", (event) => {
    if (!pending) return;
    event.preventDefault();
    input.blur();
    pending.then(() => input.form?.requestSubmit(event.submitter));
  });
}
