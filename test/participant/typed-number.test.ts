import { expect, test } from "vitest";
import { typedNumber } from "../../src/ui/participant/answers/typed-number.ts";

test.each([
  ["12.5", "en", 12.5],
  ["12,5", "en", 12.5],
  ["1,500", "de", 1.5],
  ["0,125", "en", 0.125],
  [" −3 ", "en", -3],
  [".5", "en", 0.5],
  ["-0", "en", 0],
  ["٣٫٥", "ar", 3.5],
  ["۴۲", "fa", 42],
  ["４２", "ja", 42],
  ["1,500", "en", NaN],
  ["1.500", "de", NaN],
  ["1.500,5", "de", NaN],
  ["1e3", "en", NaN],
  ["0x10", "en", NaN],
  ["-", "en", NaN],
])("%s in %s is %d", (typed, language, number) => {
  expect(typedNumber(typed, language)).toBe(number);
});
