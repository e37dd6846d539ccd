import { useEffect, useRef } from "react";

/** A held key comes again after a pause of at most this, and from then on at least this quickly. */
const LONGEST_PAUSE_MS = 750;
const REPEAT_MS = 110;
const DOUBLE_PRESS_MS = 400;

/**
 * Makes one move of a double press, and of a held key, which a terminal sends as many presses. The
 * first repeat looks just like a second press, so it waits a moment to see whether more follow. Show
 * every key to the function that this returns, which says whether to drop it. One that waited and
 * was not held goes to `press`.
 */
export function useHeldKeys(
  press: (key: string) => void,
): (key: string, isMove: boolean) => boolean {
  const latest = useRef(press);
  latest.current = press;
  const last = useRef({ key: "", at: 0, movedAt: 0 });
  const waiting = useRef<NodeJS.Timeout>(undefined);
  useEffect(() => () => clearTimeout(waiting.current), []);

  function release(key: string): void {
    waiting.current = undefined;
    latest.current(key);
  }

  return (key, isMove) => {
    const [before, now] = [last.current, Date.now()];
    const wasWaiting = waiting.current !== undefined;
    const isSame = key === before.key && isMove;
    const isRepeat = isSame && now - before.at < REPEAT_MS;
    const isDouble = isSame && now - before.movedAt < DOUBLE_PRESS_MS;
    const mustWait = isSame && now - before.at < LONGEST_PAUSE_MS;
    last.current = { key, at: now, movedAt: isRepeat || isDouble ? before.movedAt : now };
    if (isDouble && !isRepeat) return true;
    clearTimeout(waiting.current);
    waiting.current = undefined;
    if (isRepeat) return true;
    // This key was pressed at a screen that the waiting one is about to change.
    if (wasWaiting) release(before.key);
    else if (mustWait) waiting.current = setTimeout(release, REPEAT_MS, key);
    return wasWaiting || mustWait;
  };
}
