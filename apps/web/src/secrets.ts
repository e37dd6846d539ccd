import { createHash, timingSafeEqual } from "node:crypto";

/** Hashing first makes the lengths equal, so the time taken tells nothing at all. */
export function isSame(given: string, secret: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(secret));
}
