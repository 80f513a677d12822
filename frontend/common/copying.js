/** "Copy results", for the markup of templates/scores/copy.html. */

/**
 * Plain HTTP has no `navigator.clipboard`, but copying a selection works everywhere.
 * @param {HTMLTextAreaElement} field
 * @returns {Promise<boolean>}
 */
async function copy(field) {
  field.hidden = false;
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, field.value.length);
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}

// On the document, because the win screen brings a new button after every game.
document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element && target.closest("[data-copy-results]");
  if (!(button instanceof HTMLElement)) return;
  const field = button.parentElement?.querySelector("textarea");
  const status = button.parentElement?.querySelector("p");
  if (!field || !status) return;
  const copied = await copy(field);
  status.textContent = (copied ? status.dataset.done : status.dataset.failed) ?? "";
  field.hidden = copied;
  if (copied) button.focus({ preventScroll: true });
});
