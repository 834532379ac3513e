"""Makes a well-typed script that ends, from a seed.

A portable script leaves out what doc/differences.md lists as differing in
SystemTap, such as the order of effects within an expression.
"""

import random

from .tree import Script

# The types of each global's keys. A name that starts with h is an aggregate.
GLOBALS = {
    "ng": "", "nh": "", "sg": "", "hg": "",
    "na": "n", "nb": "sn", "sa": "n", "sb": "ns", "ha": "n", "hb": "s",
}
# Only updated until the last probe, so that event handlers get shards of them.
BLIND = {"nsum": "", "nsums": "n", "nlast": "s", "slast": "", "slasts": "n", "hall": "",
         "hsome": "sn"}
KEYS = GLOBALS | BLIND
LOCALS = ["nx", "ny", "sx", "sy"]
EDGES = [2**63 - 1, -(2**63), 2**32, -(2**31), 255, 64, -1]
WORDS = ["", "a", "b", "ab", "B", "abc", "zebra", "10", "long" * 40]
CONVERSIONS = {"n": ["%d", "%5d", "%-4d", "%08d", "%+d", "%x", "%X", "%o", "%u"],
               "s": ["%s", "%6s", "%-6s", "%.2s"]}
ARITHMETIC = "+ - * / % & | ^ << >>".split()
COMPARISONS = "== != < <= > >=".split()
EXTRACTORS = ["@count", "@sum", "@min", "@max", "@avg"]


def number(value):
    return ("number", value)


def variable(name, keys=()):
    return ("variable", name, keys)


def printed(*values):
    return ("do", ("call", "println", values))


class Generator:
    def __init__(self, seed, portable=False, blind=False):
        self.random = random.Random(seed)
        self.portable = portable
        self.blind = list(BLIND) * blind
        self.functions = {}
        self.writes = {}  # the globals that each function may change
        self.written = set()  # the same, for the one being made
        self.frozen = []  # arrays under a foreach
        self.counters = []  # loop variables in reach
        self.result = None  # the type of the function being made
        self.names = 0

    def pick(self, choices):
        return self.random.choice(list(choices))

    def chance(self, percent):
        return self.random.randrange(100) < percent

    def fresh(self, kind):
        self.names += 1
        return f"{kind}v{self.names}"

    def key(self, kind, depth):
        if self.chance(25) and depth > 0:
            value = self.value(kind, depth - 1)
            if kind == "n":
                return ("binary", "%", value, number(5))
            return ("call", "substr", (value, number(0), number(2)))
        return number(self.random.randrange(5)) if kind == "n" else ("string", self.pick(WORDS[:5]))

    def element(self, name, depth, wild=0):
        keys = [None if self.chance(wild) else self.key(k, depth) for k in KEYS.get(name, "")]
        return variable(name, keys)

    def target(self, kinds, depth, wild=0):
        names = [each for each in [*LOCALS, *GLOBALS] if each[0] in kinds]
        name = self.pick(each for each in names if each not in self.frozen)
        self.written.add(name)
        return self.element(name, depth, wild)

    def leaf(self, kind, depth):
        if self.chance(60):
            names = [*LOCALS, *GLOBALS, *self.counters]
            return self.element(self.pick(each for each in names if each[0] == kind), depth)
        if kind == "s":
            return ("string", self.pick(WORDS))
        return number(self.pick(EDGES) if self.chance(15) else self.random.randrange(-9, 30))

    def operand(self, op, depth):
        value = self.value("s" if op == "." else "n", depth)
        if self.portable and op in ("/", "%"):
            # SystemTap folds 0 << (a / b) to 0, and the error with it.
            return ("binary", "|", value, number(1))
        return ("binary", "&", value, number(31)) if self.portable and op in ("<<", ">>") else value

    def change(self, kind, depth):
        if kind == "n" and self.chance(25):
            return ("step", self.pick(["++", "--"]), self.target("n", depth), self.chance(50))
        op = "" if self.chance(50) else "." if kind == "s" else self.pick(ARITHMETIC)
        target = self.target(kind, depth)
        return ("assign", op, target, self.operand(op, depth) if op else self.value(kind, depth))

    def call(self, kind, depth):
        names = [
            name for name in self.functions
            if name[0] == kind and not self.writes[name] & set(self.frozen)
        ]
        if not names:
            return self.leaf(kind, depth)
        name = self.pick(names)
        self.written |= self.writes[name]
        return ("call", name, [self.value(each[0], depth) for each in self.functions[name][0]])

    def formatted(self, name, depth):
        kinds = self.random.choices("ns", k=self.random.randint(1, 3))
        pattern = "".join(self.pick(CONVERSIONS[kind]) + " " for kind in kinds)
        values = [self.value(kind, depth) for kind in kinds]
        return ("call", name, [("string", pattern + "\\n" * (name == "printf")), *values])

    def number_value(self, depth):
        kind, op = self.pick("ns"), self.pick(ARITHMETIC)
        array = self.pick(name for name in GLOBALS if GLOBALS[name])
        aggregate = self.pick(name for name in GLOBALS if name[0] == "h")
        return self.pick([
            *[lambda: ("binary", op, self.value("n", depth), self.operand(op, depth))] * 5,
            lambda: ("binary", self.pick(COMPARISONS), *(self.value(kind, depth) for _ in "ab")),
            lambda: ("binary", self.pick(["&&", "||"]), *(self.value("n", depth) for _ in "ab")),
            lambda: ("unary", self.pick("-~!"), self.value("n", depth)),
            lambda: ("in", array, self.element(array, depth, wild=20)[2]),
            lambda: ("call", self.pick(EXTRACTORS), [self.element(aggregate, depth)]),
            lambda: ("call", "strlen", [self.value("s", depth)]),
            lambda: ("call", "isinstr", [self.value("s", depth), self.value("s", depth)]),
        ])()

    def string_value(self, depth):
        return self.pick([
            *[lambda: ("binary", ".", self.value("s", depth), self.value("s", depth))] * 2,
            lambda: ("call", "substr", [self.value("s", depth), *map(self.key, "nn", [depth] * 2)]),
            lambda: ("call", "sprint", [self.value("n", depth)]),
            lambda: self.formatted("sprintf", depth),
        ])()

    def value(self, kind, depth):
        if depth <= 0 or self.chance(20):
            return self.leaf(kind, depth)
        depth -= 1
        if self.chance(8):
            return ("choice", *(self.value(each, depth) for each in ("n", kind, kind)))
        if self.chance(20) and not self.portable:
            return self.pick([self.change, self.call])(kind, depth)
        return self.number_value(depth) if kind == "n" else self.string_value(depth)

    def body(self, names, depth):
        self.counters += names
        statements = self.block(depth)
        if self.chance(30):
            jump = ("if", self.value("n", 1), [(self.pick(["break", "continue"]),)], [])
            statements.insert(self.random.randrange(len(statements)), jump)
        del self.counters[-len(names):]
        return statements

    def counted_loop(self, depth):
        name = self.fresh("n")
        return ("for", name, self.random.randrange(4), self.body([name], depth))

    def array_loop(self, depth):
        array = self.pick(name for name in GLOBALS if GLOBALS[name] and name not in self.frozen)
        names = [self.fresh(kind) for kind in GLOBALS[array]]
        by = self.pick([*range(len(names)), "", *EXTRACTORS * (array[0] == "h")])
        order = (by, self.pick("+-")) if self.chance(75) else None
        if self.portable:
            # SystemTap's sort reorders the array itself, so only an order without ties is safe.
            order = (0, self.pick("+-")) if len(names) == 1 else None
        self.frozen.append(array)
        body = [printed(*map(variable, names)), *self.body(names, depth)]
        self.frozen.pop()
        return ("foreach", names, array, order, self.pick([None, None, 0, 1, 3]), body)

    def guarded(self, body, depth=0):
        name = self.fresh("s")
        return ("try", body, name, [printed(variable(name)), *self.block(depth - 1) * (depth > 0)])

    def deletion(self):
        _, name, keys = self.target("nsh", 1, wild=30)
        # SystemTap refuses to delete a function's parameter.
        return self.deletion() if self.portable and name in LOCALS else ("delete", name, keys)

    def blind_update(self):
        name = self.pick(self.blind)
        target, value = self.element(name, 1), self.value(name[0].replace("h", "n"), 1)
        if name[0] == "h":
            return ("sample", target, value)
        return ("do", ("assign", self.pick("+-") if "sum" in name else "", target, value))

    def statement(self, depth):
        if self.blind and self.chance(30):
            return self.blind_update()
        kind = self.pick("nns")
        simple = [
            *[lambda: ("do", self.change(kind, 3))] * 5,
            *[lambda: ("sample", self.target("h", 1), self.value("n", 2))] * 2,
            lambda: printed(self.value(kind, 3)),
            lambda: printed(self.call(kind, 1)),
            lambda: ("do", self.formatted("printf", 2)),
            self.deletion,
        ]
        compound = [
            lambda: ("if", self.value("n", 2), self.block(depth - 1), self.block(depth - 1)),
            lambda: ("if", self.value("n", 2), [("do", ("call", "error", [("string", "E")]))], []),
            lambda: self.counted_loop(depth - 1),
            *[lambda: self.array_loop(depth - 1)] * 2,
            lambda: self.guarded(self.block(depth - 1), depth),
        ]
        if self.result and depth > 0 and self.chance(10):
            return ("if", self.value("n", 1), [("return", self.value(self.result, 2))], [])
        return self.pick(simple + compound * (depth > 0))()

    def block(self, depth):
        return [self.statement(depth) for _ in range(self.random.randint(1, 3))]

    def function(self, name):
        self.result, self.written = name[0], set()
        parameters = self.random.sample(LOCALS, self.random.randrange(3))
        # An assignment that nothing reads may be dropped, and its error with it.
        body = [*self.opening(parameters), *self.block(1), printed(*map(variable, LOCALS))]
        body.append(("return", self.value(name[0], 2)))
        self.functions[name], self.writes[name] = (parameters, body), self.written
        self.result = None

    def constant(self, kind):
        return number(self.random.randrange(1, 9)) if kind == "n" else ("string", self.pick(WORDS))

    def opening(self, skipped=()):
        return [
            ("do", ("assign", "", variable(name), self.constant(name[0])))
            for name in LOCALS if name not in skipped
        ]

    def filling(self, name):
        target, value = self.element(name, 0), self.constant(name[0].replace("h", "n"))
        if name[0] == "h":
            return ("sample", target, value)
        return ("do", ("assign", "", target, value))

    def showing(self, name):
        keys = [variable(self.fresh(kind)) for kind in KEYS[name]]
        values = [variable(name, keys)]
        if name[0] == "h":
            # SystemTap 4.8 can get @min or @max wrong in a script that lacks the other.
            values = [("call", extractor, values) for extractor in EXTRACTORS]
        show = printed(*(each for value in keys + values for each in (value, ("string", " "))))
        order = (0, "+") if self.portable and len(keys) == 1 else None
        return ("foreach", [key[1] for key in keys], name, order, None, [show]) if keys else show

    def script(self, size=4):
        """It has that many functions, and that many probes between the first and the last."""
        for i in range(size):
            self.function(f"{self.pick('ns')}f{i}")
        names = [*GLOBALS, *self.blind]
        probes = [[self.filling(name) for name in names for _ in range(min(size + 1, 3))]]
        for _ in range(size):
            probes.append(self.opening() + [self.guarded([self.statement(2)]) for _ in range(8)])
        probes.append([self.guarded([self.showing(name)]) for name in names])
        return Script(names, self.functions, probes)
