import { askForKey, storedKey } from './key.js';

/**
 * @typedef {Record<string, string | number | boolean | string[] | null | undefined>} Params
 * @typedef {object} Options
 * @property {Params} [params]
 * @property {AbortSignal} [signal]
 * @property {string} [method]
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
 * @param {Params} [params]
 */
export function apiUrl(path, params = {}) {
  const url = new URL(`api/v1${path}`, document.baseURI);
  for (const [name, values] of Object.entries(params)) {
    [values]
      .flat()
      .filter(value => value != null && value !== '')
      .forEach(value => url.searchParams.append(name, String(value)));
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
  const { params, signal, method, body, unasked } = options;
  const key = storedKey();
  const headers = new Headers(key ? { Authorization: `Bearer ${key}` } : {});
  if (body) {
    headers.set('Content-Type', body instanceof Blob ? 'application/octet-stream' : 'application/json');
  }
  const response = await fetch(apiUrl(path, params), {
    method,
    signal,
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    signal?.throwIfAborted();
    throw new ApiError(0, 'The service does not answer.');
  });
  if (response.ok) {
    return response;
  }
  const problem = await response.json().catch(() => ({}));
  const wantsKey = response.status === 401 || (response.status === 403 && key && !unasked);
  if (wantsKey && (storedKey() !== key || (await askForKey(key ? reasonFor(response) : 'This service needs a key.')))) {
    return request(path, options);
  }
  throw new ApiError(response.status, problem.detail ?? `The service answered ${response.status}.`, problem.errors);
}

/** @param {Response} refusal */
function reasonFor(refusal) {
  return refusal.status === 401
    ? 'The service does not know that key.'
    : 'Your key may only read. This takes a write key.';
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
