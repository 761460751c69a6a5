// Check: the visitor pastes a program's output, and the library judges it.

import { element, field, figure, onPress, setUsable } from "../../../src/explain/page/dom.js";
import { onEntry, showEntry } from "../bar.js";
import { Lane } from "../lane.js";
import { quoted, showProblem } from "../messages.js";
import { MAX_LINKED_TEXT, amend, go, state } from "../store.js";
import { readCheckedSize } from "../values.js";
import { SAMPLES } from "./samples.js";
import { asSentence, showOutcome, showReport, showText } from "./verdict.js";
/** @import { Refusal, Report } from "./verdict.js" */

/** A text box with more characters than this would stall the page, so it shows only the start. */
const MAX_EDITABLE = 200_000;
const SHOWN_OF_LONG_TEXT = 5000;
const MAX_ANSWER = 50_000_000;
/** The milliseconds after the last key before the text is checked. */
const TYPING_PAUSE = 250;

/**
 * A file's text. Windows PowerShell writes a program's output as UTF-16.
 * @param {File} file
 */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

export class CheckView {
  constructor() {
    this.lane = new Lane();
    this.timer = 0;
    const box = field("answer");
    box.addEventListener("input", () => {
      amend({ text: box.value });
      this.showNote();
      this.leave();
      element("outcome").ariaBusy = "true";
      this.timer = setTimeout(() => this.judge(), TYPING_PAUSE);
    });
    box.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (pasted.length <= MAX_EDITABLE && !box.readOnly) return;
      event.preventDefault();
      this.take(box.readOnly ? pasted : box.value.slice(0, box.selectionStart ?? 0) + pasted + box.value.slice(box.selectionEnd ?? 0));
    });
    onPress("open-file", () => element("file").click());
    field("file").addEventListener("change", () => this.open(field("file").files?.[0]));
    onPress("clear-answer", () => go({ text: "" }));
    for (const key of /** @type {const} */ (["claim", "format"])) field(key).addEventListener("change", () => go({ [key]: field(key).value }));
    field("has-total").addEventListener("change", () => go({ total: field("has-total").checked }));
    field("from-zero").addEventListener("change", () => go({ zero: field("from-zero").checked }));
    onEntry("checked-size", (text) => (text.trim() ? readCheckedSize(text) : 0), (size) => go({ size }));
    for (const [name, sample] of Object.entries(SAMPLES)) {
      const button = Object.assign(document.createElement("button"), { type: "button", textContent: name });
      button.addEventListener("click", () => {
        go({ total: false, zero: false, size: 0, format: "any", ...sample });
        element("clear-answer").focus({ preventScroll: true });
      });
      element("samples").append(button);
    }
  }

  show() {
    const isLong = state.text.length > MAX_EDITABLE;
    Object.assign(field("answer"), { readOnly: isLong, value: isLong ? `${state.text.slice(0, SHOWN_OF_LONG_TEXT)}…` : state.text });
    field("claim").value = state.claim;
    field("format").value = state.format;
    field("has-total").checked = state.total;
    field("from-zero").checked = state.zero;
    showEntry("checked-size", state.size ? String(state.size) : "");
    this.showNote();
    this.judge();
  }

  leave() {
    clearTimeout(this.timer);
    this.lane.cancel();
  }

  showNote() {
    const { length } = state.text;
    const cut = length > MAX_EDITABLE ? " Only the start is shown here, but all of it is checked." : "";
    showText("answer-note", length > MAX_LINKED_TEXT ? `${figure(length)} characters are too many for a link to hold.${cut}` : "");
    setUsable("clear-answer", length > 0);
  }

  /** @param {string} text */
  take(text) {
    if (text.length <= MAX_ANSWER) go({ text });
    else showProblem(`That is more than the ${figure(MAX_ANSWER)} characters that this page takes. The command “queens check” has no such limit.`);
  }

  /** @param {File} [file] */
  async open(file) {
    if (!file) return;
    try {
      if (file.size > MAX_ANSWER) throw new Error(`it has more than ${figure(MAX_ANSWER)} bytes. The command “queens check” has no such limit`);
      this.take(await textOf(file));
    } catch (error) {
      showProblem(`The file ${quoted(file.name)} cannot be opened: ${/** @type {Error} */ (error).message}.`);
    }
    field("file").value = "";
  }

  async judge() {
    const { text, size, format, claim, total, zero } = state;
    this.leave();
    if (!text.trim()) {
      showOutcome("plain", "Is your program right?", "Paste what it prints: columns, grids, lists or counts, with any titles. Or try a sample.");
      element("samples").hidden = false;
      return;
    }
    const question = { text, size: size || null, format: format === "any" ? null : format, fromZero: zero, total };
    const listing = { all: claim !== "each", anyOrder: claim === "all" || claim === "classes", unique: claim === "classes" };
    element("outcome").ariaBusy = "true";
    const stopped = () => showOutcome("plain", "Not checked", "The check ended before it had a verdict.");
    const result = await this.lane.run("Checking the answer", (ask) => ask("check", { ...question, ...listing }), stopped);
    if (!result) return;
    if ("refusal" in result) showOutcome("plain", "This cannot be checked", asSentence(result.refusal));
    else showReport(result);
    this.offerRemedy(result);
  }

  /**
   * Offers the setting that the answer seems to need.
   * @param {Report | Refusal} result
   */
  offerRemedy(result) {
    const hinted = "refusal" in result ? result.needs : result.likely_base !== null && "base";
    if (!hinted) return;
    // A total alone shows no size.
    const need = hinted === "total" && state.total ? "size" : hinted;
    /** @type {Record<typeof need, [label: string, action: () => void]>} */
    const remedies = {
      base: [`Number rows and columns from ${state.zero ? 1 : 0}`, () => go({ zero: !state.zero })],
      total: ["Check the total too", () => go({ total: true })],
      size: ["Give the board size", () => element("checked-size").focus()],
      format: ["Say how to read it", () => element("format").focus()],
    };
    const [label, action] = remedies[need];
    showText("remedy", label);
    element("remedy").onclick = action;
  }
}
