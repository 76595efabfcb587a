/** Reads what was entered on a form. */
import { readNumber } from "../../rules/numerals.ts";
import { describe, parse } from "../../rules/parse.ts";
import type { Schema } from "../../rules/schema.ts";

export type Control = HTMLInputElement | HTMLSelectElement;

export function textOf(control: Control): string {
  return control.type === "checkbox" ? String(control.checked) : control.value.trim();
}

/** The value to store, or undefined for a blank. Throws a Problem that names the field by its label. */
export function readEntry(schema: Schema, text: string, label: string): unknown {
  const kind = describe(schema).field?.kind;
  const typed = kind === "number" ? (readNumber(text) ?? text) : kind === "flag" ? text === "true" : text;
  const value = text === "" ? undefined : typed;
  parse(schema, value, label);
  return value;
}

/** A stored value as text that reads back the same. Grouped digits might not. */
export function asTyped(value: unknown): string {
  return typeof value === "object" ? JSON.stringify(value) : String((value as string | undefined) ?? "");
}
