/** Numbers and sentences as the page writes them. */

/** `toLocaleString` would delay the first answer while the browser loads its locales. */
export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
}

/** The name of a file keeps its case. */
export function sentence(text: string): string {
  const capitalized = /^\S+\.\w/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
  return text.endsWith("?") ? capitalized : `${capitalized}.`;
}

export function listed(words: string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}
