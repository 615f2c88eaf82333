import { get } from '../api/client.js';
import { colour, resolve } from '../charts/palette.js';
import { guide, plane } from '../charts/plane.js';
import { choice, partChoice } from '../ui/choices.js';
import { fill, h, patch } from '../ui/dom.js';
import { number, percent } from '../ui/format.js';
import { card, facts } from '../ui/layout.js';
import { present, scoredParts, shown } from '../ui/measures.js';
import { innerVisits } from '../ui/router.js';
import { empty, eventually } from '../ui/states.js';

/** @typedef {import('../api/types.js').LabelCurve} LabelCurve */
/** @typedef {import('./result.js').Subject} Subject */

const RANGE = [-0.02, 1.02];

/**
 * The ROC curve and the precision-recall curve of one label against the others, with a threshold to move along them.
 * @param {Subject} subject
 */
export function thresholdCard(subject) {
  const { visit, model, scores, arm } = subject;
  const several = model.preprocessing.targets.length > 1;
  const part = partChoice(visit.query, scoredParts(scores, arm), draw, 'curves');
  const nextVisit = innerVisits(visit);
  const [labels, body] = [h('div'), h('div')];

  function draw() {
    const { signal } = nextVisit();
    const answer = get(`/models/${model.id}/evaluations`, { signal, params: { part: part.value } });
    body.style.minHeight = `${body.offsetHeight}px`;
    fill(
      body,
      eventually(
        answer.then(({ curves }) =>
          curves?.length ? byLabel(curves, signal) : empty('These rows have only one label.'),
        ),
      ),
    );
  }

  /** @type {(curves: LabelCurve[], signal: AbortSignal) => HTMLElement} */
  function byLabel(curves, signal) {
    const place = h('div.stack');
    const nextLabel = innerVisits({ ...visit, signal });
    const options = curves.map(({ target, label }) => Array(2).fill(several ? `${target}: ${label}` : label));
    const show = () =>
      fill(
        place,
        explorer(
          { ...subject, visit: nextLabel() },
          curves[options.findIndex(([value]) => value === label.value)],
          part.value,
        ),
      );
    const label = choice(visit.query, { name: 'label', label: 'Label', menu: true, options }, show);
    fill(labels, label.element).hidden = label.element.hidden;
    return show();
  }

  draw();
  const note = 'What a label’s threshold trades: a lower one finds more of its rows, and raises more false alarms.';
  return card('ROC and precision-recall', { note, tools: [labels, part.element] }, body);
}

/** @type {(subject: Subject, curve: LabelCurve, part: string) => import('../ui/dom.js').Child} */
function explorer({ visit: { signal, memory }, model, measures }, curve, part) {
  const { label, thresholds, falsePositiveRate, recall, precision } = curve;
  const { logits } = model.network;
  // The slider goes from the lowest threshold to the highest.
  const order = [...thresholds.keys()].reverse();
  const wanted = memory.threshold ?? 0.5;
  const first = order.findIndex(point => thresholds[point] >= wanted);
  const slider = h('input', {
    type: 'range',
    min: 0,
    max: order.length - 1,
    value: first < 0 ? order.length - 1 : first,
    'aria-label': 'Threshold',
  });
  const [readings, usage] = [h('div'), h('p.note')];
  const point = () => order[slider.valueAsNumber];

  const plot = (xLabel, xs, yLabel, ys, chance, stepped) =>
    plane(signal, {
      description: `${yLabel} against ${xLabel.toLowerCase()} for ${label}.`,
      x: { label: xLabel, range: RANGE },
      y: { label: yLabel, range: RANGE },
      height: 320,
      background(context, x, y) {
        guide(context, [x(0), y(chance[0])], [x(1), y(chance[1])]);
        context.strokeStyle = resolve(colour(0));
        context.lineWidth = 2 * devicePixelRatio;
        context.beginPath();
        let before = [0, 0];
        for (const each of order.toReversed()) {
          // Precision holds back to the point before, as the area under it is counted.
          context.lineTo(x(before[0]), y(stepped ? ys[each] : before[1]));
          context.lineTo(x(xs[each]), y(ys[each]));
          before = [xs[each], ys[each]];
        }
        context.stroke();
        context.fillStyle = resolve(colour(1));
        context.beginPath();
        context.arc(x(xs[point()]), y(ys[point()]), 6 * devicePixelRatio, 0, 2 * Math.PI);
        context.fill();
      },
    });
  const share = precision[order[0]];
  const plots = [
    plot('False positive rate', falsePositiveRate, 'Recall', recall, [0, 1], false),
    plot('Recall', recall, 'Precision', precision, [share, share], true),
  ];

  function show() {
    const threshold = thresholds[point()];
    slider.ariaValueText = number(threshold);
    patch(
      readings,
      facts([
        ['Threshold', h('b', number(threshold))],
        ['Recall', percent(recall[point()])],
        ['Precision', percent(precision[point()])],
        ['False positive rate', percent(falsePositiveRate[point()])],
        ...present(measures, 'score', curve).map(
          measure => /** @type {[string, string]} */ ([measure.label, shown(measure, curve[measure.name])]),
        ),
      ]),
    );
    patch(
      usage,
      [
        'A row counts as ',
        h('b', label),
        ` where its ${logits ? 'probability' : 'score'} is at least the threshold. The dashes are chance.`,
      ],
      logits &&
        model.preprocessing.targets.flatMap(({ labels }) => labels).length === 2 && [
          ' To predict so, add ',
          h('code', `?threshold=${threshold}`),
          '.',
        ],
      part === 'test' && ' A threshold that is chosen on the test rows flatters their figures.',
    );
    plots.forEach(({ repaint }) => repaint());
  }

  slider.oninput = () => {
    memory.threshold = thresholds[point()];
    show();
  };
  show();
  return [
    h(
      'div.columns.pair',
      plots.map(({ element }) => element),
    ),
    h('div.transport', slider),
    h('div.readings', readings),
    usage,
  ];
}
