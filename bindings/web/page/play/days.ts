/** The player's calendar. A day is written as `2027-01-31`. */

import { signal } from "@preact/signals";
import { saved } from "./saved.js";

function localDay(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The one source of the date. A phone stops the timer while it is locked, so waking looks at the clock too. */
export const today = signal(localDay());
const lookAtTheClock = (): string => (today.value = localDay());
document.addEventListener("visibilitychange", lookAtTheClock);
setInterval(lookAtTheClock, 1000);

export function isDay(text: string): boolean {
  return /^2\d{3}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);
}

export function shifted(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

/** The days in a row whose ladder was won, and begun no later than its day. Today's need not be done yet. */
export function streak(): number {
  const counts = (day: string) => {
    const record = saved("ladder", day);
    return record?.won && record.begunOn <= day;
  };
  const last = counts(today.value) ? today.value : shifted(today.value, -1);
  let days = 0;
  while (counts(shifted(last, -days))) days++;
  return days;
}
