import { createContext, type ReactNode, useContext } from "react";

/** What the last action did. It stands until the next key. */
export interface Notice {
  readonly lines: readonly string[];
  readonly tone?: "good" | "bad";
}

export interface Navigation {
  readonly columns: number;
  readonly rows: number;
  readonly notice: Notice | null;
  /** Whether going back leaves the program. */
  readonly isFirst: boolean;
  tell(notice: Notice): void;
  open(screen: ReactNode): void;
  back(notice?: Notice): void;
  /** From now on, a long pause and each key that would end the program lead to this screen. */
  startStall(menu: ReactNode): void;
}

export const NavigationContext = createContext<Navigation | null>(null);

export const IsOnTop = createContext(true);

export function useNavigation(): Navigation {
  return useContext(NavigationContext) as Navigation;
}
