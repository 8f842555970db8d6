import { expect, test } from "vitest";
import { arrivalFrom, departure } from "../../src/study/panel.ts";

const PROLIFIC = { kind: "prolific", completionCode: "DONE", declineCode: "NO" };

test.each([
  ["PROLIFIC_PID=5f3a", "5f3a"],
  ["prolific_pid=+5f3a+", "5f3a"],
  ["PROLIFIC_PID={{%PROLIFIC_PID%}}", undefined],
  ["PROLIFIC_PID=%7B%7B%25PROLIFIC_PID%25%7D%7D&PROLIFIC_PID=5f3a", "5f3a"],
  ["PROLIFIC_PID=%SURVEY_CODE%", undefined],
  ["PROLIFIC_PID=", undefined],
])("the id in %s is %s", (query, id) => {
  expect(arrivalFrom(new URLSearchParams(query), PROLIFIC).panelId).toBe(id);
});

test("only the parameters that the study names are recorded", () => {
  const address = new URLSearchParams("id=7&wave=2&email=someone");
  expect(arrivalFrom(address, { kind: "other", parameters: ["wave"] })).toEqual({
    panelId: "7",
    parameters: [["wave", "2"]],
  });
  expect(arrivalFrom(address, undefined)).toEqual({});
});

test("Prolific gets one code for completing and another for declining", () => {
  const address = (panel, declined) => departure(panel, { session: "s" }, declined).address;
  expect(address(PROLIFIC, false)).toBe("https://app.prolific.com/submissions/complete?cc=DONE");
  expect(address(PROLIFIC, true)).toBe("https://app.prolific.com/submissions/complete?cc=NO");
  expect(address({ ...PROLIFIC, declineCode: undefined }, true)).toBeUndefined();
});

test("SONA's address gets the survey code in place of its stand-in", () => {
  const redirect = "https://school.example/webstudy_credit.aspx?experiment_id=1&credit_token=t&survey_code=XXXX";
  expect(departure({ kind: "sona", redirect }, { panelId: "42" }, false).address).toBe(redirect.replace("XXXX", "42"));
});

test("what a participant brought stays one value in a template", () => {
  const panel = { kind: "other", redirect: "https://panel.example/done?p={id}&w={wave}" };
  const start = { panelId: "a&status=1", parameters: [["wave", "#2"]] };
  expect(departure(panel, start, false).address).toBe("https://panel.example/done?p=a%26status%3D1&w=%232");
});
