/** The home page: this phone's tables, and saying so when the server cannot be reached. */
import "../common/install.js";
import "./importing.js";
import { dayOf } from "../common/dates.js";
import { $, make, on } from "../common/dom.js";
import { knownPocket, knownTables } from "../common/groups.js";
import { request } from "../common/http.js";
import { ONE_EVENING } from "../common/times.js";

const SHOWN = 3;

const pocket = knownPocket();
const recent = [
  ...knownTables().map((table) => ({ ...table, href: `/t/${table.key}` })),
  ...(pocket?.games ? [{ ...pocket, group: "Pocket", href: "/pocket" }] : []),
].sort((one, other) => other.at - one.at);

// The installed app opens on tonight's table.
if (location.search === "?resume" && Date.now() - recent[0]?.at < ONE_EVENING) location.replace(recent[0].href);
// With no server to start one at, it opens on Pocket.
else if (location.search === "?resume") void request("/healthz", 2500).then(({ status }) => status === 200 || location.replace("/pocket"));

// A table that was opened once and never dealt at is nobody's group.
const leading = recent.find(({ games, at }) => games !== 0 || Date.now() - at < ONE_EVENING);
if (leading) {
  recent.unshift(...recent.splice(recent.indexOf(leading), 1));
  $(".home").classList.add("has-group");
  $("#start button").className = "";
  $(".pocket").hidden = leading.href === "/pocket";
}

for (const { href, names, group, at } of recent) {
  // Friends come by the QR, so whoever comes to a table from here is its host.
  const link = make("a", "", { href: href === "/pocket" ? href : `${href}#host`, className: href === leading?.href ? "button primary start" : "button" });
  const day = dayOf(new Date(at), { day: "numeric", month: "short" });
  link.append(make("bdi", group || names), make("small", day));
  if (group) link.append(make("bdi", names, { className: "muted" }));
  const more = $("#recent details");
  if (href === recent[SHOWN]?.href) more.hidden = false;
  if (more.hidden) more.before(link);
  else $(".stack", more).append(link);
  $("#recent").hidden = false;
}

$("#offline").hidden = location.hash !== "#offline";

// Sent with no server there, a form would only lead to the browser's own error page.
let checking = false;
on("submit", "form", async (form, event) => {
  event.preventDefault();
  if (checking) return;
  checking = true;
  const { status } = await request("/healthz", 4000);
  $("#offline").hidden = status > 0;
  if (status) /** @type {HTMLFormElement} */ (form).submit();
  // A double tap must not make two tables.
  setTimeout(() => (checking = false), status ? 2000 : 0);
});
addEventListener("pageshow", () => (checking = false));
