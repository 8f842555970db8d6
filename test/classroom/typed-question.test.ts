import fc from "fast-check";
import { expect, test } from "vitest";
import { BLANK_QUESTION, readQuestion } from "../../src/ui/classroom/typed-question.ts";

const read = (fields, language?) => readQuestion({ ...BLANK_QUESTION, text: " How far? ", ...fields }, language);

test("a text alone makes a range question from 0 to 100", () => {
  expect(read({}).question).toEqual({ text: "How far?", ask: "range", min: 0, max: 100, step: 1 });
});

test.for([
  ["0", "10", 1],
  ["1", "7", 0.1],
  ["0", "1", 0.01],
  ["1800", "2027", 1],
  ["0", "50000", 100],
  ["0", "12345", 1],
  ["−2,5", "2.5", 0.1],
])("a scale from %s to %s has steps of %d", ([min, max, step]) => {
  expect(read({ min, max }).question.step).toBe(step);
});

test("any scale of whole or decimal ends makes a question", () => {
  const property = fc.property(
    fc.integer({ min: -9999, max: 9999 }),
    fc.integer({ min: 1, max: 9999 }),
    fc.nat(2),
    (low, span, digits) => {
      const [min, max] = [low, low + span].map((end) => (end / 10 ** digits).toFixed(digits));
      expect(read({ min, max }).faults).toEqual({});
    },
  );
  fc.assert(property, { seed: 1 });
});

test.for([
  [{ text: " " }, "text"],
  [{ min: "" }, "min"],
  [{ max: "0" }, "max"],
  [{ max: "10,000" }, "max"],
  [{ max: "2000000" }, "max"],
  [{ truth: "about 5" }, "truth"],
  [{ truth: "101" }, "truth"],
])("%j is refused at its field", ([fields, field]) => {
  const { question, faults } = read(fields);
  expect(question).toBeUndefined();
  expect(Object.keys(faults)).toEqual([field]);
});
