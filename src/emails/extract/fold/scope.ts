import { Unknown, type Value } from './values.js';

/** The variables of one function call, or the page's globals. */
export class Scope {
  private variables = new Map<string, Value>();

  constructor(private readonly parent?: Scope) {}

  get size(): number {
    return this.variables.size + (this.parent?.size ?? 0);
  }

  has(name: string): boolean {
    return this.variables.has(name);
  }

  get(name: string): Value {
    if (this.variables.has(name)) return this.variables.get(name);
    return this.parent ? this.parent.get(name) : new Unknown(name);
  }

  declare(name: string, value: Value): void {
    this.variables.set(name, value);
  }

  assign(name: string, value: Value): void {
    if (this.parent && !this.variables.has(name)) this.parent.assign(name, value);
    else this.variables.set(name, value);
  }

  /** Returns a function that puts every variable back as it is now. */
  save(): () => void {
    const saved = new Map(this.variables);
    const restoreParent = this.parent?.save();
    return () => {
      this.variables = saved;
      restoreParent?.();
    };
  }
}
