// The fields of a draft, by kind. Each knows what it said, and whether it now says something else.

const JOINT = ", ";
// As on the server: a word, one Chinese character, or a sign. White space is none of them.
const WORD = /[\u3400-\u9fff]|(?:(?![\u3400-\u9fff])[\p{L}\p{N}_])+|\S/gu;

const wordsIn = (text) => (text?.normalize("NFC").match(WORD) ?? []).join(" ");
const labelsIn = (text) => (text ?? "").split(",").map((label) => label.trim()).filter(Boolean);

class Line {
  constructor(element) {
    this.element = element;
    this.was = JSON.parse(element.dataset.was);
    this.inputs = [...element.querySelectorAll("textarea, input")];
    this.value = this.was;
  }
}

class Text extends Line {
  get value() {
    return this.inputs[0].value;
  }

  set value(text) {
    this.inputs[0].value = text ?? "";
  }

  get isChanged() {
    return wordsIn(this.value) !== wordsIn(this.was);
  }
}

class Labels extends Line {
  get value() {
    return this.inputs.filter((input) => input.checked).map((input) => input.value).join(JOINT);
  }

  set value(text) {
    for (const input of this.inputs) input.checked = labelsIn(text).includes(input.value);
  }

  get isChanged() {
    return labelsIn(this.value).sort().join() !== labelsIn(this.was).sort().join();
  }
}

// One that nobody drafted is neither yes nor no until it is clicked.
class Flag extends Line {
  get value() {
    return this.inputs[0].indeterminate ? null : this.inputs[0].checked;
  }

  set value(flag) {
    Object.assign(this.inputs[0], { checked: Boolean(flag), indeterminate: flag === null });
  }

  get isChanged() {
    return this.value !== this.was;
  }
}

const KINDS = { text: Text, labels: Labels, flag: Flag };

export const lineOf = (element) => new KINDS[element.dataset.kind](element);
