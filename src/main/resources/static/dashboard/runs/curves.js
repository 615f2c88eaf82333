import { get, getAll } from '../api/client.js';
import { lineChart } from '../charts/lines.js';
import { choice } from '../ui/choices.js';
import { fill, h } from '../ui/dom.js';
import { count, number, quantity } from '../ui/format.js';
import { card } from '../ui/layout.js';
import { errorUnit, PART_NAMES, SCALES, scoredParts, usualScale } from '../ui/measures.js';
import { empty, loading } from '../ui/states.js';

/** One page of generations, and about one for each pixel. */
const MOST_POINTS = 998;

/** The least of 1, 2, 5, 10, 20, … that thins the generations enough. @param {number} generations */
function strideFor(generations) {
  const least = Math.max(1, generations / MOST_POINTS);
  const power = 10 ** Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map(step => step * power).find(stride => stride >= least);
}

/**
 * @param {import('../ui/router.js').Visit} visit
 * @param {import('../api/types.js').Problem} problem
 * @param {import('../api/types.js').Arm} arm
 */
export function runCurvesCard({ id, query, signal, fail }, problem, arm) {
  const kinds = {
    error: {
      unit: errorUnit(problem),
      about: 'The error of the best network so far.',
      fields: scoredParts(problem, arm).map(part => [`${part}Error`, PART_NAMES[part]]),
    },
    cost: {
      unit: { name: 'Cost', format: number, tick: quantity },
      about: 'What the algorithm minimises, in each generation’s population.',
      fields: [
        ['bestCost', 'Best'],
        ['meanCost', 'Mean'],
      ],
    },
    size: {
      unit: { name: 'Count', format: count, tick: count, whole: true },
      about: 'The size of the best network so far.',
      fields: [
        ['connections', 'Connections'],
        ['hiddenNeurons', 'Hidden neurons'],
      ],
    },
  };
  const kind = choice(
    query,
    {
      name: 'curve',
      label: 'Curve',
      options: [
        ['error', 'Error'],
        ['cost', 'Cost'],
        ['size', 'Size'],
      ],
    },
    draw,
  );
  const scale = choice(query, { name: 'scale', label: 'Scale', options: SCALES, initial: usualScale(problem) }, draw);
  const chart = lineChart(signal, { height: 300, onZoom: (from, to) => zoomIn(from, to).catch(fail) });
  const [note, state] = [h('span'), h('div', loading())];
  const path = `/runs/${id}/generations`;
  let [overview, closeUp, stride] = [[], [], 1];

  async function zoomIn(from, to) {
    const every = strideFor(to - from);
    if (every < stride) {
      const params = { after: Math.max(0, from) - 1, every, pageSize: Math.ceil((to - from) / every) + 1 };
      closeUp = (await get(path, { signal, params })).items;
      draw();
    }
  }

  function draw() {
    const { unit, about, fields } = kinds[kind.value];
    const generations = [...new Map([...overview, ...closeUp].map(each => [each.generation, each])).values()].sort(
      (a, b) => a.generation - b.generation,
    );
    const x = generations.map(each => each.generation);
    fill(
      note,
      about,
      stride > 1 && ` One generation in ${count(stride)} is drawn: drag across the chart to see more of them.`,
    );
    fill(state, !x.length && empty('There is no generation yet.'));
    chart.element.hidden = !x.length;
    chart.show({
      lines: fields.map(([field, label], style) => ({ label, style, x, y: generations.map(each => each[field]) })),
      xLabel: 'Generation',
      unit,
      log: scale.value === 'log',
    });
  }

  return {
    element: card('Learning curve', { note, tools: [kind.element, scale.element] }, state, chart.element),
    /** @param {import('../api/types.js').Run} run */
    async refresh(run) {
      const every = strideFor(run.generations);
      // Every second generation lacks half of every fifth.
      const kept = every % stride ? [] : overview.filter(each => each.generation % every === 0);
      overview = [...kept, ...(await getAll(path, { signal, params: { every, after: kept.at(-1)?.generation } }))];
      stride = every;
      draw();
    },
  };
}
