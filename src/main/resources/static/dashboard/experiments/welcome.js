import { submit } from '../api/submit.js';
import { busy } from '../ui/buttons.js';
import { h } from '../ui/dom.js';
import { link, navigate } from '../ui/router.js';

const FIRST_STUDY = {
  name: 'Three algorithms on Iris',
  problems: [{ dataset: 'iris' }],
  arms: [{ algorithm: 'sedeenn' }, { algorithm: 'codeenn' }, { algorithm: 'mlp', epochs: 200, epochsPerGeneration: 2 }],
  repetitions: 10,
  seed: 1,
};

/** What a newcomer sees while there is no experiment. @param {import('../ui/router.js').Visit} visit */
export function welcome({ memory }) {
  const start = busy(async () => navigate(`/experiments/${await submit(FIRST_STUDY, memory)}`));
  return h(
    'div.blank',
    h('img', { src: 'favicon.svg', alt: '', width: 56, height: 56 }),
    h('h2', 'Grow your first networks'),
    h(
      'p.note',
      'Two evolutionary algorithms and a plain neural network each learn to tell three kinds of iris apart, ' +
        'ten times over. It takes a few seconds.',
    ),
    h('button.button.primary', { onclick: start }, 'Run a first study'),
    h(
      'p.note',
      'Or ',
      h('a', { href: link('/datasets') }, 'bring your own table'),
      ', ',
      h('a', { href: link('/new', { environment: 'cart-pole' }) }, 'balance a pole'),
      ', or start from ',
      h('a', { href: link('/new') }, 'one of the papers’ studies'),
      '.',
    ),
  );
}
