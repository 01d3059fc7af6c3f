"""What the dispatcher needs to know about an operator, worked out once from its schema."""

import functools
from dataclasses import dataclass

import torch
from torch._ops import OpOverload

# The size of these results depends on the data, so the host must wait to learn it.
_DATA_SIZED = frozenset(
    {"nonzero", "masked_select", "bincount", "_unique2", "unique_dim", "unique_consecutive"}
)
_INDEXING = frozenset({"index", "_index_put_impl_"})
_OVERWRITING = frozenset({"fill_", "zero_", "normal_", "uniform_", "random_"})


@dataclass(frozen=True)
class Parameter:
    name: str
    written: bool
    read: bool
    takes_host_tensors: bool
    needs_tensor: bool
    """torch hands Python a number for a wrapped scalar, and will not take it back here."""


@dataclass(frozen=True)
class Signature:
    parameters: tuple[Parameter, ...]
    by_name: dict[str, Parameter]
    returned: tuple[str | None, ...]
    """For each result, the name of the argument that it is, or None if it is new."""
    blocks_host: bool
    random: bool


@functools.cache
def of(op: OpOverload) -> Signature:
    schema = op._schema
    name = schema.name.partition("::")[2]
    parameters = tuple(_parameter(name, argument) for argument in schema.arguments)
    aliases = {
        frozenset(argument.alias_info.before_set): argument.name
        for argument in schema.arguments
        if argument.alias_info
    }
    return Signature(
        parameters=parameters,
        by_name={parameter.name: parameter for parameter in parameters},
        returned=tuple(
            aliases[frozenset(result.alias_info.before_set)]
            if result.alias_info and result.alias_info.is_write
            else None
            for result in schema.returns
        ),
        blocks_host=name in _DATA_SIZED
        or any("Tensor" not in str(result.type) for result in schema.returns),
        random=torch.Tag.nondeterministic_seeded in op.tags,
    )


def _parameter(operator: str, argument: torch._C.Argument) -> Parameter:
    written = argument.alias_info is not None and argument.alias_info.is_write
    return Parameter(
        name=argument.name,
        written=written,
        read=not (written and (argument.is_out or operator in _OVERWRITING)),
        takes_host_tensors=operator in _INDEXING and argument.name == "indices",
        needs_tensor=str(argument.type) in ("Tensor", "Optional[Tensor]")
        and not torch._C._should_allow_numbers_as_tensors(operator),
    )
