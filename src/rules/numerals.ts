const MULTIPLIERS: Record<string, number> = { thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 };

/** Each way of writing digits, with its group separator. The first that fits wins, so "2,500" is 2500. */
const STYLES: [pattern: RegExp, separator: RegExp][] = [
  [/^(\d+(\.\d*)?|\.\d+)$/, /,/g],
  [/^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/, /,/g],
  [/^[1-9]\d{0,2}([ '’_]\d{3})+([.,]\d+)?$/, /[ '’_]/g],
  [/^\d*,\d+$/, /\./g],
  [/^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/, /\./g],
];

const NUMERAL = /^([+-]?) ?([\d.,][\d.,'’_ ]*)?(?:(?:e|[x×*] ?10\^)([+-]?\d+))? ?(thousand|million|billion|trillion)?/;

/** Folds letter case, spacing and look-alike characters, such as a typographic minus or a no-break space. */
export function fold(text: string): string {
  return text.normalize("NFKC").replace(/[−–]/g, "-").replace(/\s+/g, " ").trim().toLowerCase();
}

/**
 * Splits typed text into its leading number and the rest.
 * The value is undefined where there is no number, and NaN where the digits make none.
 */
export function splitNumeral(text: string): { value: number | undefined; rest: string } {
  const folded = fold(text);
  const [whole = "", sign = "", written, exponent = "0", word = ""] = NUMERAL.exec(folded) ?? [];
  if (written === undefined) return { value: undefined, rest: folded };
  const digits = written.trim();
  const style = STYLES.find(([pattern]) => pattern.test(digits));
  const plain = style ? digits.replace(style[1], "").replace(",", ".") : "NaN";
  return {
    value: Number(`${sign}${plain}e${exponent}`) * (MULTIPLIERS[word] ?? 1),
    rest: folded.slice(whole.length).trim(),
  };
}

/** A number as people type it: "1,5", "5 000", "2 million", "5e6". Undefined for anything else. */
export function readNumber(text: string): number | undefined {
  const { value, rest } = splitNumeral(text);
  return rest === "" && Number.isFinite(value) ? value : undefined;
}
