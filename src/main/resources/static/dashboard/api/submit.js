import { post } from './client.js';

/**
 * Submits an experiment, and gives its id. If the answer is lost, trying the same spec again gives the same experiment.
 * @param {import('./types.js').Spec} spec
 * @param {import('../ui/history.js').Memory} memory keeps the idempotency key until the answer has come
 * @returns {Promise<string>}
 */
export async function submit(spec, memory) {
  const body = JSON.stringify(spec);
  if (memory.unanswered?.body !== body) {
    // crypto.randomUUID exists only on localhost and under TLS.
    memory.unanswered = { body, key: crypto.getRandomValues(new Uint32Array(4)).join('-') };
  }
  const { id } = await post('/experiments', spec, { headers: { 'Idempotency-Key': memory.unanswered.key } });
  delete memory.unanswered;
  return id;
}
