/** Keys that have just come under a thumb, or changed their meaning there, ignore taps for a moment. */

const MOMENT = 700;
/** @type {Map<string, number>} */
const timers = new Map();

/** The style sheets say what each class guards. @param {Element} element @param {"changing" | "settling" | "appearing"} name */
export function guard(element, name) {
  element.classList.add(name);
  clearTimeout(timers.get(name));
  timers.set(name, setTimeout(() => element.classList.remove(name), MOMENT));
}
