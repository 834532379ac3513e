"""What a generated script prints, worked out from the language manual and nothing of spile's."""

import operator

STRING_MAX = 511


class ScriptError(Exception):
    pass


class Jump(Exception):
    def __init__(self, kind, value=None):
        self.kind, self.value = kind, value


def wrap(value):
    return (value + 2**63) % 2**64 - 2**63


def divide(a, b):
    if not b:
        raise ScriptError("division by 0")
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


OPERATORS = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": divide,
    "%": lambda a, b: a - divide(a, b) * b,
    "<<": lambda a, b: a << (b % 64), ">>": lambda a, b: a >> (b % 64),
    "&": operator.and_, "|": operator.or_, "^": operator.xor,
    "==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le,
    ">": operator.gt, ">=": operator.ge,
}
UNARY = {"-": operator.neg, "~": operator.invert, "!": operator.not_}


def combine(op, a, b):
    return (a + b)[:STRING_MAX] if op == "." else wrap(int(OPERATORS[op](a, b)))


def extract(name, samples):
    if name in ("@count", "@sum"):
        return len(samples) if name == "@count" else wrap(sum(samples))
    if not samples:
        raise ScriptError("empty aggregate")
    if name == "@avg":
        return divide(wrap(sum(samples)), len(samples))
    return min(samples) if name == "@min" else max(samples)


def formatted(pattern, values):
    """Each piece of a generated format is one conversion and a space."""
    pieces = zip(pattern.removesuffix("\\n").split(), values)
    text = "".join(piece % (v % 2**64 if piece[-1] in "xXou" else v) + " " for piece, v in pieces)
    return text + "\n" * pattern.endswith("\\n")


LIBRARY = {
    "strlen": len,
    "isinstr": lambda text, part: int(part in text),
    "substr": lambda text, at, size: text[at:at + size] if at >= 0 and size > 0 else "",
    "sprint": lambda *values: "".join(map(str, values))[:STRING_MAX],
    "sprintf": lambda pattern, *values: formatted(pattern, values)[:STRING_MAX],
}


def fits(keys, pattern):
    return all(wanted is None or wanted == key for key, wanted in zip(keys, pattern))


class Evaluator:
    def __init__(self, script):
        self.script = script
        self.globals = {name: {} for name in script.names}  # a scalar is under the key ()
        self.locals = {}
        self.printed = []

    def run(self):
        for body in self.script.probes:
            self.locals = {}
            self.block(body)
        return "".join(self.printed).encode()

    def table(self, name):
        return self.globals[name] if name in self.globals else self.locals.setdefault(name, {})

    def values(self, nodes):
        return tuple(None if node is None else self.value(node) for node in nodes)

    def get(self, name, keys):
        return self.table(name).get(keys, {"n": 0, "s": "", "h": []}[name[0]])

    def assign(self, op, target, operand):
        """Keys first, then the value, and only then the old value. Returns (old, new)."""
        name, keys = target[1], self.values(target[2])
        value = self.value(operand)
        old = self.get(name, keys)
        self.table(name)[keys] = new = combine(op, old, value) if op else value
        return old, new

    def value(self, node):
        match node:
            case ("number" | "string", value):
                return value
            case ("variable", name, keys):
                return self.get(name, self.values(keys))
            case ("in", name, keys):
                pattern = self.values(keys)
                return int(any(fits(each, pattern) for each in self.table(name)))
            case ("unary", op, value):
                return wrap(int(UNARY[op](self.value(value))))
            case ("binary", "&&", left, right):
                return int(bool(self.value(left) and self.value(right)))
            case ("binary", "||", left, right):
                return int(bool(self.value(left) or self.value(right)))
            case ("binary", op, left, right):
                return combine(op, self.value(left), self.value(right))
            case ("choice", test, yes, no):
                return self.value(yes if self.value(test) else no)
            case ("assign", op, target, value):
                return self.assign(op, target, value)[1]
            case ("step", op, target, before):
                return self.assign(op[0], target, ("number", 1))[before]
            case ("call", name, arguments):
                return self.call(name, self.values(arguments))
        raise ValueError(node)

    def call(self, name, values):
        if name[0] == "@":
            return extract(name, values[0])
        if name == "error":
            raise ScriptError(values[0])
        if name == "println":
            return self.printed.append("".join(map(str, values)) + "\n")
        if name == "printf":
            return self.printed.append(formatted(values[0], values[1:]))
        if name in LIBRARY:
            return LIBRARY[name](*values)
        parameters, body = self.script.functions[name]
        outer, self.locals = self.locals, {each: {(): v} for each, v in zip(parameters, values)}
        try:
            self.block(body)
        except Jump as jump:
            return jump.value
        finally:
            self.locals = outer
        return 0 if name[0] == "n" else ""

    def block(self, statements):
        for each in statements:
            self.execute(each)

    def loop(self, names, rows, body):
        for row in rows:
            for name, value in zip(names, row):
                self.table(name)[()] = value
            try:
                self.block(body)
            except Jump as jump:
                if jump.kind == "return":
                    raise
                if jump.kind == "break":
                    return

    def rows(self, array, order):
        """Ties stay in the order of insertion."""
        table = self.table(array)
        by, mark = order or (None, "")

        def rank(keys):
            if isinstance(by, int):
                return keys[by]
            return extract(by or "@count", table[keys]) if array[0] == "h" else table[keys]

        return sorted(table, key=rank, reverse=mark == "-") if order else list(table)

    def execute(self, node):
        match node:
            case ("do", value):
                self.value(value)
            case ("sample", (_, name, keys), value):
                keys, value = self.values(keys), self.value(value)
                self.table(name).setdefault(keys, []).append(value)
            case ("if", test, yes, no):
                self.block(yes if self.value(test) else no)
            case ("for", name, count, body):
                self.loop([name], [[i] for i in range(count)], body)
            case ("foreach", names, array, order, limit, body):
                self.loop(names, self.rows(array, order)[:limit], body)
            case ("try", body, name, handler):
                try:
                    self.block(body)
                except ScriptError as error:
                    self.table(name)[()] = str(error)
                    self.block(handler)
            case ("delete", name, keys):
                pattern, table = self.values(keys), self.table(name)
                for each in [each for each in table if fits(each, pattern)]:
                    del table[each]
            case ("return", value):
                raise Jump("return", self.value(value))
            case (kind,):
                raise Jump(kind)
