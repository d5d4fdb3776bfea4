// The syntax of DynamoDB's expressions, and nothing more: placeholders, reserved words and the
// rules for functions are checked on the tree. No rule reads the same text twice, so the time is
// linear however the parentheses nest. syntax.ts has the types.

Condition = _ @Or _

Update = _ @Section|1.., _| _

Projection = _ @Path|1.., Comma| _

Or = head:And tail:(_ OR _ @And)* { return tail.length ? { kind: 'or', parts: [head, ...tail] } : head; }

And = head:Not tail:(_ AND _ @Not)* { return tail.length ? { kind: 'and', parts: [head, ...tail] } : head; }

Not
  = NOT _ part:Not { return { kind: 'not', parts: [part] }; }
  / Test

// What stands in parentheses may be a condition or an operand, and only what follows tells which.
Test
  = first:Operand rest:(_ @Comparison)? {
      return rest ? { ...rest, parts: [first, ...rest.parts] } : { ...first, end: range().end };
    }

Comparison
  = kind:$('<>' / '<=' / '>=' / [=<>]) _ other:Operand { return { kind, parts: [other] }; }
  / BETWEEN _ low:Operand _ AND _ high:Operand { return { kind: 'BETWEEN', parts: [low, high] }; }
  / IN _ '(' _ parts:Operand|1.., Comma| _ ')' { return { kind: 'IN', parts }; }

Operand
  = '(' _ part:Or _ ')' { return { kind: 'group', parts: [part] }; }
  / name:Name _ '(' _ parts:Operand|1.., Comma| _ ')' { return { kind: 'call', name, parts }; }
  / Value
  / Path

Section
  = SET _ actions:Assignment|1.., Comma| { return { verb: 'SET', actions }; }
  / REMOVE _ paths:Path|1.., Comma| { return { verb: 'REMOVE', actions: paths.map((path) => ({ path })) }; }
  / verb:$(ADD / DELETE) _ actions:Amendment|1.., Comma| { return { verb: verb.toUpperCase(), actions }; }

Assignment = path:Path _ '=' _ operand:Sum { return { path, operand }; }

Amendment = path:Path _ operand:Value { return { path, operand }; }

Sum
  = first:Term rest:(_ @[+-] _ @Term)? {
      return rest ? { kind: 'call', name: rest[0], parts: [first, rest[1]] } : first;
    }

Term
  = '(' _ part:Sum _ ')' { return { kind: 'group', parts: [part] }; }
  / name:Name _ '(' _ parts:Term|1.., Comma| _ ')' { return { kind: 'call', name, parts }; }
  / Value
  / Path

Value = name:$(':' Letter+) { return { kind: 'value', name, parts: [] }; }

Path = head:Step tail:(_ '.' _ @Step / _ '[' _ @Index _ ']')* { return { kind: 'path', steps: [head, ...tail], parts: [] }; }

Step = Name / $('#' Letter+)

Index = digits:$('0' / [1-9] [0-9]*) { return Number(digits); }

Name = !(AND / OR / NOT / BETWEEN / IN / SET / ADD / DELETE) @$([a-zA-Z] Letter*)

AND = 'AND'i !Letter
OR = 'OR'i !Letter
NOT = 'NOT'i !Letter
BETWEEN = 'BETWEEN'i !Letter
IN = 'IN'i !Letter
SET = 'SET'i !Letter
REMOVE = 'REMOVE'i !Letter
ADD = 'ADD'i !Letter
DELETE = 'DELETE'i !Letter

Letter = [a-zA-Z0-9_]
Comma = _ ',' _
_ = [ \t\r\n]*
