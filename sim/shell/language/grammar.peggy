// One statement, with its comments blanked and its semicolon cut. "npm run generate" turns this
// into a parser. Conditions, values and quotes are the filter grammar's, and `tree` is the
// StatementBuilder of statement-builder.ts.
//
// Each token has a name in quotes. Errors list the names that could have come next, and so does
// completion. An imported rule resets that list, so one is entered only where it cannot back out.
import { Or, String as FilterString, Backquoted as FilterBackquoted } from "./filter-parser.js";

{
  const { tree } = options;
}

Statement = _ @(Records / Udfs / Queries / Catalog / Indexes / Pools / Session / OpenComment) TheEnd

Select
  = SELECT shown:Shown FROM target:Target where:Search? limit:(LIMIT @Count)? {
      return { kind: 'select', ...shown, target, limit: limit ?? undefined, ...where };
    }
Shown
  = Star { return { bins: undefined }; }
  / &("count"i _ "(") Word Open Star Close { return { bins: [], counts: true }; }
  / bins:Column|1.., Comma| { return { bins }; }

Records
  = Select
  / EXPLAIN select:Select { return { ...select, kind: 'explain' }; }
  / INSERT INTO target:Target Open columns:Column|1.., Comma| Close VALUES at:Here Open values:Value|1.., Comma| Close {
      return { kind: 'insert', target, ...tree.record(columns, values, at) };
    }
  / DELETE FROM target:Target where:Where { return { kind: 'delete', target, ...where }; }

Udfs
  = REGISTER AModule path:Path { return { kind: 'register', path }; }
  / REMOVE AModule module:Module { return { kind: 'remove', module }; }
  / DESC AModule module:Module { return { kind: 'describeModule', module }; }
  / kind:(EXECUTE { return 'execute'; } / AGGREGATE { return 'aggregate'; })
    udf:Function Open args:Value|.., Comma| Close ON target:Target where:Search? {
      return { kind, udf: { ...udf, args }, target, ...where };
    }
AModule = MODULE / &("package"i End) Word

Queries
  = (KILL_QUERY / &("kill_scan"i End) Word) id:Id { return { kind: 'kill', id }; }
  / WAIT JOB id:Id { return { kind: 'wait', id }; }
  / SHOW (QUERIES / &("scans"i / "jobs"i) Word) { return { kind: 'showQueries' }; }

Catalog
  = SHOW NAMESPACES { return { kind: 'showNamespaces' }; }
  / SHOW SETS { return { kind: 'showSets' }; }
  / SHOW BINS { return { kind: 'showBins' }; }
  / SHOW (MODULES / &("packages"i End) Word) { return { kind: 'showModules' }; }
  / TRUNCATE target:Target { return { kind: 'truncate', target }; }

Indexes
  = CREATE collection:Collection INDEX name:NewIndex ON target:Target Open bin:Bin Close type:IndexType {
      return { kind: 'declareIndex', target, index: { name, bin, type, kind: collection } };
    }
  / CREATE INDEX name:NewIndex ON target:Target Open bin:Bin Close type:IndexType TheEnd {
      return { kind: 'declareIndex', target, index: { name, bin, type, kind: 'default' } };
    }
  / CREATE INDEX name:NewIndex ON set:OneSet partitionKey:KeyBin sortKey:(SORT BY @KeyBin)? projection:Projection? writeRate:Rate? {
      return { kind: 'createIndex', set, index: { name, partitionKey, sortKey: sortKey ?? undefined, ...projection, writeRate: writeRate ?? 0 } };
    }
  / ALTER INDEX target:Target name:Index writeRate:Rate { return { kind: 'alterIndex', target, name, writeRate }; }
  / DROP INDEX target:Target name:Index { return { kind: 'dropIndex', target, name }; }
  / (DESC / STAT) INDEX target:Target name:Index { return { kind: 'showIndexes', target, name }; }
  / SHOW INDEXES target:(ON? @Target)? { return { kind: 'showIndexes', target: target ?? undefined }; }
Collection = LIST { return 'list'; } / MAPKEYS { return 'mapkeys'; } / MAPVALUES { return 'mapvalues'; }
IndexType
  = NUMERIC { return 'numeric'; } / STRING { return 'string'; } / BLOB { return 'blob'; }
  / GEO2DSPHERE { return 'geo2dsphere'; }
KeyBin = Open bin:Bin Close type:KeyType { return { bin, type }; }
KeyType = NUMERIC { return 'number'; } / STRING { return 'string'; } / BLOB { return 'bytes'; }
Projection
  = KEYS_ONLY { return { projection: 'KEYS_ONLY' }; }
  / INCLUDE Open include:Bin|1.., Comma| Close { return { include }; }
Rate = RATE min:Whole max:(TO @Whole)? { return max === null ? min : { min, max }; }

Pools
  = CREATE QUERY EXECUTOR POOL name:NewName settings:(Open @Setting|.., Comma| Close)? condition:If? {
      return { kind: 'createPool', name, settings: settings ?? [], condition };
    }
  / DROP QUERY EXECUTOR POOL name:Pool condition:If? { return { kind: 'dropPool', name, condition }; }
  / SHOW QUERY EXECUTOR POOLS { return { kind: 'showPools' }; }
Setting = name:SettingName Colon value:Expression { return [name, tree.constant(value)]; }
If = IF condition:Expression { return tree.guard(condition); }

Session
  = SET option:Option Equals? value:OptionValue { return { kind: 'set', option, value }; }
  / GET option:(&("all"i End) Word { return null; } / Option)? { return { kind: 'get', option: option ?? undefined }; }
  / RESET option:Option { return { kind: 'reset', option }; }
  / PRINT text:$[^\0]* { return { kind: 'print', text }; }
  / RUN path:Path { return { kind: 'run', path }; }
  / HELP topic:Topic? { return { kind: 'help', topic: topic ?? undefined }; }
  / (QUIT / EXIT / &("q"i End) Word) { return { kind: 'quit' }; }

OpenComment = "/*" { tree.refuse('this comment is never closed', offset()); }

Search = Where / IN collection:Collection WHERE condition:Condition { return tree.within(collection, condition); }
Where = WHERE @(ByDigest / condition:Condition { return tree.where(condition); })
Condition = AqlCondition / Expression
// aql's own condition, where it is no filter: with a cast, or on a bin such as first-name or ns:age.
// The Raw rules look ahead without entering an imported rule.
AqlCondition "an expression"
  = &(AqlOnly (LIMIT / TheEnd)) bin:AqlBin ends:("=" _ value:AqlValue { return [value]; } / Word @AqlValue Word @AqlValue) {
      return tree.comparison(bin, ends, offset());
    }
AqlOnly
  = (RawString / NameLetter+) _ &(("=" / "between"i) _ (RawValue "and"i _)? RawCast) RawTest
  / Letter+ ":" NameLetter* _ RawTest
  / Letter+ "-" NameLetter* _ "=" _ RawString _
AqlBin = name:String { return tree.literal(name); } / name:$NameLetter+ _ { return tree.bin(name, offset()); }
AqlValue = Cast / String / digits:RawNumber _ { return tree.number(digits, offset()); }
RawTest = "=" _ RawValue / "between"i End RawValue "and"i End RawValue
RawValue = RawCast / (RawString / RawNumber) _
RawCast = ("cast"i _ / TypeName) "(" (RawString / [^'"()])* ")" _
RawString = "'" ("\\" . / "''" / [^'])* "'" / '"' ("\\" . / '""' / [^"])* '"'
RawNumber = $("-"? [0-9.] [0-9a-zA-Z.]*)
ByDigest "an expression"
  = name:$("e"i? "digest"i) _ "=" _ at:Here text:String &(LIMIT / TheEnd) { return tree.digest(name, text, at); }
Expression "an expression" = expression:Or { return { expression, at: offset() }; }
Value "a value"
  = "null"i End { return null; }
  / Cast
  / text:Written &[,)] { return tree.quoted(text, offset()); }
  / !")" ("+" &[0-9.])? value:Expression { return tree.value(value); }
Cast
  = "cast"i _ "(" _ text:CastText "as"i End type:TypeName ")" _ { return tree.cast(text, type, offset()); }
  / type:TypeName "(" _ text:CastText ")" _ { return tree.cast(text, type, offset()); }
TypeName = type:Word &{ return tree.isTypeName(type); } { return type; }
CastText
  = Written
  / text:($(("true"i / "false"i) &(_ (")" / "as"i End))) / $([+-]? [0-9.] [0-9a-zA-Z.+-]*)) _ { return { text, source: text }; }
Written = value:String { return { text: value, source: text().trimEnd() }; }

Target "a namespace or namespace.set"
  = namespace:(Quoted / $NameLetter+) set:("." @(Quoted / $(NameLetter / ".")+))? _ {
      return tree.target(namespace, set, offset());
    }
OneSet = target:Target { return tree.oneSet(target, offset()); }
Column "a bin"
  = "pk"i End { return null; }
  / !FROM name:Name { return tree.binName(name, offset()); }
Bin "a bin" = name:Name { return tree.binName(name, offset()); }
Function "a module.function"
  = module:(Quoted / $NameLetter+) (".lua." / ".") name:(Quoted / Word) { return { module, function: name }; }
Option "an option"
  = QUERY EXECUTOR POOL { return 'QUERY_EXECUTOR_POOL'; }
  / name:Word { return tree.option(name, offset()); }
OptionValue "the option's value" = Token
Module "a module" = Token
Path "a file" = path:Token { return path === '-' ? './-' : path; }
Id "an id" = Token
Pool "a pool" = Name
NewName "a name" = Name
Index "an index" = Quoted / @$(NameLetter / ".")+ _
NewIndex "a name" = Index
Whole "a whole number" = digits:$[0-9]+ End { return Number(digits); }
SettingName "a pool's setting" = @$[\p{L}_-]+ _
Topic "a topic" = @Word (Word)*
Count "a whole number" = digits:$[0-9]+ End { return tree.count(digits, offset()); }

Token = Quoted / @$[^ \t\r\n\u00a0\ufeff\0‘’“”]+ _
Name = Quoted / @$NameLetter+ _
Quoted = String / &"`" @FilterBackquoted
String = &['"] @FilterString
Word = @$Letter+ _
NameLetter = Letter / [$:-]
Letter = [\p{L}\p{M}\p{N}_]

Star '"*"' = "*" _
Comma '","' = "," _
Colon '":"' = [:=] _
Equals '"="' = "=" _
Open '"("' = "(" _
Close '")"' = ")" _
TheEnd "the end" = !.

AGGREGATE "AGGREGATE" = "aggregate"i End
ALTER "ALTER" = "alter"i End
BINS "BINS" = "bins"i End
BLOB "BLOB" = "blob"i End
BY "BY" = "by"i End
CREATE "CREATE" = "create"i End
DELETE "DELETE" = "delete"i End
DESC "DESC" = "desc"i End
DROP "DROP" = "drop"i End
EXECUTE "EXECUTE" = "execute"i End
EXECUTOR "EXECUTOR" = "executor"i End
EXIT "EXIT" = "exit"i End
EXPLAIN "EXPLAIN" = "explain"i End
FROM "FROM" = "from"i End
GEO2DSPHERE "GEO2DSPHERE" = "geo2dsphere"i End
GET "GET" = "get"i End
HELP "HELP" = "help"i End
IF "IF" = "if"i End
IN "IN" = "in"i End
INCLUDE "INCLUDE" = "include"i End
INDEX "INDEX" = "index"i End
INDEXES "INDEXES" = "indexes"i End
INSERT "INSERT" = "insert"i End
INTO "INTO" = "into"i End
JOB "JOB" = "job"i End
KEYS_ONLY "KEYS_ONLY" = "keys_only"i End
KILL_QUERY "KILL_QUERY" = "kill_query"i End
LIMIT "LIMIT" = "limit"i End
LIST "LIST" = "list"i End
MAPKEYS "MAPKEYS" = "mapkeys"i End
MAPVALUES "MAPVALUES" = "mapvalues"i End
MODULE "MODULE" = "module"i End
MODULES "MODULES" = "modules"i End
NAMESPACES "NAMESPACES" = "namespaces"i End
NUMERIC "NUMERIC" = "numeric"i End
ON "ON" = "on"i End
POOL "POOL" = "pool"i End
POOLS "POOLS" = "pools"i End
PRINT "PRINT" = "print"i End
QUERIES "QUERIES" = "queries"i End
QUERY "QUERY" = "query"i End
QUIT "QUIT" = "quit"i End
RATE "RATE" = "rate"i End
REGISTER "REGISTER" = "register"i End
REMOVE "REMOVE" = "remove"i End
RESET "RESET" = "reset"i End
RUN "RUN" = "run"i End
SELECT "SELECT" = "select"i End
SET "SET" = "set"i End
SETS "SETS" = "sets"i End
SHOW "SHOW" = "show"i End
SORT "SORT" = "sort"i End
STAT "STAT" = "stat"i End
STRING "STRING" = "string"i End
TO "TO" = "to"i End
TRUNCATE "TRUNCATE" = "truncate"i End
VALUES "VALUES" = "values"i End
WAIT "WAIT" = "wait"i End
WHERE "WHERE" = "where"i End

End = !Letter _
Here = "" { return offset(); }
_ = [ \t\r\n\u00a0\ufeff]*
