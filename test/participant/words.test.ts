import { expect, test } from "vitest";
import { isRightToLeft } from "../../src/ui/participant/language.ts";
import { en } from "../../src/ui/participant/words/en.ts";
import { INTERFACE_LANGUAGES } from "../../src/ui/participant/words/index.ts";

/** Each text is replaced by the places in it that get filled in. */
function shapeOf(words) {
  return JSON.parse(JSON.stringify(words), (_, text) =>
    typeof text === "string" ? [...(text.match(/\{\w+\}/g) ?? [])].sort() : text,
  );
}

test.each(INTERFACE_LANGUAGES.slice(1))("%s has every text, with the same places to fill", async (language) => {
  const translation = await import(`../../src/ui/participant/words/${language}.ts`);
  expect(shapeOf(translation[language])).toEqual(shapeOf(en));
});

test("the direction follows the language's script", () => {
  expect(["ar", "he", "fa", "ur", "pa-Arab", "en", "ku-Latn", "zh"].filter(isRightToLeft)).toEqual([
    "ar",
    "he",
    "fa",
    "ur",
    "pa-Arab",
  ]);
});
