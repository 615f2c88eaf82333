import { find } from '../ui/dom.js';
import { ApiError, request } from './client.js';

/** @typedef {import('./types.js').Experiment} Experiment */
/** @typedef {{signal: AbortSignal, fail: (error: Error) => void}} Life */

const LEAST_PAUSE = 1000;
/** A view rests this many times as long as its last refresh took, which leaves the service's time to the runs. */
const REST = 4;

/** @param {number} milliseconds */
const sleep = milliseconds =>
  new Promise(resolve => {
    setTimeout(resolve, milliseconds);
  });

/** @param {AbortSignal} signal */
async function visible(signal) {
  while (document.hidden && !signal.aborted) {
    await new Promise(resolve => {
      document.addEventListener('visibilitychange', resolve, { once: true });
    });
  }
}

/**
 * Repeats a step until it returns false or the view is left. It waits while the tab is hidden, and outlasts a restart
 * of the service.
 * @param {Life} life
 * @param {() => Promise<boolean>} step
 * @param {() => number} [pause] the least time between two steps
 */
export async function poll({ signal, fail }, step, pause = () => LEAST_PAUSE) {
  const offline = find('#offline');
  while (!signal.aborted) {
    const start = performance.now();
    try {
      const again = await step();
      offline.hidden = true;
      if (!again) {
        return;
      }
    } catch (error) {
      if (signal.aborted) {
        return;
      }
      if (!(error instanceof ApiError && [0, 429, 502, 503, 504].includes(error.status))) {
        fail(error);
        return;
      }
      offline.hidden = false;
    }
    await sleep(Math.max(pause(), Math.min(REST * (performance.now() - start), 15_000)));
    await visible(signal);
  }
}

/**
 * Follows an experiment's events. It reads them with fetch, since EventSource cannot send a key, and hangs up in a
 * hidden tab, since a browser gives all tabs together only six connections to a host.
 * @param {Life} life
 * @param {string} id
 * @param {(experiment: Experiment) => void} onChange
 */
export async function follow(life, id, onChange) {
  let done = false;
  while (!done && !life.signal.aborted) {
    const hidden = new AbortController();
    const signal = AbortSignal.any([life.signal, hidden.signal]);
    document.addEventListener('visibilitychange', () => hidden.abort(), { signal });
    try {
      for await (const { name, data } of events(await request(`/experiments/${id}/events`, { signal }))) {
        done = name !== 'progress';
        if (name === 'deleted') {
          life.fail(new ApiError(404, 'This experiment has been deleted.'));
        } else {
          onChange(data);
        }
      }
    } catch (error) {
      // Any other break is mended by connecting again.
      done = error instanceof ApiError && [401, 404].includes(error.status);
      if (done) {
        life.fail(error);
      }
    }
    hidden.abort();
    await sleep(LEAST_PAUSE);
    await visible(life.signal);
  }
}

/**
 * @param {Response} response
 * @returns {AsyncGenerator<{name: string, data: any}>}
 */
async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (unfinished + chunk.value).split('\n\n');
    unfinished = blocks.pop();
    for (const block of blocks) {
      const event = /^event: (\w+)\ndata: (.*)$/s.exec(block);
      if (event) {
        yield { name: event[1], data: JSON.parse(event[2]) };
      }
    }
  }
}

/**
 * Wraps a loader so that an answer is dropped once a later call has begun.
 * @template T
 * @param {() => Promise<T>} load
 * @param {(answer: T) => void} show
 * @returns {() => Promise<void>}
 */
export function latest(load, show) {
  let calls = 0;
  return async () => {
    const call = ++calls;
    const answer = await load();
    if (call === calls) {
      show(answer);
    }
  };
}
