/**
 * How each environment is drawn. A scene draws in the task's own units, with y upwards.
 *
 * @typedef {object} Pen
 * @property {(points: number[][], width: number, colour: string) => void} line
 * @property {(centre: number[], radius: number, colour: string) => void} disc
 * @property {(from: number[], to: number[]) => void} arrow
 *
 * @typedef {object} Scene
 * @property {number[]} box the left, bottom, right and top of what must be in view
 * @property {(pen: Pen, state: Record<string, number>, push: number) => void} draw The push is the action, from −1 to
 *   1.
 */

const [GROUND, BODY, FIRST, SECOND, GOAL] = ['edge', 'muted', 'series-0', 'series-1', 'series-2'];
const TRACK = 2.4;

/**
 * The end of a rod, at an angle clockwise from upright.
 * @type {(from: number[], length: number, angle: number) => number[]}
 */
const tip = ([x, y], length, angle) => [x + length * Math.sin(angle), y + length * Math.cos(angle)];

/** @type {(pen: Pen, x: number, push: number, poles: [length: number, angle: number, colour: string][]) => void} */
function cart(pen, x, push, poles) {
  pen.line(
    [
      [-TRACK, -0.04],
      [-TRACK, -0.17],
      [TRACK, -0.17],
      [TRACK, -0.04],
    ],
    0.02,
    GROUND,
  );
  pen.line(
    [
      [x - 0.14, -0.08],
      [x + 0.14, -0.08],
    ],
    0.16,
    BODY,
  );
  for (const [length, angle, colour] of poles) {
    pen.line([[x, 0], tip([x, 0], length, angle)], 0.045, colour);
  }
  pen.arrow([x, -0.3], [x + 0.5 * push, -0.3]);
}

/** @type {Scene} */
const DOUBLE_POLE = {
  box: [-2.6, -0.45, 2.6, 1.15],
  draw: (pen, { x, angle1, angle2 }, push) =>
    cart(pen, x, push, [
      [1, angle1, FIRST],
      [0.1, angle2, SECOND],
    ]),
};

/**
 * Shows a torque as a push across the end of the rod that it turns.
 * @type {(pen: Pen, end: number[], angle: number, push: number) => void}
 */
const turn = (pen, end, angle, push) => pen.arrow(end, tip(end, 0.5 * push, angle - Math.PI / 2));

/** @param {number} x */
const hill = x => [x, 0.3 * Math.sin(3 * x)];

/** @type {Record<string, Scene>} */
export const SCENES = {
  'cart-pole': {
    box: DOUBLE_POLE.box,
    draw: (pen, { x, angle }, push) => cart(pen, x, push, [[1, angle, FIRST]]),
  },
  'double-pole': DOUBLE_POLE,
  'double-pole-no-velocities': DOUBLE_POLE,
  pendulum: {
    box: [-1.3, -1.3, 1.3, 1.3],
    draw(pen, { angle }, push) {
      const end = tip([0, 0], 1, -angle);
      pen.line(
        [
          [0, 1.1],
          [0, 1.25],
        ],
        0.03,
        GOAL,
      );
      pen.line([[0, 0], end], 0.1, FIRST);
      pen.disc([0, 0], 0.07, BODY);
      turn(pen, end, -angle, push);
    },
  },
  acrobot: {
    box: [-2.2, -2.2, 2.2, 2.2],
    draw(pen, { angle1, angle2 }, push) {
      const elbow = tip([0, 0], 1, Math.PI - angle1);
      const hand = tip(elbow, 1, Math.PI - angle1 - angle2);
      pen.line(
        [
          [-2.2, 1],
          [2.2, 1],
        ],
        0.025,
        GOAL,
      );
      pen.line([[0, 0], elbow], 0.14, FIRST);
      pen.line([elbow, hand], 0.14, SECOND);
      [[0, 0], elbow].forEach(joint => pen.disc(joint, 0.09, BODY));
      turn(pen, hand, Math.PI - angle1 - angle2, push);
    },
  },
  'mountain-car': {
    box: [-1.3, -0.36, 0.7, 0.5],
    draw(pen, { position }, push) {
      const slope = Math.atan(0.9 * Math.cos(3 * position));
      const car = tip(hill(position), 0.04, -slope);
      const top = tip(hill(0.5), 0.16, 0);
      pen.line(
        Array.from({ length: 91 }, (_, step) => hill(-1.2 + step / 50)),
        0.008,
        GROUND,
      );
      pen.line([hill(0.5), top, [top[0] + 0.07, top[1] - 0.03], tip(top, -0.06, 0)], 0.01, GOAL);
      pen.disc(car, 0.036, FIRST);
      const above = tip(car, 0.08, -slope);
      pen.arrow(above, tip(above, 0.14 * push, Math.PI / 2 - slope));
    },
  },
};
