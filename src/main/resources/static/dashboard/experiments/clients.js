import { storedKey } from '../api/key.js';
import { code } from '../ui/buttons.js';
import { card } from '../ui/layout.js';

/**
 * Says how to answer a search whose fitness the user computes, while it goes on.
 * @param {import('./experiment.js').Scope} scope
 */
export function clientsCard({ visit: { id }, problem }) {
  const service = new URL('.', document.baseURI).href.replace(/\/$/, '');
  const lines = [
    'from neurogrove import Client',
    '',
    'def fitness(network, seed):',
    '    ...  # network(values) gives its outputs. Return a number: higher is better.',
    '',
    `Client("${service}"${storedKey() ? ', key=KEY' : ''}).study("${id}").evaluate(fitness)`,
  ];
  const note =
    'The search goes on only as clients compute the fitness of its networks. It waits for as long as that takes.';
  const element = card('Your clients', { note }, code(lines.join('\n')));
  element.hidden = true;
  return {
    element,
    /** @param {import('../api/types.js').Experiment} experiment */
    refresh({ done }) {
      element.hidden = done || !problem.external;
    },
  };
}
