/**
 * Back can bring up a page from the browser's memory, with old totals, a form that was already
 * sent, or a book that has since been locked. Such a page is hidden, and asked for again.
 */
export function reloadOnReturn(): void {
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    document.body.hidden = true;
    location.reload();
  });
}
