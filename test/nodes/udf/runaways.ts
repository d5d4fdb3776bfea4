/** Bodies of functions that never end well, and what the error for each must say. */
export const RUNAWAYS = [
  ['while true do end', /Look for an endless loop/],
  ['while true do pcall(function() while true do end end) end', /endless loop/],
  ['xpcall(error, function() while true do end end)', /endless loop/],
  [
    'setmetatable({}, { __gc = function() while true do end end }); collectgarbage()',
    /endless loop/,
  ],
  ['coroutine.wrap(function() while true do end end)()', /endless loop/],
  ['local at = ("a"):rep(40):find(("a*"):rep(40) .. "b")', /pattern/],
  ['local s = "x"; while true do pcall(function() s = s .. s end) end', /64 MiB of memory/],
  ['local t = {}; while true do t[#t + 1] = {} end', /memory/],
  ['local function f() return 1 + f() end; f()', /recursion/],
  ['local function f() coroutine.wrap(f)() end; f()', /recursion/],
  [
    'local t = setmetatable({}, { __index = function(t, k) return t[k + 1] end }); return t[1]',
    /recursion/,
  ],
  ['local function f() ("a"):gsub(".", f) end; f()', /recursion/],
  ['local s = ("x"):rep(1 << 30)', /memory/],
  ['local s = ("x"):rep(1 << 22); s:find(s:sub(1 << 21) .. "y", 1, true)', /limit of/],
  [
    'local x <close> = setmetatable({}, { __close = function() while true do end end })',
    /endless loop/,
  ],
];

/** The function `f0`, on line 1, has the first body, and so on. */
export const RUNAWAY_SOURCE = RUNAWAYS.map(([body], i) => `function f${i}() ${body} end`).join(
  '\n',
);
