/** What the sheets' forms do in Pocket. At a table htmx posts them. A refused form keeps what it held. */
import { $input, on, wording } from "../common/dom.js";
import { closeSheets } from "../table/dialogs.js";
import { DOUBLE_TAP } from "../common/times.js";
import { notify } from "../table/prompts.js";
import { say } from "./given.js";
import { send } from "./local.js";
import { read } from "./typed.js";

/** By their `data-form`. @type {Record<string, (form: HTMLFormElement, fields: Record<string, string>, label: string) => unknown>} */
const FORMS = {
  async add(form, { name }, label) {
    if (await send(name.trim() ? { type: "add_players", names: name } : { type: "add_player", name }, name || label)) form.reset();
  },
  dealIn: (_form, { player, cards }, label) => send({ type: "deal_in", player: +player, cards: +cards }, label),
  async deal(_form, { winner }, label) {
    if (await send({ type: "deal", ...(winner && { force: true }), ...(+winner && { winner: +winner }) }, label)) closeSheets();
  },
  async timer(_form, fields, label) {
    const seconds = read("seconds", fields.seconds);
    if (seconds === 0) notify(say("noTime"));
    if (seconds && (await send({ type: "start_timer", seconds }, label))) closeSheets();
  },
  async typed(form, fields, label) {
    const value = read(form.dataset.unit ?? "", fields.value);
    if (value !== undefined && (await send({ type: "set_options", options: { [fields.option]: value } }, label))) form.reset();
  },
  written: (_form, { option, value }, label) => send({ type: "set_options", options: { [option]: value.replace(/[\u202a-\u202e\u2066-\u2069\ufeff]/g, "").trim() } }, label),
};

/** The forms that have just been submitted, so that a double tap counts once. @type {WeakSet<Element>} */
const justSent = new WeakSet();

on("submit", "[data-form]", (element, event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (element);
  if (justSent.has(form)) return;
  justSent.add(form);
  setTimeout(() => justSent.delete(form), DOUBLE_TAP);
  const pressed = /** @type {HTMLButtonElement | null} */ (/** @type {SubmitEvent} */ (event).submitter);
  const fields = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  if (pressed?.name) fields[pressed.name] = pressed.value;
  void FORMS[form.dataset.form ?? ""]?.(form, fields, pressed ? wording(pressed) : "");
});
on("input", "[data-form]", (form) => justSent.delete(form));

on("change", "[data-form=rename]", (form) => {
  const [player, name] = ["player", "name"].map((field) => $input(`[name=${field}]`, form).value);
  void send({ type: "edit_player", player: +player, name }, name);
});
