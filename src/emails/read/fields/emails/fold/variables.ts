/** The variables of one function call, or a page's globals. */
export class Variables<T> {
  private own = new Map<string, T>();

  constructor(private readonly parent?: Variables<T>) {}

  get size(): number {
    return this.own.size + (this.parent?.size ?? 0);
  }

  has(name: string): boolean {
    return this.own.has(name);
  }

  /** A variable's value, or `undeclared` if there is none by that name. */
  get(name: string, undeclared: T): T | undefined {
    if (this.own.has(name)) return this.own.get(name);
    return this.parent ? this.parent.get(name, undeclared) : undeclared;
  }

  declare(name: string, value: T): void {
    this.own.set(name, value);
  }

  assign(name: string, value: T): void {
    if (this.parent && !this.own.has(name)) this.parent.assign(name, value);
    else this.own.set(name, value);
  }

  /** Returns a function that puts every variable back as it is now. */
  save(): () => void {
    const saved = new Map(this.own);
    const restoreParent = this.parent?.save();
    return () => {
      this.own = saved;
      restoreParent?.();
    };
  }
}
