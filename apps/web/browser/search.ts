import { announce, fetchPart, fieldsOf } from "./page.ts";

const PAUSE_MS = 150;

/** Searches as you type or choose. A date is only read once it is whole. */
export function enhanceSearch(form: HTMLFormElement): void {
  let latest = 0;
  async function search(mine: number): Promise<void> {
    const url = `${location.pathname}?${fieldsOf(form)}`;
    const results = await fetchPart("#results", url);
    if (mine !== latest) return;
    // A button that is replaced while it is held down would lose its click.
    if (document.querySelector("#results :active")) return searchSoon();
    // The book may have locked, which its own page will say.
    if (!results) return form.submit();
    document.querySelector("#results")?.replaceWith(results);
    history.replaceState(null, "", url);
    announce(results.querySelectorAll(".found, .problem"));
  }
  function searchSoon(): void {
    const mine = ++latest;
    setTimeout(() => mine === latest && search(mine), PAUSE_MS);
  }
  form.querySelector("#search")?.addEventListener("input", searchSoon);
  form.addEventListener(
    "change",
    ({ target }) => (target as Element).id !== "search" && searchSoon(),
  );
}
