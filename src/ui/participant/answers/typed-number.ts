// Reads a number as people type it: with a decimal point or comma, and in Arabic, Persian or full-width digits.

/**
 * NaN for anything else. "1,000" in English and "1.000" in German are refused too: each could be a thousand
 * or one, and a guess would store a wrong answer in silence.
 */
export function typedNumber(typed: string, language: string): number {
  const text = typed
    .normalize("NFKC")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace("−", "-")
    .trim();
  const [isNumber, whole, mark, fraction] = /^[+-]?(\d*)(?:([.,٫])(\d*))?$/.exec(text) ?? [];
  if (!isNumber) return Number.NaN;
  const ownMark = new Intl.NumberFormat(language).format(0.5).includes(",") ? "," : ".";
  const mayBeThousands = mark !== ownMark && mark !== "٫" && fraction?.length === 3 && /^[1-9]\d{0,2}$/.test(whole);
  return mayBeThousands ? Number.NaN : Number(text.replace(/[,٫]/, ".")) + 0;
}
