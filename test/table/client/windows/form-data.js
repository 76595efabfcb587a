function valueOf(field) {
  const { dtype } = field.dataset;
  if (field.type === "checkbox") {
    if (!field.hasAttribute("value") || dtype === "Boolean") return field.checked;
    return field.checked ? field.value : null;
  }
  if (field.type === "select-multiple") return [...field.selectedOptions].map((option) => option.value);
  if (dtype === "Boolean") return field.value === "true";
  const numeric = dtype ? dtype === "Number" : ["number", "range"].includes(field.type);
  if (numeric) return field.value === "" ? null : Number(field.value);
  return dtype === "JSON" ? JSON.parse(field.value) : field.value.trim();
}

/** `object` is flat: its keys are the fields' names, dots and all. Fields that share a name give an array. */
export class FormDataExtended extends FormData {
  object = {};

  constructor(form, { disabled = false, readonly = true } = {}) {
    super();
    const counted = (field) => field.name && (disabled || !field.matches(":disabled")) && (readonly || !field.readOnly);
    const fields = [...form.querySelectorAll("input, select, textarea")].filter(counted);
    for (const [name, group] of Map.groupBy(fields, (field) => field.name)) {
      const values = group.filter((field) => field.type !== "radio" || field.checked).map(valueOf);
      this.object[name] = group.length > 1 && group[0].type !== "radio" ? values : (values[0] ?? null);
      this.set(name, this.object[name]);
    }
  }
}
