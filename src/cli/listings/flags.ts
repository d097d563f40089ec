import { Option } from 'commander';
import { z } from 'zod';
import { type Options, optionsSchema } from '../../listings/options.js';
import { flagName } from '../../shared/parse-options.js';
import { repeatable } from '../common-flags.js';

/** The flag for an option of the schema, whose description starts with the flag's placeholder, if it takes a value. */
export function flagFor(name: keyof Options): Option {
  const schema = optionsSchema.shape[name];
  const [, placeholder = '', help = ''] = /^(<\S+>)? ?(.*)$/.exec(schema.description ?? '') ?? [];
  const standard = schema instanceof z.ZodPrefault ? ` (default: ${String(schema.def.defaultValue)})` : '';
  const short = name === 'out' ? '-o, ' : '';
  const option = new Option(`${short}${flagName(name)} ${placeholder}`.trim(), `${help}${standard}`);
  const isList = schema instanceof z.ZodDefault && schema.unwrap() instanceof z.ZodArray;
  return isList ? option.argParser(repeatable) : option;
}
