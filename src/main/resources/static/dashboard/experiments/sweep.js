import { naming } from '../charts/axes.js';
import { lineChart } from '../charts/lines.js';
import { read } from '../forms/paths.js';
import { asText } from '../forms/text.js';
import { expanded, sweptValues } from '../submission/grid.js';
import { choice } from '../ui/choices.js';
import { fill, h } from '../ui/dom.js';
import { count, title, words } from '../ui/format.js';
import { card } from '../ui/layout.js';
import { partLabel, unitOf } from '../ui/measures.js';

const MOST_LINES = 12;

/**
 * The ranking's measure against one swept setting, with a line for each combination of the others.
 * @param {import('./experiment.js').Scope} scope
 */
export function sweepCard({ visit: { query, signal }, spec, submitted }) {
  const sweeps = expanded(submitted?.arms ?? [], spec.arms).filter(({ given }) => given.grid);
  const settings = [...new Set(sweeps.flatMap(({ given }) => Object.keys(sweptValues(given))))];
  if (!settings.length) {
    return { element: null, show() {} };
  }
  const options = settings.map(name => [name, title(name)]);
  const setting = choice(query, { name: 'setting', label: 'Setting', options }, () => show(shown));
  const chart = lineChart(signal, { height: 300 });
  const note = h('span');
  const element = card('Sweep', { note, tools: setting.element }, chart.element);
  element.hidden = true;
  let shown = null;

  /** @param {import('./ranking.js').Contest} contest */
  function show(contest) {
    shown = contest;
    const { groups, places, yardstick } = contest;
    const ranked = new Set(places.map(({ arm }) => arm));
    const estimates = new Map(
      groups.filter(({ arm }) => ranked.has(arm)).map(group => [group.arm, yardstick.of(group)]),
    );
    const nameOf = given => given.name ?? given.algorithm;
    const points = sweeps
      .filter(({ given }) => setting.value in sweptValues(given))
      .flatMap(({ given, arms }) =>
        arms.map(arm => {
          const others = Object.keys(sweptValues(given)).filter(name => name !== setting.value);
          const namesakes = sweeps.map(sweep => sweep.given).filter(other => nameOf(other) === nameOf(given));
          const line = [
            namesakes.length > 1 ? `${nameOf(given)} (${namesakes.indexOf(given) + 1})` : nameOf(given),
            ...others.map(name => `${words(name)} ${asText(read(arm, name))}`),
          ];
          return { line: line.join(', '), value: read(arm, setting.value), estimate: estimates.get(arm.name) };
        }),
      );
    const names = [...new Set(points.toSorted((a, b) => a.value - b.value || 0).map(({ value }) => asText(value)))];
    const lines = [...Map.groupBy(points, ({ line }) => line)].map(([label, own], style) => {
      const at = field => names.map(name => own.find(({ value }) => asText(value) === name)?.estimate?.[field] ?? null);
      return { label, style, x: [...names.keys()], y: at('mean'), low: at('low'), high: at('high') };
    });
    const { measure, part, label } = yardstick;
    element.hidden = false;
    fill(
      note,
      'The ranking’s measure at each value of the setting, shaded with its 95% interval.',
      lines.length > MOST_LINES && ` These are the first ${MOST_LINES} of ${count(lines.length)} combinations.`,
    );
    chart.show({
      lines: lines.slice(0, MOST_LINES),
      across: naming(title(setting.value), names),
      unit: { ...unitOf(measure), name: partLabel(part, label) },
      marks: true,
      rest: names.length - 1,
    });
  }

  return { element, show };
}
