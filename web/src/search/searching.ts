import { Cue } from "../base/cue";
import { go, HOME_ADDRESS, redirect, route, searchAddress } from "../shell/route";
import { uncoverCentre } from "../workspace/panes";

export const SEARCH_CHORD = "Mod-Shift-f";

export const fieldFocus = new Cue();

let lastWords = "";
/** Where the search was opened from. */
let origin = HOME_ADDRESS;

/** The words live in the address, so that they survive a reload and Back. */
export function searchFor(words: string): void {
  lastWords = words;
  if (route.value.page === "search") {
    redirect(searchAddress(words));
  } else {
    origin = location.hash || HOME_ADDRESS;
    go(searchAddress(words));
  }
}

/** With the words of the last search, to go on to its next hit. */
export function openSearch(): void {
  if (route.value.page !== "search") searchFor(lastWords);
  uncoverCentre();
  fieldFocus.give();
}

export function leaveSearch(): void {
  if (route.value.page === "search") go(origin);
}
