/** Bundles frontend/ into static/built/. With --check it changes nothing, and fails if that is out of date. */
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build } from "esbuild";
import { STAND_INS } from "./stand-ins.js";

const OUT = "static/built";
/** The oldest browsers that docs/hosting.md names. Samsung Internet 21 is Chrome 110. */
const BROWSERS = ["ios16", "safari16", "chrome108", "firefox121"];
const SCRIPTS = {
  table: "table/main.js",
  home: "home/main.js",
  gone: "home/gone.js",
  host: "common/dates.js",
  rules: "rules/reference.js",
  scores: "scores/scores.js",
  posting: "common/posting.js",
  alarm: "timers/elsewhere.js",
  worker: "worker.js",
  "pocket-worker": "pocket/worker.js",
  "pocket-choose": "pocket/choose.js",
};
const STYLES = {
  base: "styles/base.css",
  home: "styles/home.css",
  host: "styles/host.css",
  table: "styles/table/table.css",
  centre: "styles/table/centre.css",
  "rules-sheet": "rules/sheet.css",
  siko: "styles/siko/siko.css",
  siku: "styles/siku/siku.css",
  rules: "rules/rules.css",
  crib: "rules/crib.css",
  scores: "scores/scores.css",
  pocket: "styles/pocket.css",
};

const NO_SERVER = {
  name: "no-server",
  setup(bundler) {
    for (const [filter, path] of STAND_INS) bundler.onResolve({ filter }, () => ({ path: resolve(path) }));
  },
};

const bundle = (entries, plugins) =>
  build({
    entryPoints: Object.entries(entries).map(([out, source]) => ({ out, in: `frontend/${source}` })),
    outdir: OUT,
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: BROWSERS,
    write: false,
    plugins,
  });

const bundles = await Promise.all([bundle(SCRIPTS), bundle(STYLES), bundle({ pocket: "pocket/main.js" }, [NO_SERVER])]);
const outputFiles = bundles.flatMap((each) => each.outputFiles);
const made = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
made.set("idiomorph-LICENSE.txt", readFileSync("node_modules/idiomorph/LICENSE", "utf8"));
made.set("idb-keyval-LICENSE.txt", readFileSync("node_modules/idb-keyval/LICENCE", "utf8"));

if (process.argv.includes("--check")) {
  const kept = new Map(readdirSync(OUT).map((name) => [name, readFileSync(`${OUT}/${name}`, "utf8")]));
  const stale = [...new Set([...made.keys(), ...kept.keys()])].filter((name) => made.get(name) !== kept.get(name));
  if (stale.length) {
    console.error(`Out of date in ${OUT}: ${stale.join(", ")}. Run scripts/build.`);
    process.exit(1);
  }
} else {
  rmSync(OUT, { recursive: true, force: true });
  mkdirSync(OUT, { recursive: true });
  for (const [name, text] of made) writeFileSync(`${OUT}/${name}`, text);
}
