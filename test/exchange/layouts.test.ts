import { describe, expect, test } from "vitest";
import { chooseItems } from "../../src/exchange/choose-items.ts";
import { answers, lines, readFile, readFolder, readTable } from "./support.ts";

describe("a plain wide file", () => {
  test.each([
    "E1_lower,E1_upper",
    "E1.lo,E1.hi",
    "lower_E1,upper_E1",
    "E1 min,E1 max",
    "E1L,E1U",
    "E1[lower],E1[upper]",
  ])("pairs %s", async (header) =>
    expect(answers(await readTable(lines(`id,${header}`, "a,0,30", "b,70,100")))).toEqual([
      "a E1 0..30",
      "b E1 70..100",
    ]),
  );

  test("carries age and other lone columns along, and does not read them as sliders", async () => {
    const table = await readTable(lines("ID,Age,S1,S2,iq,town", "007,34,0,55,112,Ulm", "008,61,100,,95,Graz"));
    expect(answers(table)).toEqual(["007 S1 0", "007 S2 55", "008 S1 100"]);
    expect([[...table.extra.get("Age")], table.extra.get("town")]).toEqual([
      [34, 34, 61],
      ["Ulm", "Ulm", "Graz"],
    ]);
  });

  test("reads items that are named in words, and numbers the rows where there are no ids", async () => {
    expect(answers(await readTable(lines("talkative,feels_low", "0,40", "100,7")))).toEqual([
      "1 talkative 0",
      "1 feels_low 40",
      "2 talkative 100",
      "2 feels_low 7",
    ]);
  });

  test("prefers sliders named in words to a series of ratings", async () => {
    const file = lines(
      "id,Q1,Q2,calm,bold",
      ...[0, 25, 50, 75, 100].map((value, k) => `p${k},${k + 1},3,${value},${100 - value}`),
    );
    expect((await readTable(file, { range: [0, 100] })).items.map(({ id }) => id)).toEqual(["calm", "bold"]);
  });

  test("does not take a mean score for an item", async () => {
    const table = await readTable(lines("id,1,2,warmth", "a,0,15,7.5", "b,100,85,92.5"));
    expect(table.items.map(({ id }) => id)).toEqual(["1", "2"]);
  });

  test("takes 9 for a missing answer, but 9 seconds for a time", async () => {
    const file = lines(
      "id,Y1,Y2,Y3,RT1,RT2,RT3",
      "a,1,0,9,9,12.3,10000",
      "b,9,9,9,10000,10000,10000",
      "c,0,1,1,3,30,8",
    );
    await expect(readFile(file)).rejects.toThrow('row 2, column Y3: "9" is not 0 or 1');
    const table = await readTable(file, { missing: ["9", "10000"] });
    expect(answers(table)).toEqual(["a Y1 1 @9000", "a Y2 0 @12300", "c Y1 0 @3000", "c Y2 1 @30000", "c Y3 1 @8000"]);
  });

  test("asks for the unit of times that could have either", async () => {
    await expect(readFile(lines("id,q1,q1_time", "a,0,150", "b,100,200"))).rejects.toThrow("seconds or milliseconds");
  });

  test.each([
    ["c,n/k,5", 'row 4, column S1: "n/k" is not a number'],
    ["Mean,50,50", 'row 4, column id: "Mean" is a summary'],
    ["a,3,", "row 4, column S1: a already answered S1 in row 2"],
  ])("reports %s", (row, message) =>
    expect(readFile(lines("id,S1,S2", "a,0,100", "b,40,60", row))).rejects.toThrow(message),
  );
});

describe("Qualtrics", () => {
  const names = [
    "StartDate",
    "IPAddress",
    "Progress",
    "Duration (in seconds)",
    "ResponseId",
    "Q1_1",
    "Q1_1",
    "Q2",
    "Q3_4",
    "Q3_5",
  ];
  const labels =
    "Start Date,IP Address,Progress,Duration (in seconds),Response ID,Sure? - Now,Sure? - Later,Agree?,Guess - Lowest value,Guess - Highest value";
  const ids = names.map((name) => `"{""ImportId"":""${name}""}"`);
  const rows = [0, 25, 50, 75, 100].map(
    (value, k) =>
      `2027-01-0${k + 1} 10:00:00,192.0.2.1,100,8${k},R_${k},${value},${k ? 90 : -99},${k + 1},10,${60 + k}`,
  );
  const file = lines(names.join(), labels, ids.join(), ...rows);

  test("columns of plainly different ranges raise the question of the range", async () => {
    await expect(readFile(file)).rejects.toThrow("plainly different ranges");
  });

  test("with a range, the sliders are read and the ratings and metadata are not", async () => {
    const table = await readTable(file, { range: [0, 100] });
    expect(table.items.map(({ id, kind }) => `${id} ${kind}`)).toEqual(["Q1_1 single", "Q1_1 (2) single", "Q3 dual"]);
    expect(table.items[1].label).toBe("Sure? - Later");
    expect(answers(table).slice(0, 3)).toEqual(["R_0 Q1_1 0", "R_0 Q3 10..60", "R_1 Q1_1 25"]);
    expect([...table.extra.keys()]).toEqual(["StartDate", "Progress", "Duration (in seconds)", "Q2"]);
  });

  test("-99 is an answer where the range holds it", async () => {
    expect(answers(await readTable(file, { range: [-100, 100] }))).toContain("R_0 Q1_1 (2) -99");
  });

  test("the ratings can be chosen instead", async () => {
    expect((await readTable(file, { range: [1, 5] })).items.map(({ id }) => id)).toContain("Q2");
  });
});

describe("SoSci Survey", () => {
  const sosci = (...rows) =>
    Buffer.from(
      `\uFEFF${lines("CASE,QUESTNNR,STARTED,SL01_01,SL01_01a,TIME001", ...rows).replaceAll(",", "\t")}`,
      "utf16le",
    );
  const labels = "Interview number,Questionnaire,Started,Talkative,Talkative (2),Time on page 1";
  const range = { range: [1, 101] };

  test("the range is asked for, even where the answers would fit 0 to 100", async () => {
    await expect(readFile(sosci("1,base,2027-01-01,1,40,9", "2,base,2027-01-01,50,100,9"))).rejects.toThrow("1 to 101");
  });

  test("the suffix a is an upper handle where the values are bounds", async () => {
    const file = sosci(
      labels,
      "11,base,2027-01-01,1,40,9",
      "12,base,2027-01-01,50,101,9",
      "13,base,2027-01-01,-9,-9,2",
    );
    expect(answers(await readTable(file, range))).toEqual(["11 SL01_01 1..40", "12 SL01_01 50..101"]);
  });

  test("it is a latency where the values are times", async () => {
    const file = sosci("11,base,2027-01-01,1,2310,9", "12,base,2027-01-01,101,987,9", "13,base,2027-01-01,-1,-1,2");
    expect(answers(await readTable(file, range))).toEqual(["11 SL01_01 1 @2310", "12 SL01_01 101 @987"]);
  });

  test("it pairs nothing where the values are neither", async () => {
    const table = await readTable(sosci("11,base,2027-01-01,80,20,9", "12,base,2027-01-01,10,70,9"), range);
    expect(table.items.map(({ kind }) => kind)).toEqual(["single", "single"]);
  });
});

describe("LimeSurvey", () => {
  const names = [
    "id",
    "submitdate",
    "lastpage",
    "seed",
    "E[SQ001]",
    "E[SQ002]",
    "R[lower]",
    "R[upper]",
    "interviewtime",
    "groupTime7",
    "ETime",
    "RTime",
  ];
  const rows = [
    "4,2027-01-01 10:00:00,2,8831,0.0000000000,55.0000000000,20,45,401.5,390,12.5,388",
    "5,,1,1202,100,,,,8,8,3.25,",
  ];
  const expected = ["4 E[SQ001] 0", "4 E[SQ002] 55", "4 R 20..45 @388000", "5 E[SQ001] 100"];

  test("subquestions are items, and times are seconds", async () => {
    expect(answers(await readTable(lines(names.join(), ...rows)))).toEqual(expected);
  });

  test("headers may have the question's text after its code", async () => {
    expect(answers(await readTable(lines(names.map((name) => `${name}. Some text`).join(), ...rows)))).toEqual(
      expected,
    );
  });
});

test("jsPsych: a folder of mixed trials gives the sliders and the scored trials", async () => {
  const trials = (value, isRight) =>
    lines(
      '"trial_type","trial_index","rt","stimulus","response","correct"',
      '"instructions","0","5000","","null",""',
      `"html-slider-response","1","2100.5","<p>I like\npeople.</p>","${value}",""`,
      '"html-keyboard-response","2","null","+","null",""',
      `"html-keyboard-response","3","640","2 + 2 = 4","f","${isRight}"`,
      '"range-slider","4","NaN","<b>How sure?</b>","[20,60]",""',
      '"survey-text","5","900","","{""Q0"":""fine""}",""',
    );
  const { table, understood } = await readFolder({ "s1.csv": trials(0, true), "s2.csv": trials(100, false) });
  expect(answers(table)).toEqual([
    ...["s1 I like people. 0 @2100.5", "s1 2 + 2 = 4 1 @640", "s1 How sure? 20..60"],
    ...["s2 I like people. 100 @2100.5", "s2 2 + 2 = 4 0 @640", "s2 How sure? 20..60"],
  ]);
  expect(understood[1]).toContain("from jsPsych");
});

test("lists of items take names, stretches and patterns, and refuse what names nothing", () => {
  const ids = ["E10", "E1", "E2", "E3", "N1", "a-b"];
  expect([...chooseItems("e1..E3, a-b", ids)]).toEqual(["E1", "E2", "E3", "a-b"]);
  expect([...chooseItems("*1", ids)]).toEqual(["E1", "N1"]);
  expect(() => chooseItems("E4", ids)).toThrow('No item is called "E4"');
});
