import assert from "node:assert/strict";
import { test } from "node:test";
import { echoesOf, fill, holds, keyIn, questionIn } from "../../frontend/table/keys/lookup.js";

test("a blank is filled once, and a name stays as it was typed", () => {
  assert.equal(fill("{name} plays {card}", { name: "{card} $& $1", card: "Skip" }), "{card} $& $1 plays Skip");
  assert.equal(fill("{count} of {unknown}", { count: 0 }), "0 of {unknown}");
});

test("each layer changes only the parts of a key that it names", () => {
  const page = { keys: { go: { label: "Go", confirm: "Sure?", asks: ["who"] } } };
  const layers = [page, { keys: { go: { asks: [], label: "Board" } } }, undefined, { keys: { go: { confirm: null } } }];
  assert.deepEqual(keyIn("go", layers), { label: "Board", confirm: null, asks: [] });
  assert.deepEqual(page.keys.go, { label: "Go", confirm: "Sure?", asks: ["who"] });
});

test("any layer may reword a question, or spare it", () => {
  const page = { questions: { who: { kind: "seat", text: "Who?" } } };
  assert.deepEqual(questionIn("who", [page, { questions: { who: { text: "Whose?" } } }, {}]), { kind: "seat", text: "Whose?" });
  assert.equal(questionIn("who", [page, { questions: { who: null } }, {}]), null);
});

test("something holds from its start until just before its end", () => {
  assert.deepEqual([9, 10, 19, 20].map((now) => holds({ since: 10, until: 20 }, now)), [false, true, true, false]);
  assert.ok(holds({}, 1e15));
});

test("an echo is another device's, and has every field that it names", () => {
  const echo = { action: { type: "play", target: null }, device: "other", version: 3 };
  const found = (action, device = "mine") => echoesOf(action, [echo], device)[0];
  assert.equal(found({ type: "play", count: 2 }), echo);
  assert.equal(found({ type: "play", target: 2 }), undefined);
  assert.equal(found({ type: "draw" }), undefined);
  assert.equal(found({ type: "play" }, "other"), undefined);
});
