import { get } from '../api/client.js';

/** @typedef {import('../api/types.js').Spec} Spec */

/**
 * What the form starts from: a preset, a copy or a continuation of an experiment, or one problem and one arm.
 * @type {(query: URLSearchParams, signal: AbortSignal) => Promise<Spec>}
 */
export async function firstSpec(query, signal) {
  if (query.has('preset')) {
    return get(`/presets/${encodeURIComponent(query.get('preset'))}`, { signal });
  }
  const source = query.get('from') ?? query.get('continues');
  if (source) {
    const { id, spec, submitted, tags } = await get(`/experiments/${encodeURIComponent(source)}`, { signal });
    // An experiment of version 0.1.0 has only its resolved spec.
    const copy = submitted ?? {
      ...spec,
      name: undefined,
      problems: spec.problems.map(({ findings, ...problem }) => problem),
    };
    const continuation = query.has('continues') && { continues: id };
    return { ...copy, tags: tags?.length ? tags : undefined, continues: undefined, ...continuation };
  }
  const problem = query.has('environment')
    ? { environment: query.get('environment') }
    : { dataset: query.get('dataset') ?? 'iris' };
  return { problems: [problem], arms: [{ algorithm: 'memetic' }] };
}
