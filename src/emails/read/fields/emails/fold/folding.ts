import type { Function as FunctionNode } from 'acorn';
import type { Closure, Scope, Value } from './values.js';

/** What folding a statement or an expression needs from the folder that runs it. */
export interface Folding {
  /** Counts work against the bounds, and throws when they are passed. */
  spend(steps: number): void;
  /** Notes a value that the script hands to the page. */
  emit(value: Value): void;
  close(node: FunctionNode, scope: Scope): Closure;
  /** Folds the source that a script hands to `eval`. */
  evaluate(source: string, scope: Scope): Value;
  call(callee: Value, args: Value[]): Value;
  callMethod(owner: Value, name: string, args: Value[]): Value;
}
