"""Rewrites a program so that it tells the tracer what it does. Its lines keep their numbers."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

Function = ast.FunctionDef | ast.AsyncFunctionDef

SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef, ast.comprehension)
EQUALITIES = (ast.Eq, ast.NotEq, ast.Is, ast.IsNot)
MUTATORS = frozenset(
    "append appendleft extend extendleft insert pop popleft popitem remove clear sort reverse rotate add "
    "fill discard update setdefault difference_update intersection_update put get put_nowait "
    "get_nowait".split()
)


def hook_name(name: str) -> str:
    return f"__mazescope_{name}__"


def hook(name: str, *arguments: ast.expr | int | str) -> ast.expr:
    values = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in arguments]
    return ast.Call(ast.Name(hook_name(name), ast.Load()), values, [])


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Yields every node inside a node, without entering inner scopes."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, SCOPES):
            yield child
            yield from own_nodes(child)


def stored_names(node: ast.AST) -> list[str]:
    nodes = [node, *own_nodes(node)]
    return [each.id for each in nodes if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)]


def parameters_of(function: Function) -> list[str]:
    given = function.args
    return [each.arg for each in [*given.posonlyargs, *given.args, *given.kwonlyargs]]


def names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def entries_of(tree: ast.Module) -> list[str]:
    """Which of `solve` and `generate` are left for us to call. With neither, the program is a script."""
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    used = [name for node in tree.body if not isinstance(node, ast.FunctionDef) for name in names_in(node)]
    # The list grows as it is read. A call counts only if the program's top level can lead to it.
    for name in used:
        if name in functions:
            used.extend(names_in(functions.pop(name)))
    return [name for name in ("solve", "generate") if name in functions and takes_one(functions[name])]


def takes_one(function: Function) -> bool:
    given = function.args
    return len(given.posonlyargs) + len(given.args) - len(given.defaults) == 1


@dataclass
class Scope:
    number: int
    names: set[str]
    parameters: list[str]
    has_frame: bool = False


class Instrumenter(ast.NodeTransformer):
    def __init__(self, draws: bool) -> None:
        self.draws = draws
        self.scope_names = [""]
        # Two files may each have a global of one name, so a variable also goes by its file's offset.
        self.variables: dict[tuple[str, int, bool, int], int] = {}
        self.variable_scopes: list[int] = []
        self.scopes = [Scope(0, set(), [])]
        self.comparisons = self.stretches = self.offset = 0

    def instrument(self, node: ast.Module, offset: int) -> ast.Module:
        """Instruments one file, whose lines are numbered on from `offset`."""
        self.offset = offset
        node.body = self.block(node.body)
        return ast.fix_missing_locations(node)

    def visit_FunctionDef(self, node: Function) -> Function:
        inside = list(own_nodes(node))
        outer = {
            name for each in inside if isinstance(each, ast.Global | ast.Nonlocal) for name in each.names
        }
        parameters = parameters_of(node)
        names = {name for statement in node.body for name in stored_names(statement)} - outer
        # A generator is left and entered out of turn, so it runs in its consumer's frame.
        pauses = any(isinstance(each, ast.Yield | ast.YieldFrom | ast.Await) for each in inside)
        scope = Scope(len(self.scope_names), names | set(parameters), parameters, not pauses)
        self.scope_names.append(node.name)
        self.scopes.append(scope)
        docstring = node.body[:1] if ast.get_docstring(node) is not None else []
        body = [*self.bind(parameters), *self.block(node.body[len(docstring) :])]
        if scope.has_frame:
            watched = ast.Try([*body, ast.Expr(hook("result"))], [], [], [ast.Expr(hook("leave"))])
            body = self.stretch([ast.Expr(hook("call", scope.number, self.offset + node.lineno)), watched])
        node.body = [*docstring, *body]
        self.scopes.pop()
        return node

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> Function:
        return self.visit_FunctionDef(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.ClassDef:
        node.body = [self.visit(each) if isinstance(each, SCOPES) else each for each in node.body]
        return node

    def visit_Return(self, node: ast.Return) -> ast.Return:
        self.generic_visit(node)
        if self.scopes[-1].has_frame:
            node.value = hook("result", node.value or ast.Constant(None))
        return node

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.NamedExpr:
        node.value = hook("bind", self.variable(node.target.id), self.visit(node.value))
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.Compare:
        self.generic_visit(node)
        operands = [node.left, *node.comparators]
        for at, operator in enumerate(node.ops):
            if isinstance(operator, EQUALITIES):
                self.comparisons += 1
                operands[at] = hook("left", self.comparisons, operands[at])
                operands[at + 1] = hook("right", self.comparisons, operands[at + 1])
        node.left, *node.comparators = operands
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("items", node.value)
        elif not any(isinstance(each, ast.Slice) for each in [node.slice, *ast.iter_child_nodes(node.slice)]):
            return ast.copy_location(hook("at", node.value, node.slice), node)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Name("setattr" | "delattr"), [target, _, *_]):
                node.args[0] = hook("fields", target)
            case _:
                pass
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("fields", node.value)
        elif node.attr in MUTATORS:
            return ast.copy_location(hook("method", node.value, node.attr), node)
        return node

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        return [each for statement in statements for each in self.statement(statement)]

    def statement(self, node: ast.stmt) -> list[ast.stmt]:
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_future = isinstance(node, ast.ImportFrom) and node.module == "__future__"
        if is_text or is_future or isinstance(node, SCOPES):
            return [self.visit(node)]
        line = ast.copy_location(ast.Expr(hook("line", self.offset + node.lineno)), node)
        match node:
            case ast.While():
                self.visit_parts(node)
                node.test = ast.BoolOp(ast.And(), [hook("loop", self.offset + node.lineno), node.test])
                return [node]
            case ast.For():
                bound = self.bind(stored_names(node.target))
                self.visit_parts(node)
                node.body[:0] = [line, *bound]
                can_pause = len(self.scopes) > 1 and not self.scopes[-1].has_frame
                return [line, *([node] if can_pause else self.stretch([node]))]
            case ast.Assign(targets):
                bound = self.bind([name for target in targets for name in stored_names(target)])
                return [line, self.visit(node), *bound]
            case ast.AnnAssign(target, value=ast.expr()):
                return [line, self.visit(node), *self.bind(stored_names(target))]
            case ast.AugAssign(ast.Name(name)):
                changed = ast.Expr(hook("grown", ast.Name(name, ast.Load())))
                return [line, self.visit(node), changed, *self.bind([name])]
            case ast.If() | ast.With() | ast.Try() | ast.Match():
                self.visit_parts(node)
                return [line, node]
            case _:
                return [line, self.visit(node)]

    def stretch(self, body: list[ast.stmt]) -> list[ast.stmt]:
        """Marks statements that are left out of the log whenever they only draw."""
        self.stretches += 1
        return [ast.With([ast.withitem(hook("stretch", self.stretches))], body)] if self.draws else body

    def visit_parts(self, node: ast.AST) -> None:
        """Instruments a statement that holds blocks, such as `if` or `try`."""
        for name, part in ast.iter_fields(node):
            if name in ("body", "orelse", "finalbody"):
                setattr(node, name, self.block(part))
            elif name in ("handlers", "cases"):
                for branch in part:
                    self.visit_parts(branch)
            elif isinstance(part, ast.expr):
                setattr(node, name, self.visit(part))

    def bind(self, names: list[str]) -> list[ast.stmt]:
        pairs = [each for name in names for each in (self.variable(name), ast.Name(name, ast.Load()))]
        return [ast.Expr(hook("bind", *pairs))] if names else []

    def variable(self, name: str) -> int:
        scope = next((each for each in reversed(self.scopes) if name in each.names), self.scopes[0])
        key = (name, scope.number, name in scope.parameters, self.offset)
        if key not in self.variables:
            self.variable_scopes.append(scope.number)
        return self.variables.setdefault(key, len(self.variables))
