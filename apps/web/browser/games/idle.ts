// A stall's game page has a notice. When nobody answers it, the page makes way for the next guest.

const NOTICE_MS = 15_000;

const notice = document.querySelector<HTMLDialogElement>("#idle");
const { path = "", ms } = notice?.dataset ?? {};
let timers: ReturnType<typeof setTimeout>[] = [];
async function goHome(): Promise<void> {
  const turn = document.querySelector<HTMLInputElement>("[name=turn]")?.value ?? "";
  const body = new URLSearchParams({ turn });
  // If this does not arrive, the site drops the game by its own clock.
  await fetch(`${path}/idle`, { method: "POST", body }).catch(() => {});
  location.replace("/");
}

export function putOffIdling(): void {
  for (const timer of timers) clearTimeout(timer);
  if (!notice) return;
  timers = [
    setTimeout(() => notice.showModal(), Number(ms) - NOTICE_MS),
    setTimeout(goHome, Number(ms)),
  ];
}

export function watchIdling(): void {
  putOffIdling();
  for (const type of ["click", "keydown"]) {
    notice?.addEventListener(type, (event) => {
      // The tap or the key that answers it is no move.
      event.preventDefault();
      event.stopPropagation();
      notice.close();
      putOffIdling();
      // Looking at the game keeps it on the site, too.
      fetch(path).catch(() => {});
    });
  }
}
