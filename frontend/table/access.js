/** Sharing a table's link, changing its keys, and deleting it. */
import { $, $input, onTap, write } from "../common/dom.js";
import { decode, posting, request } from "../common/http.js";
import { moveTable } from "../common/moving.js";
import { token } from "../common/token.js";
import { api, key, say } from "./page.js";
import { notify } from "./prompts.js";

onTap("[data-copy-from]", (button) => {
  $input(`#${button.dataset.copyFrom}`).select();
  // The one way to copy that plain HTTP allows. If it fails, the link is at least selected.
  if (document.execCommand("copy")) write(button, say("copied"));
});

const keysId = token() + token();

/** The answer holds the only copy of the new key, so ask until one comes. */
async function askForNewKeys() {
  for (;;) {
    const answer = await request(api("/keys"), 4000, posting({ id: keysId }));
    if (answer.status && answer.status < 500) return answer;
    notify(say("keepOpen"));
    await new Promise((again) => setTimeout(again, 1000));
  }
}

onTap("[data-access]", async (button) => {
  const deleting = button.dataset.access === "delete";
  const { status, text } = await (deleting ? request(api(), 8000, { method: "DELETE" }) : askForNewKeys());
  if (status !== (deleting ? 204 : 200)) return notify(status === 404 ? say("gone") : (decode({ text }).error?.message ?? say("needsConnection")));
  const newKey = deleting ? undefined : JSON.parse(text).key;
  $("#prompt").hidden = true;
  await moveTable(key, newKey);
  location.replace(newKey ? `/t/${newKey}#invite` : "/");
});
