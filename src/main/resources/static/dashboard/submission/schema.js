import { ApiError } from '../api/client.js';

/**
 * @typedef {{type?: string, description?: string, default?: any, enum?: string[], items?: Schema,
 *   properties?: Record<string, Schema>}} Schema
 */

/**
 * The settings of an experiment, from the API's own description, so that a new algorithm needs no change here.
 * @param {AbortSignal} signal
 * @returns {Promise<{problem: Schema, arms: Record<string, Schema>}>}
 */
export async function loadSchemas(signal) {
  const response = await fetch(new URL('v3/api-docs', document.baseURI), { signal }).catch(() => null);
  if (!response?.ok) {
    throw new ApiError(response?.status ?? 0, 'The service does not give its API description.');
  }
  const { schemas } = (await response.json()).components;
  const expand = schema => {
    const whole = { ...(schema.$ref && schemas[schema.$ref.split('/').at(-1)]), ...schema };
    const map = properties =>
      Object.fromEntries(Object.entries(properties).map(([name, each]) => [name, expand(each)]));
    return {
      ...whole,
      type: [whole.type].flat().find(type => type !== 'null'),
      items: whole.items && expand(whole.items),
      properties: whole.properties && map(whole.properties),
    };
  };
  const arms = schemas.Arm.oneOf.map(expand).map(arm => [arm.properties.algorithm.enum[0], arm]);
  return { problem: expand(schemas.Problem), arms: Object.fromEntries(arms) };
}
