"""Prints the public names, to pin a release: `python -m tests.released.listing > names-COMMIT.txt`."""

import ast
import dataclasses
import inspect
from importlib import import_module
from pathlib import Path

_HEADER = """\
# The Python names of this release: a module, then its names with their parameters (`=` marks a default).
# Never edit it."""


def _parameters(target):
    signature = inspect.signature(target)
    bare = [
        p.replace(annotation=p.empty, default=p.empty if p.default is p.empty else ...)
        for p in signature.parameters.values()
    ]
    text = str(signature.replace(parameters=bare, return_annotation=signature.empty))
    return text.replace("Ellipsis", "").replace(" ", "")


def _defined(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name, node
        elif isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            for target in getattr(node, "targets", None) or [node.target]:
                yield from ((n.id, node) for n in getattr(target, "elts", [target]) if hasattr(n, "id"))


def _names(owner, body, prefix=""):
    fields = {field.name for field in dataclasses.fields(owner)} if dataclasses.is_dataclass(owner) else ()
    for name, node in dict(_defined(body)).items():
        if name.startswith("_") or name in fields or not hasattr(owner, name):
            continue
        target = getattr(owner, name)
        if isinstance(node, ast.ClassDef):
            is_built = dataclasses.is_dataclass(target) or "__init__" in dict(_defined(node.body))
            yield prefix + name + (_parameters(target) if is_built else "")
            yield from _names(target, node.body, f"{prefix}{name}.")
        else:
            is_function = hasattr(node, "args") and (
                inspect.isfunction(target) or inspect.ismethod(target) or hasattr(target, "cache_info")
            )
            yield prefix + name + (_parameters(target) if is_function else "")


if __name__ == "__main__":
    print(_HEADER)
    for file in sorted((*Path("bot").rglob("*.py"), *Path("engine").rglob("*.py"))):
        module = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
        print(module)
        for line in _names(import_module(module), ast.parse(file.read_text(encoding="utf-8")).body):
            print(f"  {line}")
