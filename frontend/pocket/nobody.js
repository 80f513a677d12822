/** Stands in for table/me.js. Pocket is passed round, so no seat is this phone's own. See stand-ins.js. */
import { board } from "../table/board.js";

export const me = () => undefined;
export const recordsFor = () => undefined;
export const view = () => (board.game ? (board.over ? "ended" : "ring") : "lobby");
export const claim = async () => {};
export const keep = () => {};
export const wasTold = () => false;
export const markTold = () => {};
