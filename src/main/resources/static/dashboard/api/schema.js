import { ApiError } from './client.js';

/**
 * @typedef {{type?: string, description?: string, default?: any, enum?: string[], items?: Schema, readOnly?: boolean,
 *   required?: string[], properties?: Record<string, Schema>, oneOf?: Schema[]}} Schema
 *
 * @typedef {object} Schemas What the API accepts, from its own description, so that a new setting needs no change here.
 * @property {Record<string, Schema>} spec the fields of a submission
 * @property {Record<string, Schema>} problems by the field that tells their kind, such as "dataset"
 * @property {Record<string, Schema>} arms by algorithm
 * @property {Record<string, Schema>} upload the parameters of an upload
 * @property {Record<string, Schema>} predictions those of predicting a file
 * @property {Record<string, Schema>} evaluations those of scoring one
 */

/** @type {?Schemas} */
let loaded = null;

/** @type {(signal: AbortSignal) => Promise<Schemas>} */
export async function loadSchemas(signal) {
  if (!loaded) {
    const response = await fetch(new URL('v3/api-docs', document.baseURI), { signal }).catch(() => null);
    if (!response?.ok) {
      throw new ApiError(response?.status ?? 0, 'The service does not give its API description.');
    }
    loaded = schemasOf(await response.json());
  }
  return loaded;
}

/** @returns {Schemas} */
function schemasOf({ paths, components: { schemas } }) {
  /** Follows references, and leaves out what a request cannot set. */
  function expand(schema) {
    const whole = { ...(schema.$ref && schemas[schema.$ref.split('/').at(-1)]), ...schema };
    const choices = (whole.oneOf ?? whole.anyOf)?.filter(choice => choice.type !== 'null').map(expand);
    const writable = Object.entries(whole.properties ?? {}).filter(([, each]) => !each.readOnly);
    return choices?.length === 1
      ? { ...choices[0], description: whole.description ?? choices[0].description }
      : {
          ...whole,
          type: choices ? undefined : [whole.type].flat().find(type => type !== 'null'),
          oneOf: choices,
          items: whole.items && expand(whole.items),
          properties: whole.properties && Object.fromEntries(writable.map(([name, each]) => [name, expand(each)])),
        };
  }
  const spec = expand(schemas.ExperimentSpec).properties;
  const keyed = (list, key) => Object.fromEntries((list.items.oneOf ?? [list.items]).map(each => [key(each), each]));
  const parametersOf = path =>
    Object.fromEntries(
      paths[`/api/v1${path}`].post.parameters
        .filter(parameter => parameter.in === 'query')
        .map(({ name, description, schema }) => [name, { ...expand(schema), description }]),
    );
  return {
    spec,
    problems: keyed(spec.problems, problem => problem.required[0]),
    arms: keyed(spec.arms, arm => arm.properties.algorithm.enum[0]),
    upload: parametersOf('/datasets'),
    predictions: parametersOf('/models/{id}/predictions'),
    evaluations: parametersOf('/models/{id}/evaluations'),
  };
}
