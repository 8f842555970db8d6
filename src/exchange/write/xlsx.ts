// An Excel workbook (ECMA-376), streamed: the libraries that write one hold every cell as an object, and millions do not fit.
import { InputError } from "../../study/input-error.ts";
import { guardFormula } from "../formula-guard.ts";
import { type OnProgress, partOf } from "../progress.ts";
import { type Frame, frameRows } from "./frame.ts";
import type { OutputFile, Piece } from "./source.ts";
import { zipPieces } from "./zip.ts";

const MOST = { rows: 1_048_575, columns: 16_384, characters: 32_767 };
const CELLS_PER_PIECE = 20_000;
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONSHIP = `${SCHEMAS}/officeDocument/2006/relationships`;
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

const STYLES = `<styleSheet ${MAIN}>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="2"><xf/><xf fontId="1" applyFont="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

export function fitsSheet(frame: Frame): boolean {
  return frameRows(frame) <= MOST.rows && frame.length <= MOST.columns;
}

function escapeText(text: string): string {
  if (text.length > MOST.characters) throw new InputError("A text is longer than a cell of Excel can hold. Use CSV.");
  const code = (character: string): string =>
    `_x${character.charCodeAt(0).toString(16).padStart(4, "0").toUpperCase()}_`;
  // A cell of text never runs as a formula. Only an apostrophe that reading would take off is doubled.
  return (text.startsWith("'") ? guardFormula(text) : text)
    .replace(/_(?=x[\da-f]{4}_)|[^\t\n\r -\ufffd]/gi, code)
    .replace(/[&<>\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function columnLetters(index: number): string {
  return (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}

function* sheetPieces(frame: Frame, strings: Map<string, number>, onProgress: OnProgress): Generator<string> {
  const stringIndex = (text: string): number => strings.get(text) ?? strings.set(text, strings.size).size - 1;
  const starts = frame.map((_, column) => `<c r="${columnLetters(column)}`);
  const widths = frame.map(
    ({ name }, k) =>
      `<col min="${k + 1}" max="${k + 1}" width="${Math.min(40, Math.max(12, name.length + 3))}" customWidth="1"/>`,
  );
  const header = frame.map(({ name }, k) => `${starts[k]}1" t="s" s="1"><v>${stringIndex(name)}</v></c>`);
  const frozen =
    '<sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView>';
  let piece = `${DECLARATION}<worksheet ${MAIN}><sheetViews>${frozen}</sheetViews><cols>${widths.join("")}</cols>`;
  piece += `<sheetData><row r="1">${header.join("")}</row>`;
  const rows = frameRows(frame);
  const rowsPerPiece = Math.ceil(CELLS_PER_PIECE / frame.length);
  for (let row = 0; row < rows; row++) {
    const [asNumber, asText] = [`${row + 2}"><v>`, `${row + 2}" t="s"><v>`];
    piece += `<row r="${row + 2}">`;
    for (let column = 0; column < frame.length; column++) {
      const value = frame[column].values[row];
      if (typeof value === "string")
        piece += value === "" ? "" : `${starts[column]}${asText}${stringIndex(value)}</v></c>`;
      else if (!Number.isNaN(value)) piece += `${starts[column]}${asNumber}${value}</v></c>`;
    }
    piece += "</row>";
    if (row % rowsPerPiece > 0) continue;
    onProgress(row / rows);
    yield piece;
    piece = "";
  }
  yield `${piece}</sheetData></worksheet>`;
}

function xmlFile(name: string, xml: string): OutputFile {
  return { name, pieces: [DECLARATION + xml] };
}

function relationships(name: string, targets: { type: string; path: string }[]): OutputFile {
  const links = targets.map(
    ({ type, path }, k) => `<Relationship Id="rId${k + 1}" Type="${RELATIONSHIP}/${type}" Target="${path}"/>`,
  );
  return xmlFile(
    name,
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.join("")}</Relationships>`,
  );
}

function* workbookFiles(sheets: [name: string, frame: Frame][], onProgress: OnProgress): Generator<OutputFile> {
  const parts = [
    ...sheets.map((_, k) => ({ type: "worksheet", path: `worksheets/sheet${k + 1}.xml` })),
    { type: "styles", path: "styles.xml" },
    { type: "sharedStrings", path: "sharedStrings.xml" },
  ];
  const types = [{ type: "sheet.main", path: "workbook.xml" }, ...parts].map(
    ({ type, path }) =>
      `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  const defaults =
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>';
  const tabs = sheets.map(([name], k) => `<sheet name="${name}" sheetId="${k + 1}" r:id="rId${k + 1}"/>`);
  yield xmlFile(
    "[Content_Types].xml",
    `<Types xmlns="${SCHEMAS}/package/2006/content-types">${defaults}${types.join("")}</Types>`,
  );
  yield relationships("_rels/.rels", [{ type: "officeDocument", path: "xl/workbook.xml" }]);
  yield xmlFile(
    "xl/workbook.xml",
    `<workbook ${MAIN} xmlns:r="${RELATIONSHIP}"><bookViews><workbookView/></bookViews><sheets>${tabs.join("")}</sheets></workbook>`,
  );
  yield relationships("xl/_rels/workbook.xml.rels", parts);
  yield xmlFile("xl/styles.xml", STYLES);
  const strings = new Map<string, number>();
  for (const [k, [, frame]] of sheets.entries()) {
    const progress = partOf(onProgress, k / sheets.length, (k + 1) / sheets.length);
    yield { name: `xl/${parts[k].path}`, pieces: sheetPieces(frame, strings, progress) };
  }
  const texts = Array.from(strings.keys(), (text) => `<si><t xml:space="preserve">${escapeText(text)}</t></si>`);
  yield xmlFile("xl/sharedStrings.xml", `<sst ${MAIN}>${texts.join("")}</sst>`);
}

export function xlsxPieces(sheets: Record<string, Frame>, onProgress: OnProgress): Iterable<Piece> {
  if (!Object.values(sheets).every(fitsSheet))
    throw new InputError("These data have more rows or columns than Excel can hold. Use CSV.");
  return zipPieces(workbookFiles(Object.entries(sheets), onProgress));
}
