import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { ANA, BEN, CY, fakePhone } from "./phone.js";

const play = (card, more) => ({ type: "play", card, ...more });

describe("whom a key is about", () => {
  test("a phone that records for everyone names nobody, so quick taps follow the turn", async () => {
    assert.deepEqual((await fakePhone().press("plain")).sent, [play("plain")]);
  });

  test("a seated phone names its player", async () => {
    assert.deepEqual((await fakePhone().press("plain", { player: BEN })).sent, [play("plain", { player: BEN })]);
  });

  test("a key with nothing to ask is sent before anything else can happen", () => {
    const phone = fakePhone();
    void phone.press("plain");
    assert.deepEqual(phone.sent, [play("plain")]);
  });

  test("a key that opens something sends nothing", async () => {
    const phone = await fakePhone().press("hold", { player: CY });
    assert.deepEqual([phone.opened, phone.sent], [[["seat", CY]], []]);
  });
});

describe("questions", () => {
  test("a target is chosen among those who are in, and oneself only after a yes", async () => {
    const phone = await fakePhone().press("aimed", { answers: [ANA, null] });
    await phone.press("aimed", { answers: [ANA, "yes"] });
    assert.deepEqual(phone.asked.slice(2), ["aimed on whom?", "On Ana?"]);
    assert.deepEqual([phone.among, phone.sent], [[ANA, BEN, CY], [play("aimed", { target: ANA })]]);
  });

  test("the second seat of a swap is asked for by the first one's name, and cannot be the first", async () => {
    const phone = await fakePhone().press("swap", { answers: [BEN, CY] });
    assert.deepEqual([phone.asked[1], phone.among], ["Ben with whom?", [ANA, CY]]);
    assert.deepEqual(phone.sent, [{ type: "swap", player: BEN, target: CY }]);
  });

  test("a declared card brings its own questions", async () => {
    const phone = await fakePhone().press("wild", { answers: ["aimed", CY] });
    assert.deepEqual([phone.asked[1], phone.sent], ["aimed on whom?", [play("wild", { as: "aimed", target: CY })]]);
  });

  test("a key that is asked for is pressed, for the same player and with the first key's fields", async () => {
    const phone = await fakePhone().press("late", { player: BEN, answers: ["aimed", CY] });
    assert.deepEqual(phone.sent, [play("aimed", { player: BEN, late: true, target: CY })]);
  });

  test("a choice adds its fields, or is pressed instead", async () => {
    const phone = await fakePhone().press("rotate", { answers: ["Three"] });
    await phone.press("rotate", { answers: ["Undo instead"] });
    assert.deepEqual(phone.sent, [{ type: "rotate", steps: 3 }, { type: "undo" }]);
  });

  test("another seat may be tapped in place of a number, and nought is an answer", async () => {
    const phone = await fakePhone().press("pick_up", { answers: [BEN, { player: CY }, 0] });
    assert.deepEqual(phone.asked, ["Who?", "How many for Ben?", "How many for Cy?"]);
    assert.deepEqual(phone.sent, [{ type: "pick_up", player: CY, cards: 0 }]);
  });

  test("a number goes up to the board's limit, unless its question has one of its own", async () => {
    const phone = await fakePhone({ board: { most: 29 } }).press("recount", { player: BEN, answers: [29] });
    await assert.rejects(phone.press("recount", { player: CY, answers: [30] }), /30 is not offered/);
    await assert.rejects(phone.press("pick_up", { player: CY, answers: [10] }), /10 is not offered/);
  });

  test("nothing is asked that the tap has said already", async () => {
    const phone = await fakePhone().press("pick_up", { adds: { cards: 6 }, player: CY });
    assert.deepEqual(phone.sent, [{ type: "pick_up", player: CY, cards: 6 }]);
  });

  test("a seat spares a question only while the board shows all that this phone has tapped", async () => {
    const phone = await fakePhone({ seats: { [ANA]: { questions: { target: null } } } }).press("aimed", { pause: 600 });
    phone.settled = false;
    await phone.press("aimed", { answers: [BEN] });
    assert.deepEqual(phone.sent, [play("aimed"), play("aimed", { target: BEN })]);
  });

  test("a tap is sent as of the board that it began on", async () => {
    const phone = fakePhone();
    const meanwhile = () => ((phone.board = { ...phone.board, version: 9 }), "aimed");
    await phone.press("late", { player: BEN, answers: [meanwhile, CY] });
    assert.deepEqual(phone.seen, [5]);
  });
});

describe("several like cards", () => {
  test("count for one play, through its questions", async () => {
    const phone = await Object.assign(fakePhone(), { times: 2 }).press("late", { player: BEN, answers: ["plain"], pause: 600 });
    await phone.press("plain");
    assert.deepEqual(phone.sent, [play("plain", { player: BEN, late: true, count: 2 }), play("plain")]);
  });

  test("outlive neither a question that is given up nor a key that has no use for them", async () => {
    for (const [key, answers] of [["aimed", [null]], ["minus", []]]) {
      const phone = await Object.assign(fakePhone(), { times: 3 }).press(key, { answers });
      assert.deepEqual([phone.times, phone.sent.filter(({ count }) => count)], [1, []]);
    }
  });
});

describe("doubles", () => {
  async function twice(key, gap, { answers, ...tap } = {}) {
    const phone = await fakePhone().press(key, tap);
    phone.now += gap;
    return (await phone.press(key, { ...tap, answers })).sent;
  }

  test("the same tap within 0.6 s is recorded only if it was meant", async () => {
    assert.equal((await twice("undo", 599, { answers: [null] })).length, 1);
    assert.equal((await twice("undo", 599, { answers: ["another"] })).length, 2);
    assert.equal((await twice("plain", 600)).length, 2);
  });

  test("one player's own move is doubted for 1.8 s, and if meant is a second card of the same turn", async () => {
    const sent = await twice("plain", 1799, { player: BEN, answers: ["Two cards"] });
    assert.deepEqual(sent[1], { type: "adjust", player: BEN, by: -1 });
    assert.equal((await twice("plain", 1800, { player: BEN }))[1].type, "play");
  });

  test("a key that repeats is never doubted", async () => {
    assert.equal((await twice("minus", 0)).length, 2);
  });

  test("the second tap asks whatever fields the first one carried", async () => {
    const late = fakePhone({ seats: { [BEN]: { moves: [{ until: 1100, adds: { late: true } }] } } });
    await late.press("plain", { player: BEN, pause: 200 });
    await late.press("plain", { player: BEN, answers: [null] });
    const several = await Object.assign(fakePhone(), { times: 2 }).press("plain");
    await several.press("plain", { answers: [null] });
    const picked = await fakePhone().press("late", { player: BEN, answers: ["plain"] });
    await picked.press("plain", { answers: [null] });
    const declared = await fakePhone().press("wild", { answers: ["plain"] });
    await declared.press("plain", { answers: [null] });
    assert.deepEqual([late, several, picked, declared].map(({ sent, asked }) => [sent.length, asked.at(-1)]), Array(4).fill([1, "twice"]));
  });
});

describe("repeats", () => {
  const echoes = [{ action: { type: "adjust", player: BEN }, device: "other", version: 5, text: "Ben −1" }];

  test("what another phone has just recorded is asked about, even on a key that repeats", async () => {
    const phone = await fakePhone({ board: { echoes } }).press("minus", { player: BEN, answers: ["same"] });
    assert.deepEqual([phone.asked, phone.sent], [["already Ben −1"], []]);
    await phone.press("minus", { player: CY });
    await phone.press("minus", { player: BEN, answers: ["another"] });
    assert.deepEqual(phone.sent.map(({ player }) => player), [CY, BEN]);
  });

  test("but not once this phone has shown it for two seconds", async () => {
    const phone = Object.assign(fakePhone({ board: { echoes } }), { shownAt: { 5: 1000 }, now: 2999 });
    await phone.press("minus", { player: BEN, answers: ["same"], pause: 1 });
    assert.equal((await phone.press("minus", { player: BEN })).sent.length, 1);
  });

  test("one that is meant is sent as of the board on which it was confirmed", async () => {
    const phone = fakePhone({ board: { echoes } });
    await phone.press("minus", { player: BEN, answers: [() => ((phone.board = { ...phone.board, version: 9 }), "another")] });
    assert.deepEqual(phone.seen, [9]);
  });

  test("and for the player who was on turn when it was tapped", async () => {
    const phone = fakePhone({ board: { echoes: [{ action: { type: "play" }, device: "other", version: 5, text: "" }] } });
    await phone.press("plain", { answers: [() => ((phone.board = { ...phone.board, turn: CY }), "another")] });
    assert.deepEqual(phone.sent, [play("plain", { player: ANA })]);
  });

  test("a second pick-up names the player and the first one's cards, and the same one settles the stack", async () => {
    const seats = { [BEN]: { picked_up: 2 } };
    const phone = await fakePhone({ seats }).press("pick_up", { player: BEN, answers: [4, "same"] });
    assert.deepEqual([phone.asked[1], phone.sent], ["pickedUp Ben 2", []]);
    const stacking = await fakePhone({ seats, board: { stack_cards: [{ add: 2 }] } }).press("pick_up", { player: BEN, answers: [2, "same"] });
    assert.deepEqual(stacking.sent, [{ type: "clear_stack" }]);
  });

  test("but not a stack that has grown while the question stood", async () => {
    const phone = fakePhone({ seats: { [BEN]: { picked_up: 2 } }, board: { stack: 2, stack_cards: [{ add: 2 }] } });
    await phone.press("pick_up", { player: BEN, answers: [2, () => ((phone.board = { ...phone.board, stack: 8 }), "same")] });
    assert.deepEqual(phone.sent, []);
  });

  test("a count that another phone keeps is stepped only after a yes", async () => {
    const kept = { marks: ["in", "kept"] };
    const phone = await fakePhone({ seats: { [ANA]: kept, [BEN]: kept } }).press("minus", { player: ANA });
    await phone.press("minus", { player: BEN, answers: [null] });
    assert.deepEqual([phone.asked, phone.sent.length], [["Step Ben?"], 1]);
  });
});

test("a lower card starts a new stack, and so does any card once the stack has faded", async () => {
  const fresh = async (add, fades_at) => (await fakePhone({ board: { stack_cards: [{ add }], fades_at } }).press("stack")).sent[0].fresh;
  assert.deepEqual([await fresh(4, 1001), await fresh(6, 1001), await fresh(2, 1000)], [undefined, true, true]);
  assert.deepEqual((await fakePhone().press("stack")).sent, [{ type: "stack", add: 4 }]);
});

describe("keys that ask first", () => {
  test("name their player, and record nothing without a yes", async () => {
    const phone = await fakePhone().press("catch", { player: CY, answers: [null] });
    await phone.press("catch", { player: CY, answers: ["Caught"] });
    assert.deepEqual([phone.asked[0], phone.sent], ["Catch Cy?", [{ type: "catch", player: CY }]]);
  });

  test("spare the phone that made the tap, and leave a player's own braces alone", async () => {
    const undoing = (device) => fakePhone({ board: { keys: { undo: { confirm: "Undo {name}'s card?" } }, undo_owner: device } });
    assert.equal((await undoing("mine").press("undo")).sent.length, 1);
    assert.deepEqual((await undoing("other").press("undo", { answers: [null] })).asked, ["Undo {name}'s card?"]);
  });

  test("do not name the board's last step while this phone's taps are ahead of it", async () => {
    const phone = Object.assign(fakePhone({ board: { keys: { undo: { confirm: "Undo the deal?" } } } }), { settled: false });
    await phone.press("undo", { answers: ["Undo"] });
    assert.deepEqual([phone.asked, phone.sent], [["undoUnseen"], [{ type: "undo" }]]);
  });
});

describe("a seat's own moves", () => {
  const moves = [{ until: 3000, adds: { late: true }, note: "was_late" }, { send_first: [{ type: "skip_to" }] }];

  test("are sent in the first way whose time has not passed", async () => {
    const phone = await fakePhone({ seats: { [BEN]: { moves } } }).press("plain", { player: BEN });
    phone.now = 3000;
    await phone.press("plain", { player: BEN });
    assert.deepEqual(phone.sent, [play("plain", { player: BEN, late: true }), { type: "skip_to" }, play("plain", { player: BEN })]);
    assert.deepEqual(phone.notes, ["was_late"]);
  });

  test("get no follow-up if they were refused, and can be sent again with no fuss", async () => {
    const phone = Object.assign(fakePhone({ seats: { [BEN]: { moves } } }), { recorded: null });
    const [earlier] = (await phone.press("plain", { player: BEN })).sent;
    await phone.press({}, { earlier, player: BEN });
    assert.deepEqual([phone.sent, phone.notes], [[earlier, earlier], []]);
  });
});
