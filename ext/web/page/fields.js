// Number fields and menus, as parts of a view's state.

/**
 * The nearest integer in the range, or `usual` if the text is no number.
 * @param {string | undefined} text
 * @param {{min: string | number, max: string | number}} range
 * @param {string} usual
 */
export function integerIn(text, { min, max }, usual) {
  const value = Math.round(Number.parseFloat(text ?? ''));
  return Number.isNaN(value) ? usual : String(Math.min(Math.max(value, Number(min)), Number(max)));
}

/**
 * That option, or else the one that index.html selects.
 * @param {string | undefined} value
 * @param {HTMLSelectElement} select
 */
export function optionIn(value, select) {
  const options = [...select.options];
  const found = options.find((o) => o.value === value) ?? options.find((o) => o.defaultSelected);
  return found?.value ?? '';
}

/**
 * A number takes effect as it is typed. If it waited for the focus to leave, the click that takes
 * the focus would meet a screen that is being redrawn.
 */
export class NumberField {
  #input;
  #value = '';
  #isTyping = false;

  /**
   * @param {HTMLInputElement} input If it is required, it may be empty only while one types.
   * @param {(text: string) => void} onInput
   */
  constructor(input, onInput) {
    this.#input = input;
    input.oninput = () => {
      this.#isTyping = true;
      if (input.value !== '' || !input.required) onInput(input.value);
      this.#isTyping = false;
    };
    input.onchange = () => this.show(this.#value);
  }

  /** @param {string | undefined} text */
  parse(text) {
    return integerIn(text, this.#input, this.#input.defaultValue);
  }

  /** @param {string} value */
  show(value) {
    this.#value = value;
    if (!this.#isTyping) this.#input.value = value;
  }
}
