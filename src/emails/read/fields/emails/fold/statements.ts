import type {
  AnyNode,
  ForInStatement,
  ForOfStatement,
  ForStatement,
  IfStatement,
  WhileStatement,
} from 'acorn';
import { foldExpression } from './expressions.js';
import type { Folding } from './folding.js';
import { propertyOf, type Scope, toTruth, UNKNOWN, type Value } from './values.js';

/** How a statement ended. `value` is what it returned, or else what its last expression came to. */
export interface Completion {
  jump?: 'return' | 'break' | 'continue';
  value?: Value;
}

/** Declares a name, or each name in a destructuring pattern. */
function bind(target: AnyNode, value: Value, scope: Scope, folder: Folding): void {
  folder.spend(1);
  if (target.type === 'Identifier') scope.declare(target.name, value);
  if (target.type === 'ArrayPattern')
    target.elements.forEach((item, at) => item && bind(item, propertyOf(value, at), scope, folder));
  if (target.type !== 'ObjectPattern') return;
  for (const property of target.properties) {
    if (property.type !== 'Property' || property.key.type !== 'Identifier') continue;
    bind(property.value, propertyOf(value, property.key.name), scope, folder);
  }
}

export function foldBlock(statements: AnyNode[], scope: Scope, folder: Folding): Completion {
  folder.spend(statements.length);
  for (const node of statements) {
    if (node.type === 'FunctionDeclaration' && node.id)
      scope.declare(node.id.name, folder.close(node, scope));
  }
  let completion: Completion = {};
  for (const node of statements) {
    completion = foldStatement(node, scope, folder);
    if (completion.jump) break;
  }
  return completion;
}

function foldIf({ test, consequent, alternate }: IfStatement, scope: Scope, folder: Folding): Completion {
  const truth = toTruth(foldExpression(test, scope, folder));
  if (truth) return foldStatement(consequent, scope, folder);
  if (truth === false) return alternate ? foldStatement(alternate, scope, folder) : {};
  // Either branch may run, but never both: each starts from the same variables.
  if (alternate) {
    folder.spend(scope.size);
    const restore = scope.save();
    foldStatement(alternate, scope, folder);
    restore();
  }
  foldStatement(consequent, scope, folder);
  return {};
}

function foldLoop(node: ForStatement | WhileStatement, scope: Scope, folder: Folding): Completion {
  const { init, update } = node.type === 'ForStatement' ? node : { init: null, update: null };
  if (init) foldStatement(init, scope, folder);
  // A loop whose end cannot be known is folded once.
  for (let truth: boolean | undefined = true; truth;) {
    truth = node.test ? toTruth(foldExpression(node.test, scope, folder)) : true;
    if (truth === false) break;
    const completion = foldStatement(node.body, scope, folder);
    if (completion.jump === 'return') return completion;
    if (completion.jump === 'break') break;
    if (update) foldExpression(update, scope, folder);
  }
  return {};
}

function foldEach(node: ForOfStatement | ForInStatement, scope: Scope, folder: Folding): Completion {
  const source = foldExpression(node.right, scope, folder);
  const items = typeof source === 'string' || Array.isArray(source) ? [...source] : [UNKNOWN];
  const variable = node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : node.left;
  folder.spend(items.length);
  for (const [index, item] of items.entries()) {
    if (variable?.type === 'Identifier')
      scope.declare(variable.name, node.type === 'ForOfStatement' ? item : index);
    const completion = foldStatement(node.body, scope, folder);
    if (completion.jump === 'return') return completion;
    if (completion.jump === 'break') break;
  }
  return {};
}

export function foldStatement(node: AnyNode, scope: Scope, folder: Folding): Completion {
  folder.spend(1);
  // eslint-disable-next-line @typescript-eslint/switch-exhaustiveness-check -- the rest are expressions, or unknown
  switch (node.type) {
    case 'VariableDeclaration':
      for (const { id, init } of node.declarations) {
        if (id.type === 'Identifier' && !init && scope.has(id.name)) continue;
        bind(id, init ? foldExpression(init, scope, folder) : undefined, scope, folder);
      }
      return {};
    case 'ExpressionStatement':
      return { value: foldExpression(node.expression, scope, folder) };
    case 'BlockStatement':
      return foldBlock(node.body, scope, folder);
    case 'TryStatement':
      return foldStatement(node.block, scope, folder);
    case 'IfStatement':
      return foldIf(node, scope, folder);
    case 'ForStatement':
    case 'WhileStatement':
      return foldLoop(node, scope, folder);
    case 'DoWhileStatement':
      foldStatement(node.body, scope, folder);
      return foldLoop({ ...node, type: 'WhileStatement' }, scope, folder);
    case 'ForOfStatement':
    case 'ForInStatement':
      return foldEach(node, scope, folder);
    case 'ReturnStatement':
      return { jump: 'return', value: node.argument && foldExpression(node.argument, scope, folder) };
    case 'BreakStatement':
      return { jump: 'break' };
    case 'ContinueStatement':
      return { jump: 'continue' };
    default:
      return { value: foldExpression(node, scope, folder) };
  }
}
