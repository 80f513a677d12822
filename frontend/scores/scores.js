/** The pages of scores: "Copy results" and the downloads. */
import "../common/copying.js";
import "../common/dates.js";
import { onTap } from "../common/dom.js";
import { saveLinked } from "../common/saving.js";
import "./when.js";

// A browser may keep a whole page for Back, whatever its headers say. The win screen follows its table by itself.
if (document.querySelector("main.scores")) addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

onTap("a[download]", saveLinked);
