/** What htmx cannot know as it fetches a sheet: whether that is still wanted, and how we morph. */
import { tell, when } from "../../common/dom.js";
import { morph } from "../board.js";
import { say } from "../page.js";
import { notify } from "../prompts.js";
import { showSheet } from "../sheets.js";

const { htmx } = /** @type {any} */ (window);

/** Whether somebody waits for a sheet to open. */
let wanted = false;

/**
 * Handle one of htmx's events, if it is about fetching a sheet that is to be opened.
 * @param {string} name @param {(detail: any) => void} handle
 */
function whenOpening(name, handle) {
  document.addEventListener(`htmx:${name}`, (/** @type {any} */ { target, detail }) => {
    if (detail.target.id === "sheet-body" && target.id !== "follows-table") handle(detail);
  });
}

whenOpening("configRequest", (request) => {
  wanted = true;
  if (request.triggeringEvent.type === "table:open") request.path += request.triggeringEvent.detail.name;
});
whenOpening("afterSwap", () => (wanted ? showSheet() : tell("sheet")));
for (const failure of ["sendError", "timeout", "responseError"]) {
  whenOpening(failure, () => {
    if (wanted) notify(say("needsConnection"));
    wanted = false;
  });
}
when("closing", () => (wanted = false));

htmx.defineExtension("morph", {
  /** Returns the elements in which htmx is to look for new attributes. @param {string} style @param {Element} target @param {Element} fragment */
  handleSwap(style, target, fragment) {
    if (style !== "morph") return false;
    morph(target, /** @type {any} */ (fragment.childNodes), "innerHTML");
    return [...target.children];
  },
});
