import { escapeHTML } from "../../common/objects.js";

class RollTerm {
  constructor({ options = {}, evaluated = false }) {
    this.options = options;
    this._evaluated = evaluated;
  }
  toJSON() {
    const { _evaluated: evaluated, ...fields } = this;
    return { class: this.constructor.name, evaluated, ...fields };
  }
}

class Die extends RollTerm {
  constructor({ number = 1, faces = 6, results = [], ...rest } = {}) {
    super({ evaluated: results.length > 0, ...rest });
    Object.assign(this, { number, faces, results });
  }
  get formula() {
    return `${this.number}d${this.faces}`;
  }
  /** Only results marked active count. */
  get total() {
    return this.results.reduce((sum, { result, active }) => sum + (active ? result : 0), 0);
  }
}

class NumericTerm extends RollTerm {
  constructor({ number, ...rest }) {
    super(rest);
    this.number = Number(number);
  }
  get formula() {
    return String(this.number);
  }
  get total() {
    return this.number;
  }
  evaluate() {
    return Object.assign(this, { _evaluated: true });
  }
}

class OperatorTerm extends RollTerm {
  constructor({ operator, ...rest }) {
    super({ ...rest, evaluated: true });
    this.operator = operator;
  }
  get formula() {
    return this.operator;
  }
}

export const terms = { RollTerm, Die, NumericTerm, OperatorTerm };

/** A roll built from terms joined by + and -. The table parses no formulas. */
export class Roll {
  terms = [];
  options = {};

  static fromTerms(rollTerms, options = {}) {
    const evaluated = new Set(rollTerms.filter((term) => !term.operator).map((term) => term._evaluated));
    if (evaluated.size > 1) throw new Error("The terms of a Roll must be all evaluated, or none evaluated.");
    return Object.assign(new this(), { terms: rollTerms, options, _evaluated: evaluated.has(true) });
  }
  static fromData(data) {
    return this.fromTerms(
      data.terms.map((term) => new terms[term.class](term)),
      data.options,
    );
  }
  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }
  get dice() {
    return this.terms.filter((term) => term instanceof Die);
  }
  get formula() {
    return this.terms.map((term) => term.formula).join(" ");
  }
  get total() {
    if (!this._evaluated) return undefined;
    const sign = (index) => (this.terms[index - 1]?.operator === "-" ? -1 : 1);
    return this.terms.reduce((sum, term, index) => sum + sign(index) * (term.total ?? 0), 0);
  }
  toJSON() {
    const { options, formula, total, _evaluated: evaluated } = this;
    return { class: "Roll", options, formula, total, evaluated, terms: this.terms.map((term) => term.toJSON()) };
  }
  async render({ isPrivate = false } = {}) {
    const faces = this.dice.flatMap((die) =>
      die.results.map(({ result }) => `<li class="roll die">${Number(result)}</li>`),
    );
    return `<div class="dice-roll"><div class="dice-formula">${isPrivate ? "???" : escapeHTML(this.formula)}</div>
      <ol class="dice-rolls">${isPrivate ? "" : faces.join("")}</ol>
      <h4 class="dice-total">${isPrivate ? "?" : this.total}</h4></div>`;
  }
}
