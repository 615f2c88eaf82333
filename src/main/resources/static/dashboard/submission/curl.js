import { apiUrl } from '../api/client.js';
import { storedKey } from '../api/key.js';

/**
 * The command that submits a spec, with a line for each problem and arm. It names the key, and never shows it.
 * @param {import('../api/types.js').Spec} spec
 */
export function curlCommand(spec) {
  const inline = value => JSON.stringify(value, null, 1).replace(/,\n */g, ', ').replace(/\n */g, '');
  const shown = value =>
    value[0] instanceof Object ? `[\n${value.map(item => `    ${inline(item)}`).join(',\n')}\n  ]` : inline(value);
  const lines = Object.entries(spec)
    .filter(([, value]) => value != null)
    .map(([name, value]) => `  "${name}": ${shown(value)}`);
  const body = `{\n${lines.join(',\n')}\n}`.replaceAll("'", "'\\''");
  const key = storedKey() ? '-H "Authorization: Bearer $NEUROGROVE_KEY" \\\n' : '';
  return `curl ${apiUrl('/experiments')} \\\n${key}-d '${body}'`;
}
