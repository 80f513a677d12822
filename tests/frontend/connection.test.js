import assert from "node:assert/strict";
import { test } from "node:test";
import { network } from "./network.js";

const PROMISED = 2000;
/** A fault that only the next ping can find. */
const PROMISED_IN_SILENCE = 6000;
const MINUTE = 60_000;
/** Moments all through the time between two pings. */
const MOMENTS = Array.from({ length: 40 }, (_, n) => n * 130);

/** The longest that a phone is wrong after `spoil`, wherever between two pings that falls. */
function worst(settings, spoil) {
  const times = MOMENTS.flatMap((moment) =>
    [false, true].map((justAfterBoard) => {
      const world = network(settings);
      world.pass(3000 + moment);
      if (justAfterBoard) {
        world.move();
        world.timeToBeRight();
      }
      spoil(world);
      assert.notEqual(world.shown, world.stored);
      return world.timeToBeRight();
    }),
  );
  return Math.max(...times);
}

function assertInTime(ms, limit = PROMISED) {
  assert.ok(ms <= limit, `${ms} ms`);
}

test("a phone at an idle table sends at most six messages in any minute, and stays online", () => {
  const world = network({ idle: true });
  for (let minute = 0; minute < 10; minute++) {
    world.sent = [];
    world.pass(MINUTE);
    assert.ok(world.sent.length >= 4 && world.sent.length <= 6, world.sent.join());
  }
  assert.deepEqual(world.states, ["online"]);
});

for (const [who, tapsEvery] of [["only watches", Infinity], ["taps every 2 s", 2], ["taps every 6 s", 6]]) {
  test(`during play a phone that ${who} sends at most 15 messages on its socket in any minute`, () => {
    const world = network();
    for (let minute = 0; minute < 10; minute++) {
      world.sent = [];
      for (let second = 1; second <= 60; second++) {
        if (second % tapsEvery === 0) world.tap();
        world.pass(1000);
      }
      assert.ok(world.sent.length <= 15, world.sent.join());
    }
    assert.deepEqual([world.states, world.shown], [["online"], world.stored]);
  });
}

test("a phone that gets a board every second has no need to ping", () => {
  const world = network();
  for (let second = 0; second < 10; second++) {
    world.move();
    world.pass(1000);
  }
  assert.deepEqual([world.sent, world.shown], [[], 11]);
});

test("pings are more frequent again as soon as play is, and the quiet before is no fault", () => {
  const world = network({ idle: true });
  world.pass(9000);
  world.idle = false;
  world.move({ lost: true });
  assertInTime(world.timeToBeRight());
  assert.deepEqual(world.states, ["online"]);
});

for (const idle of [false, true]) {
  const table = idle ? "at an idle table" : "during play";

  test(`a phone that wakes to a dead socket is right at once ${table}`, () => {
    for (const sockets of [true, false]) {
      const world = network({ idle });
      Object.assign(world, { sockets }).silence();
      world.move();
      world.sleep();
      world.link.wake();
      assertInTime(world.timeToBeRight(), 100);
      assert.deepEqual(world.states, ["online", "checking", "online"]);
    }
  });

  test(`a phone that wakes with no network soon says so ${table}`, () => {
    const world = network({ idle });
    Object.assign(world, { down: true }).sleep();
    world.link.wake();
    world.pass(1000);
    assert.deepEqual(world.states, ["online", "checking", "old"]);
  });

  test(`a socket that a proxy drops is replaced with no fuss ${table}`, () => {
    const world = network({ idle });
    world.pass(10_000);
    world.close(1006);
    world.move({ lost: true });
    assertInTime(world.timeToBeRight(), 200);
    assert.deepEqual(world.states, ["online"]);
  });

  test(`a tap finds a dead socket, or its own lost board, within 1.2 s ${table}`, () => {
    assertInTime(worst({ idle }, (world) => (world.silence(), world.tap())), 1200);
    assertInTime(worst({ idle }, (world) => world.tap({ lost: true })), 1200);
  });

  test(`an earlier board does not stand for the lost one of this phone's tap ${table}`, () => {
    const world = network({ idle });
    world.link.expectBoard();
    world.link.reach(world.stored + 2);
    world.move();
    world.timeToBeRight();
    world.move({ lost: true });
    assertInTime(world.timeToBeRight(), 500);
  });

  test(`an outage is shown, and its end is noticed in time ${table}`, () => {
    const outage = (world) => {
      Object.assign(world, { down: true }).silence();
      world.move();
      world.pass(idle ? 14_100 : 7100);
      assert.deepEqual(world.states, ["online", "old"]);
      world.pass(10_000);
      world.down = false;
    };
    assertInTime(worst({ idle }, outage));
  });

  test(`with sockets blocked a move shows in time, and the phone stays online ${table}`, () => {
    const world = network({ idle, sockets: false });
    for (const moment of MOMENTS) {
      world.pass(moment);
      world.move({ lost: true });
      assertInTime(world.timeToBeRight());
    }
    assert.deepEqual(world.states, ["online"]);
  });
}

test("a socket that dies silently during play is replaced in time, on a trip of up to 70 ms", () => {
  assertInTime(worst({ trip: 70 }, (world) => (world.silence(), world.move())), PROMISED_IN_SILENCE);
});

test("a lost broadcast is made good in time", () => {
  assertInTime(worst({ trip: 150 }, (world) => world.move({ lost: true })), PROMISED_IN_SILENCE);
});

test("a slow network keeps its socket, and is not called offline", () => {
  const world = network({ trip: 1200 });
  world.pass(20_000);
  Object.assign(world, { sent: [], states: [] }).pass(MINUTE);
  assert.deepEqual([new Set(world.sent), world.states], [new Set(["ping"]), ["online"]]);
});

test("only the close code for a missing table loses it", () => {
  for (const code of [1000, 1006, 4429, 4503, 4404]) {
    const world = network();
    world.close(code);
    assert.equal(Boolean(world.lost), code === 4404, String(code));
  }
});
