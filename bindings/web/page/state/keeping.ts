/** A browser may clear what a site has stored, as Safari does after a week away, unless it agrees to keep it. */

let hasAsked = false;

export function askToKeepStorage(): void {
  if (!hasAsked) void navigator.storage?.persist?.().catch(() => false);
  hasAsked = true;
}
