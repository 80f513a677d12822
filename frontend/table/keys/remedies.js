/** The ways to put right an action that was refused, or was recorded otherwise than it was meant. */

/** @typedef {import("../types").Action} Action @typedef {import("../types").Remedy} Remedy */

/** @param {Action} action @param {Remedy[]} [remedies] */
export const remediesFor = (action, remedies = []) => remedies.filter(({ types }) => !types || types.includes(action.type));

/**
 * It keeps the `label` of the earlier tap, unless it records something else as well.
 * @param {Remedy} remedy @param {Action} earlier @param {string} label @returns {import("./press.js").Tap}
 */
export const tapFor = (remedy, earlier, label) => ({ key: remedy.key, earlier, label: remedy.key.send_first ? remedy.label : label });
