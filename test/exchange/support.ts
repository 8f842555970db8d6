// Reads files as the command line does, and shows tables in a form that is easy to compare.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { readResponses } from "../../src/cli/read-responses.ts";
import { WRITERS } from "../../src/exchange/formats.ts";

export async function inFolder(files, work) {
  const folder = mkdtempSync(join(tmpdir(), "leeway-exchange-"));
  try {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const readFolder = (files, flags = {}) => inFolder(files, (folder) => readResponses(folder, flags));

export const readFile = (content, flags = {}) =>
  inFolder({ "answers.csv": content }, (folder) => readResponses(join(folder, "answers.csv"), flags));

export const readTable = async (content, flags = {}) => (await readFile(content, flags)).table;

export const lines = (...rows) => `${rows.join("\n")}\n`;

export const toBytes = (pieces) => Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece)));

export async function exported(format, table) {
  return toBytes((await WRITERS[format]({ title: "Test", table }, () => {})).pieces);
}

/** Each row as "participant item answer", with "@time" where it has one. */
export function answers(table) {
  return Array.from(table.item, (item, row) => {
    const numbers = [table.value, table.lower, table.upper, table.correct].map((column) => column[row]);
    const answer = numbers.filter((number) => !Number.isNaN(number)).join("..") || table.response[row];
    const time = Number.isNaN(table.rtMs[row]) ? "" : ` @${table.rtMs[row]}`;
    return `${table.participants[table.participant[row]]} ${table.items[item].id} ${answer}${time}`;
  });
}

/** Everything that a table says, whatever the order of its rows. */
export function content(table) {
  const { participants, items, rowCount, extra, participant, item, ...cells } = table;
  const rows = Array.from({ length: rowCount }, (_, row) => [
    JSON.stringify([participants[participant[row]], items[item[row]].id, table.attempt[row]]),
    {
      item: items[item[row]],
      ...Object.fromEntries(Object.entries(cells).map(([name, column]) => [name, column[row]])),
      extra: new Map(
        [...extra]
          .map(([name, column]) => [name, column[row]])
          .filter(([, cell]) => cell !== "" && !Number.isNaN(cell)),
      ),
    },
  ]);
  return { rowCount, rows: new Map(rows) };
}
