import type { AnyNode, AssignmentExpression, CallExpression, MemberExpression, NewExpression } from 'acorn';
import type { Folding } from './folding.js';
import { applyBinary, applyUnary } from './operators.js';
import {
  bounded,
  propertyOf,
  safePattern,
  type Scope,
  toText,
  toTruth,
  UNKNOWN,
  Unknown,
  type Value,
} from './values.js';

const SHOWN_PROPERTY = /^(?:href|(?:inner|outer)HTML|innerText|textContent)$/;
/** Handling a string of this length costs about one step. */
const CHARACTERS_PER_STEP = 1000;

function keyOf(node: MemberExpression, scope: Scope, folder: Folding): Value {
  const { computed, property } = node;
  return !computed && property.type === 'Identifier'
    ? property.name
    : foldExpression(property, scope, folder);
}

function store(target: AnyNode, value: Value, scope: Scope, folder: Folding): Value {
  if (target.type === 'Identifier' && target.name === 'location') folder.emit(value);
  else if (target.type === 'Identifier') scope.assign(target.name, value);
  if (target.type !== 'MemberExpression') return value;
  const owner = foldExpression(target.object, scope, folder);
  const key = keyOf(target, scope, folder);
  if (Array.isArray(owner) && typeof key === 'number') owner[bounded({ length: key }).length] = value;
  else if (owner instanceof Map && !SHOWN_PROPERTY.test(toText(key))) owner.set(toText(key), value);
  else if (key !== 'placeholder' && key !== 'value') folder.emit(value);
  return value;
}

function foldAssignment(node: AssignmentExpression, scope: Scope, folder: Folding): Value {
  const { left, right, operator } = node;
  if (operator === '=') return store(left, foldExpression(right, scope, folder), scope, folder);
  const [current, operand] = [foldExpression(left, scope, folder), foldExpression(right, scope, folder)];
  // `element.innerHTML += address` adds to text that cannot be known, and is whole by itself.
  const appendsToPage = left.type === 'MemberExpression' && toTruth(current) === undefined;
  return store(
    left,
    appendsToPage ? operand : applyBinary(operator.slice(0, -1), current, operand),
    scope,
    folder,
  );
}

function foldList(nodes: (AnyNode | null)[], scope: Scope, folder: Folding): Value[] {
  const values: Value[] = [];
  for (const node of nodes) {
    if (node?.type !== 'SpreadElement') {
      values.push(node && foldExpression(node, scope, folder));
      continue;
    }
    const spread = foldExpression(node.argument, scope, folder);
    const items = typeof spread === 'string' || Array.isArray(spread) ? spread : [UNKNOWN];
    folder.spend(items.length);
    bounded(values).push(...items);
  }
  return values;
}

function foldCall(node: CallExpression | NewExpression, scope: Scope, folder: Folding): Value {
  const { callee } = node;
  if (callee.type !== 'MemberExpression') {
    const args = foldList(node.arguments, scope, folder);
    const isEval = callee.type === 'Identifier' && callee.name === 'eval';
    if (isEval && typeof args[0] === 'string') return folder.evaluate(args[0], scope);
    return folder.call(foldExpression(callee, scope, folder), args);
  }
  const owner = foldExpression(callee.object, scope, folder);
  return folder.callMethod(
    owner,
    toText(keyOf(callee, scope, folder)),
    foldList(node.arguments, scope, folder),
  );
}

/** The constant that an expression comes to, or an Unknown. */
export function foldExpression(node: AnyNode, scope: Scope, folder: Folding): Value {
  const value = valueOf(node, scope, folder);
  folder.spend(1 + (typeof value === 'string' ? value.length / CHARACTERS_PER_STEP : 0));
  return value;
}

function valueOf(node: AnyNode, scope: Scope, folder: Folding): Value {
  const fold = (child: AnyNode): Value => foldExpression(child, scope, folder);
  // eslint-disable-next-line @typescript-eslint/switch-exhaustiveness-check -- all other syntax is unknown
  switch (node.type) {
    case 'Literal':
      return node.regex ? safePattern(node.regex) : typeof node.value === 'bigint' ? UNKNOWN : node.value;
    case 'Identifier':
      return scope.get(node.name, new Unknown(node.name));
    case 'ThisExpression':
      return scope.get('this', UNKNOWN);
    case 'TemplateLiteral':
      return node.quasis.reduce((text, { value }, at) => {
        const inserted = node.expressions[at];
        return bounded(text + (value.cooked ?? '') + (inserted ? toText(fold(inserted)) : ''));
      }, '');
    case 'ArrayExpression':
      return foldList(node.elements, scope, folder);
    case 'ObjectExpression':
      return new Map(
        node.properties
          .filter((property) => property.type === 'Property')
          .map(({ key, value }) => [key.type === 'Identifier' ? key.name : toText(fold(key)), fold(value)]),
      );
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return folder.close(node, scope);
    case 'MemberExpression':
      return propertyOf(fold(node.object), keyOf(node, scope, folder));
    case 'ChainExpression':
      return fold(node.expression);
    case 'CallExpression':
    case 'NewExpression':
      return foldCall(node, scope, folder);
    case 'AssignmentExpression':
      return foldAssignment(node, scope, folder);
    case 'UpdateExpression': {
      const before = fold(node.argument);
      const after = store(
        node.argument,
        applyBinary('-', before, node.operator === '++' ? -1 : 1),
        scope,
        folder,
      );
      return node.prefix ? after : before;
    }
    case 'UnaryExpression':
      return applyUnary(node.operator, fold(node.argument));
    case 'BinaryExpression':
      return applyBinary(node.operator, fold(node.left), fold(node.right));
    case 'LogicalExpression': {
      const left = fold(node.left);
      if (toTruth(left) === (node.operator !== '&&')) return left;
      const right = fold(node.right);
      return toTruth(left) === undefined ? UNKNOWN : right;
    }
    case 'ConditionalExpression': {
      const truth = toTruth(fold(node.test));
      return truth === undefined ? UNKNOWN : fold(truth ? node.consequent : node.alternate);
    }
    case 'SequenceExpression':
      return node.expressions.map(fold).at(-1);
    default:
      return UNKNOWN;
  }
}
