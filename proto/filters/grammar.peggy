// The filter language, loosest operator first. "npm run generate" turns it into a parser.
// It stops where the filter does, so that a statement can go on after a WHERE clause. No rule
// backtracks past an operator or a bracket: a mistake is reported where it stands, and parsing
// takes linear time. `tree` is the TreeBuilder of tree-builder.ts.
{
  const { tree } = options;
  const chain = (head, tail) =>
    tail.reduce((left, [{ name, at }, right]) => tree.call(name, [left, right], at), head);
  const prefixed = (operators, operand) =>
    operators.reduceRight((inner, { name, at }) => tree.call(name, [inner], at), operand);
  const operator = (name) => ({ name, at: offset() });
}

Filter = _ expression:Or end:Here .* { return { expression, end }; }

Or = head:And tail:(("or"i End / "||" _) @And)* { return tree.join('or', [head, ...tail], offset()); }
And = head:Not tail:(("and"i End / "&&" _) @Not)* { return tree.join('and', [head, ...tail], offset()); }
Not = operators:(("not"i End / "!" _) { return operator('not'); })* operand:Comparison {
  return prefixed(operators, operand);
}

Comparison = left:BitOr test:Test? {
  if (!test) return left;
  const call = tree.call(test.name, [left, ...test.operands], test.at);
  return test.negated ? tree.call('not', [call], test.at) : call;
}
Test
  = name:Comparator _ right:BitOr { return { ...operator(name), operands: [right] }; }
  / "is"i End not:("not"i End)? ("null"i End / "" { tree.expected('"null"', offset()); }) {
      return { ...operator('exists'), operands: [], negated: !not };
    }
  / not:("not"i End)? test:WordTest { return { ...test, negated: not !== null }; }
WordTest
  = "in"i End right:(Tuple / BitOr) { return { ...operator('in'), operands: [right] }; }
  / "matches"i End right:BitOr { return { ...operator('=~'), operands: [right] }; }
  / "between"i End low:BitOr ("and"i End / "" { tree.expected('"and"', offset()); }) high:BitOr {
      return { ...operator('between'), operands: [low, high] };
    }
Comparator = "=~" / "==" / "=" { return '=='; } / "!=" / "<>" { return '!='; } / "<=" / ">=" / "<" / ">"
Tuple = Open items:Constant|.., "," _| CloseRound { return tree.literal(items); }

BitOr = head:BitXor tail:(("|" !"|" _ { return operator('|'); }) BitXor)* { return chain(head, tail); }
BitXor = head:BitAnd tail:(("^" _ { return operator('^'); }) BitAnd)* { return chain(head, tail); }
BitAnd = head:Shift tail:(("&" !"&" _ { return operator('&'); }) Shift)* { return chain(head, tail); }
Shift = head:Sum tail:((name:("<<" / ">>>" / ">>") _ { return operator(name); }) Sum)* { return chain(head, tail); }
Sum = head:Product tail:((name:[+-] _ { return operator(name); }) Product)* { return chain(head, tail); }
Product = head:Unary tail:((name:[*/%] _ { return operator(name); }) Unary)* { return chain(head, tail); }
Unary = operators:(name:("-" ![0-9.] { return 'negate'; } / "~") _ { return operator(name); })* operand:Path {
  return prefixed(operators, operand);
}

Path = head:Primary steps:Step* {
  return steps.reduce((left, { name, at, operands }) => tree.call(name, [left, ...operands], at), head);
}
Step
  = "."? OpenSquare index:Or CloseSquare { return { ...operator('index'), operands: [index] }; }
  / "." name:Word _ operands:Arguments { return { name, at: offset() + 1, operands }; }
  / "." name:AnyName { return { ...operator('index'), operands: [tree.literal(name)] }; }

Primary
  = value:Literal { return tree.literal(value); }
  / Open @Or CloseRound
  / ("$." / !Keyword) name:Word _ operands:Arguments { return tree.call(name, operands, offset()); }
  / name:("$." @AnyName / !Keyword @Word _ / Backquoted) { return tree.bin(name, offset()); }
  / "null"i End { tree.refuse('nothing compares with null. Write "is null" or "is not null"', offset()); }
  / "" { tree.expected('a value, a bin or a function', offset()); }
Arguments = Open @(&")" { return []; } / Or|1.., "," _|) CloseRound

Literal
  = [0-9]|4| "-" [0-9]|2| "-" [0-9]|2| { tree.refuse('put the date in quotes', offset()); }
  / Number
  / "x"i hex:String { return tree.bytes(hex, offset()); }
  / String
  / "true"i End { return true; }
  / "false"i End { return false; }
  / ":" name:Word _ { return tree.parameter(name, offset()); }
  / OpenSquare @Constant|.., "," _| CloseSquare
  / OpenCurly entries:(@Constant (":" _ / "" { tree.expected('":"', offset()); }) @Constant)|.., "," _| CloseCurly {
      return tree.map(entries);
    }
Constant
  = Literal
  / "null"i End { return null; }
  / ![)\]}] ("" { tree.expected('a constant, such as 5 or \'text\'', offset()); })

Number = digits:$("-"? ([0-9] / "." [0-9]) ([eE] [+-] [0-9] / [0-9a-zA-Z_.])*) _ { return tree.number(digits, offset()); }
String = @(Single / Double) _
Single = "'" parts:($[^'\\]+ / "''" { return "'"; } / Escape)* closed:"'"? { return tree.text(parts, closed, offset()); }
Double = '"' parts:($[^"\\]+ / '""' { return '"'; } / Escape)* closed:'"'? { return tree.text(parts, closed, offset()); }
Backquoted = "`" parts:($[^`]+ / "``" { return '`'; })* closed:"`"? _ { return tree.text(parts, closed, offset()); }
// Any other backslash stays, so that '\d+' is the pattern that it looks like.
Escape = "\\" @([\\'"] / "n" { return '\n'; } / "r" { return '\r'; } / "t" { return '\t'; } / Unicode / "" { return '\\'; })
Unicode = "u" hex:$[0-9a-fA-F]|4| { return String.fromCharCode(Number.parseInt(hex, 16)); }

AnyName = @Word _ / String / Backquoted / "" { tree.expected('a name', offset()); }
Word = $([\p{L}_] Letter*)
Letter = [\p{L}\p{M}\p{N}_]
Keyword = word:Word &{ return tree.isKeyword(word); }

Open = "(" _ { tree.open(offset()); }
OpenSquare = "[" _ { tree.open(offset()); }
OpenCurly = "{" _ { tree.open(offset()); }
CloseRound = ")" _ { tree.close(); } / "" { tree.expected('")"', offset()); }
CloseSquare = "]" _ { tree.close(); } / "" { tree.expected('"]"', offset()); }
CloseCurly = "}" _ { tree.close(); } / "" { tree.expected('"\x7d"', offset()); }

End = !Letter _
Here = "" { return offset(); }
_ = [ \t\r\n\u00a0\ufeff]*
