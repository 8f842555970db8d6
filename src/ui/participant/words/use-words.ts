import { useEffect, useReducer } from "react";
import { en } from "./en.ts";
import { isTranslated, loadedWords, loadWords, type Words } from "./index.ts";

export function useWords(language: string): Words {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const words = loadedWords(language);
  const isMissing = !words && isTranslated(language);
  useEffect(() => {
    // Offline, English stays in place.
    if (isMissing) loadWords(language).then(refresh, () => {});
  }, [language, isMissing]);
  return words ?? en;
}
