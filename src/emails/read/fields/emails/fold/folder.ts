import { type Function as FunctionNode, parse } from 'acorn';
import { ARRAY_METHODS, FUNCTIONS, type Invoke, STRING_METHODS } from './builtins.js';
import type { Folding } from './folding.js';
import { foldBlock, foldStatement } from './statements.js';
import {
  bounded,
  Closure,
  OutOfBounds,
  propertyOf,
  type Scope,
  toText,
  UNKNOWN,
  Unknown,
  type Value,
} from './values.js';
import { Variables } from './variables.js';

const STEPS_PER_PAGE = 600_000;
const STEPS_PER_SCRIPT = 250_000;
const STEPS_PER_PARSE = 200;
const MAX_CALL_DEPTH = 24;
/** Native work on this many characters or items counts as one step. */
const CHARACTERS_PER_STEP = 16;
const CONSTANT_TIME = /^(?:charAt|charCodeAt|push|substr|substring)$/;

/** What one script hands to the page. */
export interface Folded {
  /** What it gives to `document.write`, joined. */
  written: string;
  /** What it assigns to the page or passes to a function that cannot be known. */
  strings: string[];
  /** Its calls of functions that the page defines elsewhere. */
  calls: { name: string; args: Value[] }[];
}

const sizeOf = (value: Value): number =>
  typeof value === 'string' || Array.isArray(value) ? value.length : 0;

/**
 * Works out the strings that a page's scripts build from constants. Nothing is executed: it walks the
 * syntax tree, knows only pure operations on strings, numbers and lists, and takes all else as unknown.
 */
export class Folder implements Folding {
  readonly globals: Scope = new Variables();
  private pageStepsLeft = STEPS_PER_PAGE;
  private scriptStepsLeft = 0;
  private depth = 0;
  private folded: Folded = { written: '', strings: [], calls: [] };
  private closures: Closure[] = [];
  private readonly invoke: Invoke = (callee, args) => this.call(callee, args);

  /** `find` gives what a script can read of the elements that match a selector. */
  constructor(private readonly find: (selector: string) => Value[]) {}

  get isSpent(): boolean {
    return this.pageStepsLeft <= 0;
  }

  /** Folds one script or event handler. `self` is what `this` stands for. */
  fold(source: string, self: Value = UNKNOWN): Folded {
    this.folded = { written: '', strings: [], calls: [] };
    this.scriptStepsLeft = STEPS_PER_SCRIPT;
    this.closures = [];
    this.depth = 0;
    this.globals.declare('this', self);
    try {
      this.evaluate(source, this.globals);
      // A function that nothing here calls may still run on a click or when the page has loaded.
      for (const closure of this.closures) {
        if (closure.wasCalled) continue;
        this.folded.written += '\n';
        this.emit(this.call(closure, Array<Value>(closure.node.params.length).fill(UNKNOWN)));
      }
    } catch {
      // Bad syntax, or out of bounds. A line that was being written may be cut short, so it is left out.
      this.folded.written = this.folded.written.slice(0, this.folded.written.lastIndexOf('>') + 1);
    }
    return this.folded;
  }

  spend(steps: number): void {
    this.pageStepsLeft -= steps;
    this.scriptStepsLeft -= steps;
    if (this.pageStepsLeft < 0 || this.scriptStepsLeft < 0) throw new OutOfBounds();
  }

  emit(value: Value): void {
    if (value instanceof Map) return this.emit(value.get('href') ?? undefined);
    if (typeof value !== 'string') return;
    this.spend(value.length / CHARACTERS_PER_STEP);
    this.folded.strings.push(value);
  }

  close(node: FunctionNode, scope: Scope): Closure {
    const closure = new Closure(node, scope);
    this.closures.push(closure);
    return closure;
  }

  evaluate(source: string, scope: Scope): Value {
    this.spend(STEPS_PER_PARSE + source.length / 4);
    const { body } = parse(source, { ecmaVersion: 'latest', allowReturnOutsideFunction: true });
    return foldBlock(body, scope, this).value;
  }

  call(callee: Value, args: Value[]): Value {
    if (callee instanceof Closure) return this.callClosure(callee, args);
    const name = callee instanceof Unknown ? callee.path.replace(/^window\./, '') : '';
    const builtin = FUNCTIONS.get(name);
    if (builtin) return this.charged(builtin(args, this.invoke), args);
    if (name.startsWith('console.')) return UNKNOWN;
    if (name === 'document.querySelectorAll') return this.find(toText(args[0]));
    if (name === 'document.querySelector') return this.find(toText(args[0]))[0] ?? UNKNOWN;
    if (name === 'document.getElementById') return this.find(`#${toText(args[0])}`)[0] ?? UNKNOWN;
    if (/^document\.write/.test(name)) {
      this.folded.written = args.reduce<string>(
        (text, part) => bounded(text + toText(part)),
        this.folded.written,
      );
    } else {
      for (const argument of args) this.emit(argument);
      if (args.length > 1) this.folded.calls.push({ name, args });
    }
    return UNKNOWN;
  }

  callMethod(owner: Value, name: string, args: Value[]): Value {
    if (owner instanceof Map && name === 'getAttribute') return propertyOf(owner, args[0]);
    const ofString = typeof owner === 'string' && STRING_METHODS.get(name)?.bind(null, owner);
    const method = ofString || (Array.isArray(owner) && ARRAY_METHODS.get(name)?.bind(null, owner));
    if (!method) return this.call(propertyOf(owner, name), args);
    const result = method(args, this.invoke);
    return CONSTANT_TIME.test(name) ? result : this.charged(result, [owner]);
  }

  private charged(result: Value, inputs: Value[]): Value {
    const size = inputs.reduce<number>((total, input) => total + sizeOf(input), sizeOf(result));
    this.spend(size / CHARACTERS_PER_STEP);
    return typeof result === 'string' ? bounded(result) : result;
  }

  private callClosure(closure: Closure, args: Value[]): Value {
    if (this.depth >= MAX_CALL_DEPTH) throw new OutOfBounds();
    const { params, body } = closure.node;
    const scope = new Variables(closure.scope);
    this.spend(params.length);
    params.forEach((param, at) => param.type === 'Identifier' && scope.declare(param.name, args[at]));
    closure.wasCalled = true;
    this.depth++;
    const { jump, value } = foldStatement(body, scope, this);
    this.depth--;
    return jump === 'return' || body.type !== 'BlockStatement' ? value : undefined;
  }
}
