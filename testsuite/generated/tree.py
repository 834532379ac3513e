"""A generated script, and its text.

Expressions and statements are tuples whose first item is their kind. The first
letter of a name gives its type: n for a number, s for a string.
"""

from dataclasses import dataclass

# From loosest to tightest. All comparisons share a level, as in SystemTap.
LEVELS = ["?", "||", "&&", "|", "^", "&", "in", "== != < <= > >=", "<< >>", ".", "+ -", "* / %"]
LEVEL = {op: level for level, ops in enumerate(LEVELS, 1) for op in ops.split()}
TIGHTEST = len(LEVELS) + 1


def listed(items):
    return ", ".join("*" if item is None else expression(item) for item in items)


def spelled(node):
    """Returns the text of an expression, and how tightly it binds."""
    match node:
        case ("number", value):
            return (str(value) if value >= 0 else f"({value})"), TIGHTEST
        case ("string", value):
            return f'"{value}"', TIGHTEST
        case ("variable", name, keys):
            return (f"{name}[{listed(keys)}]" if keys else name), TIGHTEST
        case ("in", name, keys):
            return f"([{listed(keys)}] in {name})", TIGHTEST
        case ("unary", op, value):
            return f"({op}{expression(value, TIGHTEST)})", TIGHTEST
        case ("binary", op, left, right):
            level = LEVEL[op]
            return f"{expression(left, level)} {op} {expression(right, level + 1)}", level
        case ("choice", test, yes, no):
            return f"{expression(test, 2)} ? {expression(yes, 2)} : {expression(no, 2)}", 1
        case ("assign", op, target, value):
            return f"{expression(target)} {op}= {expression(value, 1)}", 0
        case ("step", op, target, before):
            return f"({op * before}{expression(target)}{op * (not before)})", TIGHTEST
        case ("call", name, arguments):
            return f"{name}({listed(arguments)})", TIGHTEST
    raise ValueError(node)


def expression(node, level=0):
    text, own = spelled(node)
    return text if own >= level else f"({text})"


def block(statements):
    return "{\n" + "".join(statement(each) + "\n" for each in statements) + "}"


def statement(node):
    match node:
        case ("do", value):
            return expression(value) + ";"
        case ("sample", target, value):
            return f"{expression(target)} <<< {expression(value, 1)};"
        case ("if", test, yes, no):
            return f"if ({expression(test)}) {block(yes)}" + (f" else {block(no)}" if no else "")
        case ("for", name, count, body):
            return f"for ({name} = 0; {name} < {count}; {name}++) {block(body)}"
        case ("foreach", names, array, order, limit, body):
            by, mark = order or (None, "")
            keys = ", ".join(name + mark * (by == i) for i, name in enumerate(names))
            source = array + (f" {by}{mark}" if isinstance(by, str) else "")
            limited = "" if limit is None else f" limit {limit}"
            return f"foreach ([{keys}] in {source}{limited}) {block(body)}"
        case ("try", body, name, handler):
            return f"try {block(body)} catch ({name}) {block(handler)}"
        case ("delete", name, keys):
            return f"delete {name}[{listed(keys)}];" if keys else f"delete {name};"
        case ("return", value):
            return f"return {expression(value)};"
        case ("break" | "continue" as kind,):
            return kind + ";"
    raise ValueError(node)


@dataclass
class Script:
    names: list  # of the globals
    functions: dict  # by name: (parameters, body)
    probes: list  # the bodies of probes that each run once, in this order

    def handlers(self, event, guard):
        if not event:
            bodies = [*map(block, self.probes), "{ exit() }"]
            return [f"probe begin({i}) {body}" for i, body in enumerate(bodies)]
        first, *middle, last = map(block, self.probes)
        events = [f"probe {event} {{ {guard.format(i)}{body[1:]}"
                  for i, body in enumerate(middle, 1)]
        return [f"probe begin {first}", *events, f"probe end {last}"]

    def text(self, event=None, guard=None):
        """With an event, the probes between the first and the last are on it, behind guards."""
        lines = ["global " + ", ".join(self.names)]
        for name, (parameters, body) in self.functions.items():
            typed = [each + {"n": ":long", "s": ":string"}[each[0]] for each in [name, *parameters]]
            lines.append(f"function {typed[0]}({', '.join(typed[1:])}) {block(body)}")
        return "\n".join(lines + self.handlers(event, guard)) + "\n"
