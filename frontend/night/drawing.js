/** Draws a night on a canvas, where the phone's own fonts shape every script. It looks the same in both themes. */
import { apart } from "./telling.js";

/** @typedef {import("./telling.js").Told} Told @typedef {(hue?: number) => string} ColourOf */

const [WIDTH, MARGIN] = [1080, 64];
const INNER = WIDTH - 2 * MARGIN;
const [INK, PANEL, TEXT, MUTED, GOLD] = ["#1a1230", "#2f2650", "#f8f4ff", "#b9afd8", "#ffd23f"];
const CROWN = "M4 19 3 7l5 4 4-7 4 7 5-4-1 12z";
const [ABOVE_NAMES, BELOW_NAMES, AWARD, FOOT] = [300, 130, 140, 100];

/** Its `x` is measured from the side on which the page's lines begin. */
class Pen {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const { fontFamily, direction } = getComputedStyle(document.body);
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.family = fontFamily;
    this.isMirrored = direction === "rtl";
    Object.assign(this.context, { direction, textBaseline: "middle", lineJoin: "round" });
  }

  /** @param {string} text @param {number} size */
  measure(text, size) {
    this.context.font = `800 ${size}px ${this.family}`;
    return this.context.measureText(text).width;
  }

  /**
   * A text that is too long is made smaller and then narrower, so that no name is ever cut.
   * @param {string} text @param {number} x @param {number} y @param {{size: number, colour: string, room?: number, align?: CanvasTextAlign}} style
   */
  write(text, x, y, { size, colour, room = INNER, align = "center" }) {
    const fitting = Math.floor((size * room) / this.measure(text, size));
    this.measure(text, Math.min(size, Math.max(fitting, 28)));
    Object.assign(this.context, { fillStyle: colour, textAlign: align });
    // WebKit's canvas takes no notice of `apart`, so a mark after each name restores the line's direction.
    const marked = text.replaceAll("\u2069", this.isMirrored ? "\u2069\u200f" : "\u2069\u200e");
    this.context.fillText(marked, this.isMirrored ? WIDTH - x : x, y, room);
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height @param {number} radius @param {string} colour */
  box(x, y, width, height, radius, colour) {
    this.context.fillStyle = colour;
    this.context.beginPath();
    this.context.roundRect(this.isMirrored ? WIDTH - x - width : x, y, width, height, radius);
    this.context.fill();
  }

  /** @param {string} path in a square of 24 @param {number} x @param {number} y @param {number} scale @param {number} turn @param {string} colour */
  stamp(path, x, y, scale, turn, colour) {
    const { context } = this;
    context.setTransform(new DOMMatrix().translate(x, y).rotate(turn).scale(scale).translate(-12, -12));
    Object.assign(context, { fillStyle: colour, strokeStyle: INK, lineWidth: 1.1 });
    context.fill(new Path2D(path));
    context.stroke(new Path2D(path));
    context.resetTransform();
  }
}

/** Each champion has a line, in two columns if there are many. @param {number} count */
function namesGrid(count) {
  const columns = count > 3 ? 2 : 1;
  const line = [0, 200, 140][count] ?? 96;
  return { columns, line, height: Math.ceil(count / columns) * line };
}

/** @param {Pen} pen @param {Told} told @param {ColourOf} colourOf @param {number} height */
function drawChampions(pen, { heading, champions, verdict }, colourOf, height) {
  const isAlone = champions.length === 1;
  pen.box(24, 24, WIDTH - 48, height - 24, 48, isAlone ? colourOf(champions[0].hue) : GOLD);
  pen.write(heading, WIDTH / 2, 84, { size: 38, colour: INK });
  // Cards are thrown up on both sides of the crown.
  for (const step of [-3, -2, -1, 1, 2, 3]) {
    pen.stamp("M5 2h14v20H5z", WIDTH / 2 + Math.sign(step) * 70 + step * 112, 218 + (step % 2 ? 16 : -16), 4.2 - Math.abs(step) * 0.5, step * 14, colourOf(step + 4));
  }
  if (champions.length) pen.stamp(CROWN, WIDTH / 2, 218, 9.5, -8, isAlone ? GOLD : TEXT);
  const { columns, line } = namesGrid(champions.length);
  for (const [place, { name }] of champions.entries()) {
    const row = Math.floor(place / columns);
    const room = INNER / Math.min(columns, champions.length - row * columns);
    pen.write(apart(name), MARGIN + ((place % columns) + 0.5) * room, ABOVE_NAMES + (row + 0.55) * line, { size: line * 0.76, colour: INK, room: room - 24 });
  }
  pen.write(verdict, WIDTH / 2, height - BELOW_NAMES / 2 - 8, { size: 52, colour: INK });
}

/** @param {Pen} pen @param {Told} told @param {ColourOf} colourOf @param {number} top @param {number} line */
function drawRanking(pen, { ranking }, colourOf, top, line) {
  const size = line * 0.58;
  const room = Math.min(INNER / 2, Math.max(...ranking.map(({ name }) => pen.measure(name, size))) + 1);
  const start = MARGIN + room + 32;
  const longest = WIDTH - MARGIN - start - 110;
  for (const [place, { name, hue, wins }] of ranking.entries()) {
    const [y, length] = [top + (place + 0.5) * line, 12 + (longest * wins) / (ranking[0].wins || 1)];
    pen.write(apart(name), MARGIN, y, { size, colour: TEXT, room, align: "start" });
    pen.box(start, y - line / 4, length, line / 2, line / 4, colourOf(hue));
    pen.write(String(wins), start + length + 20, y, { size, colour: wins ? TEXT : MUTED, align: "start" });
  }
}

/** @param {Told} told @param {ColourOf} colourOf */
export function drawNight(told, colourOf) {
  const head = ABOVE_NAMES + namesGrid(told.champions.length).height + BELOW_NAMES;
  const line = told.ranking.length > 6 ? 62 : 80;
  const awardsTop = head + 32 + told.ranking.length * line + 32;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: awardsTop + told.awards.length * AWARD + FOOT });
  const pen = new Pen(canvas);
  pen.box(0, 0, WIDTH, canvas.height, 0, INK);
  drawChampions(pen, told, colourOf, head);
  drawRanking(pen, told, colourOf, head + 32, line);
  for (const [place, { title, text }] of told.awards.entries()) {
    const y = awardsTop + place * AWARD;
    pen.box(24, y, WIDTH - 48, AWARD - 12, 32, PANEL);
    pen.write(`★ ${title}`, MARGIN, y + 38, { size: 34, colour: GOLD, align: "start" });
    pen.write(text, MARGIN, y + 90, { size: 44, colour: TEXT, align: "start" });
  }
  pen.write("Siko Companion", WIDTH / 2, canvas.height - FOOT / 2 - 4, { size: 30, colour: MUTED });
  return canvas;
}
