import { recall, remember } from "../base/storage";

/** Holds the token only when storage refuses to. */
let unstored: string | null = null;

/** Moves the token out of the address, where history and screenshots would keep it. */
export function takeTokenFromAddress(): void {
  const address = new URL(location.href);
  const given = address.searchParams.get("token");
  if (given === null) return;
  if (/^[\w.~-]+$/.test(given) && !remember("token", given)) unstored = given;
  address.searchParams.delete("token");
  history.replaceState(null, "", address);
}

/** Read afresh each time, so that a newer window's token serves this one too. */
export function token(): string | null {
  const found = unstored ?? recall("token");
  return typeof found === "string" ? found : null;
}
