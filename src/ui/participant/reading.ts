// The study and the language that everything on a participant's page is read in.
import { createContext, useContext, useMemo } from "react";
import { localise } from "../../study/items.ts";
import type { Study, StudyImage, Text } from "../../study/schema.ts";
import { fill, type Words } from "./words/index.ts";
import { useWords } from "./words/use-words.ts";

export interface Reading {
  language: string;
  words: Words;
  /** A text of the study. */
  say(text?: Text): string;
  /** A text of the interface, with its numbers filled in. */
  fill(template: string, values: Record<string, number>): string;
  images: Map<string, StudyImage>;
}

export const ReadingContext = createContext<Reading | null>(null);

export function useReading(): Reading {
  return useContext(ReadingContext) as Reading;
}

export function useReadingOf(study: Study | undefined, language: string): Reading {
  const words = useWords(language);
  const images = study?.images;
  return useMemo(
    () => ({
      language,
      words,
      say: (text) => localise(text, language),
      fill: (template, values) => fill(template, values, language),
      images: new Map(images?.map((image) => [image.id, image])),
    }),
    [language, words, images],
  );
}
