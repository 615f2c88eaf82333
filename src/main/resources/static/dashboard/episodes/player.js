import { get } from '../api/client.js';
import { counting } from '../charts/axes.js';
import { lineChart } from '../charts/lines.js';
import { choice, select } from '../ui/choices.js';
import { fill, h, patch } from '../ui/dom.js';
import { count, number, plural, quantity, title } from '../ui/format.js';
import { card, facts } from '../ui/layout.js';
import { innerVisits, remember } from '../ui/router.js';
import { eventually } from '../ui/states.js';
import { SCENES } from './scenes.js';
import { stage } from './stage.js';

/** @typedef {import('../api/types.js').Episode} Episode */
/** @typedef {import('../api/types.js').Environment} Environment */
/** @typedef {import('../ui/router.js').Visit} Visit */

const MOST_STEPS = 2000;
const SPEEDS = ['0.25', '1', '4'];
const ENDS = {
  failed: 'It fails after',
  goal: 'It reaches the goal in',
  timeLimit: 'It lasts to the time limit of',
  maxSteps: 'These are its first',
};

/** @param {import('../runs/result.js').Subject} subject */
export function episodeCard({ visit, problem, model }) {
  const nextVisit = innerVisits(visit);
  const place = h('div');
  const another = h('button.button.small', { hidden: true, onclick: () => show(seed + 1) }, 'Another start');
  const environments = get('/environments', { signal: visit.signal });
  let seed = 1;

  /** @param {number} next */
  function show(next) {
    seed = next;
    const own = nextVisit();
    visit.query.set('seed', String(seed));
    remember('seed', seed === 1 ? '' : String(seed));
    const episode = get(`/models/${model.id}/episode`, { signal: own.signal, params: { seed, maxSteps: MOST_STEPS } });
    const content = Promise.all([environments, episode]).then(([all, steps]) => {
      const environment = all.items.find(({ name }) => name === problem.environment);
      another.hidden = !environment.randomStarts;
      return player(own, environment, steps);
    });
    place.style.minHeight = `${place.offsetHeight}px`;
    fill(place, eventually(content));
  }

  show(Number(visit.query.get('seed') ?? 1));
  return card('Episode', { note: 'The controller at work. The arrow is its action.', tools: another }, place);
}

/** @type {(visit: Visit, environment: Environment, episode: Episode) => import('../ui/dom.js').Child} */
function player(visit, environment, episode) {
  const { items, secondsPerStep } = episode;
  const { action } = environment;
  const scene = SCENES[environment.name] && stage(visit.signal, SCENES[environment.name]);
  const slider = h('input', { type: 'range', min: 0, max: items.length, value: 0, 'aria-label': 'Step' });
  const toggle = h('button.button.small.play', { onclick: () => play(!frame) });
  const speed = select(
    SPEEDS.map(each => [each, `${each} ×`]),
    '1',
    { 'aria-label': 'Speed' },
  );
  const readings = h('div');
  const [least, most] = action.choices ? [0, action.choices.length - 1] : [action.min, action.max];
  let frame = 0;

  /** The step after the last one has a state, and no action. @param {number} step */
  function showStep(step) {
    const values = items[step]?.state ?? episode.finalState;
    const state = Object.fromEntries(episode.state.map((name, index) => [name, values[index]]));
    const taken = items[step]?.action;
    slider.value = step;
    scene?.show(state, taken == null ? 0 : (2 * (taken - least)) / (most - least) - 1);
    patch(
      readings,
      facts([
        ['Step', `${count(step)} of ${count(items.length)}`],
        [title(action.name), action.choices?.[taken] ?? number(taken)],
        ...Object.entries(state).map(([name, value]) => /** @type {[string, string]} */ ([title(name), number(value)])),
      ]),
    );
  }

  /** @param {boolean} playing */
  function play(playing) {
    cancelAnimationFrame(frame);
    toggle.textContent = playing ? 'Pause' : 'Play';
    let position = slider.valueAsNumber % items.length;
    let before;
    const advance = now => {
      // A hidden tab gets no frames, and must not skip the time that it was away.
      position += (Math.min(now - (before ?? now), 100) * Number(speed.value)) / 1000 / secondsPerStep;
      before = now;
      showStep(Math.min(items.length, Math.floor(position)));
      if (position < items.length) {
        frame = requestAnimationFrame(advance);
      } else {
        play(false);
      }
    };
    frame = playing ? requestAnimationFrame(advance) : 0;
  }

  slider.oninput = () => {
    play(false);
    showStep(slider.valueAsNumber);
  };
  visit.signal.addEventListener('abort', () => play(false));
  showStep(0);
  play(!matchMedia('(prefers-reduced-motion: reduce)').matches);
  const fitness = episode.end === 'maxSteps' ? '' : `, with a fitness of ${number(episode.fitness)}`;
  const story = `${ENDS[episode.end]} ${plural(items.length, 'step')}${fitness}.`;
  scene?.element.setAttribute('aria-label', `${environment.title}. ${story}`);
  return [
    h(
      'div.columns',
      h('div.stack', scene?.element, h('div.transport', toggle, slider, speed), h('p.note', story)),
      trace(visit, episode),
    ),
    h('div.readings', readings),
  ];
}

/** One quantity over the whole episode. @type {(visit: Visit, episode: Episode) => HTMLElement} */
function trace({ query, signal }, { state, items }) {
  const series = new Map(state.map((name, index) => [name, items.map(item => item.state[index])]));
  ['action', 'reward'].forEach(name =>
    series.set(
      name,
      items.map(item => item[name]),
    ),
  );
  const options = [...series.keys()].map(name => [name, title(name)]);
  const shown = choice(query, { name: 'trace', label: 'Quantity', options, menu: true }, draw);
  const chart = lineChart(signal, { height: 240 });

  function draw() {
    const name = title(shown.value);
    chart.show({
      lines: [{ label: name, style: 0, x: [...items.keys()], y: series.get(shown.value) }],
      across: counting('Step'),
      unit: { name, format: number, tick: quantity },
      signed: true,
    });
  }

  draw();
  return h('div.stack.tight', h('div.actions.end', shown.element), chart.element);
}
