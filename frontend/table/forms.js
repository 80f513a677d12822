/** What the sheets' forms and keys do. Like any tap, each goes through the outbox. A refused form keeps what it held. */
import { $, $$, $input, on, onTap, wording } from "../common/dom.js";
import { closeSheets } from "./dialogs.js";
import { DOUBLE_TAP } from "./keys/press.js";
import { send } from "./network/outbox.js";
import { read } from "./network/reading.js";
import { say } from "./page.js";
import { notify } from "./prompts.js";

/** @param {Record<string, string>} fields */
export const newcomer = ({ name, after, now, cards }) => ({ type: "add_player", name, ...(after && { after: +after }), ...(now && { cards: +cards }) });

/** @type {Record<string, (form: HTMLFormElement, fields: Record<string, string>, label: string) => unknown>} */
export const FORMS = {
  rename: () => $input("input:focus")?.blur(),
  async add(form, fields, label) {
    if (!(await send({ ...newcomer(fields), returning: true }, fields.name || label))) return;
    const typed = $input("[name=name]", form);
    if (typed.value === fields.name) typed.value = "";
    // The next newcomer sits after this one, unless somebody chooses otherwise.
    for (const select of $$("select", form)) select.replaceChildren();
  },
  dealIn: (_form, { player, cards }, label) => send({ type: "deal_in", player: +player, cards: +cards }, label),
  async deal(form, { game, winner }, label) {
    const options = JSON.parse($("[name=game]:checked", form)?.dataset.options ?? "{}");
    // As of when the sheet was drawn: if another phone has dealt since, this is about the last game.
    const action = { type: "deal", game, ...(Object.keys(options).length && { options }), ...(winner && { force: true }), ...(+winner && { winner: +winner }) };
    if (await send(action, label, Number(form.dataset.seen))) closeSheets();
  },
  async end(form, { winner }, label) {
    if (await send({ type: "end_game", winner: +winner || null }, label, Number(form.dataset.seen))) closeSheets();
  },
  async group(_form, { name }, label) {
    if (await send({ type: "name_table", name }, name || label)) closeSheets();
  },
  async typed(form, { text }, label) {
    const { option, unit = "seconds" } = form.dataset;
    const value = await read(unit, text);
    if (value === undefined) return;
    if (!option && !value) return notify(say("noTime"));
    if (!(await send(option ? { type: "set_options", options: { [option]: value } } : { type: "start_timer", seconds: value }, label))) return;
    form.reset();
    if (!option) closeSheets();
  },
  written: (form, { text }, label) => send({ type: "set_options", options: { [form.dataset.option ?? ""]: text.trim() } }, label),
  minutes: (form, { minutes }, label) => FORMS.typed(form, { text: minutes }, label),
};

/** The forms whose answer has yet to come, so that a double tap sends one. @type {WeakSet<Element>} */
const busy = new WeakSet();

on("submit", "[data-form]", async (element, event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (element);
  const pressed = /** @type {HTMLButtonElement | null} */ (/** @type {SubmitEvent} */ (event).submitter);
  const fields = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  if (pressed?.name) fields[pressed.name] = pressed.value;
  if (busy.has(form)) return;
  busy.add(form);
  form.addEventListener("input", () => busy.delete(form), { once: true });
  await FORMS[form.dataset.form ?? ""](form, fields, pressed ? wording(pressed) : "");
  setTimeout(() => busy.delete(form), DOUBLE_TAP);
});

/** @param {Element} inside */
const rosterId = (inside) => Number(inside.closest("[data-roster]")?.getAttribute("data-roster"));

on("change", "[data-form=rename] input", (input) => {
  const name = /** @type {HTMLInputElement} */ (input).value;
  void send({ type: "edit_player", player: rosterId(input), name }, name);
});

onTap("[data-move]", (button) => {
  const rows = $$("[data-roster]");
  const from = rows.findIndex((row) => row.contains(button));
  const to = (from + Number(button.dataset.move) + rows.length) % rows.length;
  rows.splice(to, 0, ...rows.splice(from, 1));
  // Moved here and now, so that the next quick tap starts from this order.
  $("#roster").append(...rows);
  button.focus();
  void send({ type: "reorder", order: rows.map(rosterId) }, button.getAttribute("aria-label") ?? "");
});
