/** Light or dark: as the system is, until the user chooses the other. */
import { useLayoutEffect, useState } from "preact/hooks";

type Theme = "light" | "dark";

const KEY = "ttt4-theme";
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = (): Theme => (prefersDark.matches ? "dark" : "light");

/** A browser may forbid storage; a choice then lasts for this visit. */
function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function storedTheme(): Theme | undefined {
  const stored = withStorage((storage) => storage.getItem(KEY));
  return stored === "light" || stored === "dark" ? stored : undefined;
}

/** Returns the theme that is not in use, and a function that changes to it. */
export function useOtherTheme(): [Theme, () => void] {
  const [theme, setTheme] = useState(() => storedTheme() ?? systemTheme());
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    prefersDark.onchange = () => setTheme(storedTheme() ?? systemTheme());
  }, [theme]);

  const other = theme === "dark" ? "light" : "dark";
  const toggle = (): void => {
    withStorage((storage) => (other === systemTheme() ? storage.removeItem(KEY) : storage.setItem(KEY, other)));
    setTheme(other);
  };
  return [other, toggle];
}
