import { stored } from "../base/storage";

export const THEMES = { system: "Follow the system", light: "Light", dark: "Dark" };

export const theme = stored<string>("theme", "system");

export function applyTheme(): void {
  theme.subscribe((name) => (document.documentElement.dataset.theme = name));
}
