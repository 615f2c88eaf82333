import { askForKey, storedKey } from './key.js';

/**
 * @typedef {Record<string, string | number | boolean | string[] | null | undefined>} Params
 * @typedef {object} Options
 * @property {Params} [params]
 * @property {AbortSignal} [signal]
 * @property {string} [method]
 * @property {Record<string, string>} [headers]
 * @property {Blob | object} [body]
 * @property {boolean} [unasked] the user did not ask for this call, so it must not prompt for a write key
 */

/** A refusal, or with status 0 no answer at all. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   * @param {import('./types.js').FieldError[]} [errors]
   */
  constructor(status, message, errors = []) {
    super(message);
    this.status = status;
    this.errors = errors;
  }
}

/**
 * @param {string} path under /api/v1
 * @param {Params} [params] An empty one is left out, unless it is in a list.
 */
export function apiUrl(path, params = {}) {
  const url = new URL(`api/v1${path}`, document.baseURI);
  for (const [name, values] of Object.entries(params).filter(([, each]) => each != null && each !== '')) {
    [values].flat().forEach(value => url.searchParams.append(name, String(value)));
  }
  return url.href;
}

/**
 * Sends the key as a header, and asks for one where the service wants it.
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<Response>}
 */
export async function request(path, options = {}) {
  const key = storedKey();
  const response = await send(path, options, key);
  if (response.ok) {
    return response;
  }
  const problem = await response.json().catch(() => ({}));
  const wantsKey = response.status === 401 || (response.status === 403 && key && !options.unasked);
  if (wantsKey && (storedKey() !== key || (await askForKey(reasonFor(response, key), isKnown)))) {
    return request(path, options);
  }
  const message = wantsKey ? reasonFor(response, key) : problem.detail;
  throw new ApiError(response.status, message ?? `The service answered ${response.status}.`, problem.errors);
}

/** @type {(path: string, options: Options, key: ?string) => Promise<Response>} */
function send(path, { params, signal, method, body, headers }, key) {
  return fetch(apiUrl(path, params), {
    method,
    signal,
    headers: {
      ...headers,
      ...(key && { Authorization: `Bearer ${key}` }),
      ...(body && { 'Content-Type': body instanceof Blob ? 'application/octet-stream' : 'application/json' }),
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    signal?.throwIfAborted();
    throw new ApiError(0, 'The service does not answer.');
  });
}

/** @param {string} key */
const isKnown = async key => (await send('/experiments', { params: { pageSize: 1 } }, key)).status !== 401;

/** @type {(refusal: Response, key: ?string) => string} */
function reasonFor(refusal, key) {
  if (refusal.status === 403) {
    return 'Your key may only read. This takes a write key.';
  }
  return key ? 'The service no longer knows your key.' : 'This service needs a key.';
}

/** @type {(path: string, options?: Options) => Promise<any>} */
export const get = async (path, options) => (await request(path, options)).json();

/** @type {(path: string, body?: Blob | object, options?: Options) => Promise<any>} */
export const post = (path, body, options) => get(path, { ...options, method: 'POST', body });

/** @type {(path: string) => Promise<Response>} */
export const remove = path => request(path, { method: 'DELETE' });

/**
 * The items of every page of a list.
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any[]>}
 */
export async function getAll(path, options = {}) {
  const items = [];
  let pageToken;
  do {
    const page = await get(path, { ...options, params: { ...options.params, pageSize: 1000, pageToken } });
    items.push(...page.items);
    pageToken = page.nextPageToken;
  } while (pageToken);
  return items;
}
