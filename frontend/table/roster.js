/** The list of players in their sheet: moving one, and finishing a name. */
import { $, $$, on, onTap } from "../common/dom.js";
import { send } from "./network/outbox.js";

// A name is saved when its field is left.
on("submit", "[data-form=rename]", (form, event) => {
  event.preventDefault();
  $("[name=name]", form).blur();
});

onTap("[data-move]", (button) => {
  const rows = $$("[data-roster]");
  const from = rows.findIndex((row) => row.contains(button));
  const to = (from + Number(button.dataset.move) + rows.length) % rows.length;
  rows.splice(to, 0, ...rows.splice(from, 1));
  // Moved here and now, so that the next quick tap starts from this order.
  $("#roster").append(...rows);
  button.focus();
  void send({ type: "reorder", order: rows.map((row) => Number(row.dataset.roster)) }, button.getAttribute("aria-label") ?? "");
});
