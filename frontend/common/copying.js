/** The key of templates/scores/copy.html. It copies a selection, since plain HTTP has no `navigator.clipboard`. */
import { $, $input, onTap } from "./dom.js";

onTap("[data-copy-results]", (button) => {
  const group = /** @type {Element} */ (button.parentElement);
  const [field, status] = [$input("textarea", group), $("p", group)];
  field.hidden = false;
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, field.value.length);
  const copied = document.execCommand("copy");
  status.textContent = status.dataset[copied ? "done" : "failed"] ?? "";
  field.hidden = copied;
  if (copied) button.focus({ preventScroll: true });
  status.scrollIntoView({ block: "nearest" });
});
