import type { ComponentChildren } from "preact";
import { keyNames } from "../base/keys";
import { openSearch, SEARCH_CHORD } from "../search/searching";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Menu } from "../ui/Menu";
import { HOME_ADDRESS, PRACTICE_ADDRESS, route, settingsAddress } from "./route";
import { showShortcuts } from "./Shortcuts";
import { theme, THEMES } from "./theme";

export function TopBar({ children }: { children?: ComponentChildren }) {
  const themes = Object.entries(THEMES).map(([name, label]) => ({
    label,
    checked: theme.value === name,
    run: () => (theme.value = name),
  }));
  const practising = ["courses", "bank", "reference", "progress"].includes(route.value.page);
  return (
    <header class="top-bar">
      <a class="brand" href={HOME_ADDRESS} aria-label="Hone: all sessions" title="All sessions">
        <img src="/icon.svg" alt="" width={22} height={22} />
        <span>Hone</span>
      </a>
      <a class="top-link" href={PRACTICE_ADDRESS} aria-label="Practice" aria-current={practising}>
        <Icon name="target" />
        <span>Practice</span>
      </a>
      {children}
      <div class="top-bar-end">
        <Button icon="search" label="Search" chord={SEARCH_CHORD} onClick={openSearch} />
        <Menu label="Theme" icon="theme" items={themes} />
        <a
          class="top-link settings-link"
          href={settingsAddress()}
          aria-label="Settings"
          title={`Settings (${keyNames("Mod-,").join("+")})`}
          aria-current={route.value.page === "settings"}
        >
          <Icon name="gear" />
        </a>
        <Button
          class="shortcuts-button"
          icon="keyboard"
          label="Keyboard shortcuts"
          chord="?"
          onClick={showShortcuts}
        />
      </div>
    </header>
  );
}
