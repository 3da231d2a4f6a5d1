"""Makes the command-line commands that features declare, with flags from their operations' arguments."""

import datetime as dt
from inspect import Parameter, Signature
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import typer

from bot.cli.program import AsJson, command_group, open_app, print_json, print_reply, program, warn
from bot.core.registry import CliCommand, Feature
from coach.athlete.context import Context
from coach.records.base import Record, bounds_of


def add_command(feature: Feature[Any, Any], command: CliCommand[Any]) -> None:
    operation, record = feature.operation, feature.operation.arguments

    def run(cli: typer.Context, as_json: bool, **given: Any) -> None:
        values = {name: _plain(value) for name, value in given.items() if value not in (None, [])}
        arguments = record.model_validate(values)

        def perform(context: Context) -> tuple[Record, Any]:
            result = operation(context, arguments)
            return result, _json(command, result, context) if as_json else _text(
                feature, command, result, context
            )

        result, output = open_app(cli).athlete().transact(perform)
        for warning in command.warnings(result) if command.warnings else ():
            warn(warning)
        (print_json if as_json else print_reply)(output)

    # Typer reads a command's parameters from its function's signature.
    parameters = [
        Parameter("cli", Parameter.KEYWORD_ONLY, annotation=typer.Context),
        *(_parameter(record, name, command) for name in record.model_fields if command.flags.get(name, name)),
        Parameter("as_json", Parameter.KEYWORD_ONLY, annotation=AsJson, default=False),
    ]
    run.__dict__["__signature__"] = Signature(parameters)
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    group, _, name = command.name.rpartition(" ")
    (command_group(group) if group else program).command(
        name, help=f"{command.summary or operation.summary}."
    )(run)


def _json(command: CliCommand[Any], result: Record, context: Context) -> object:
    return command.json(result, context) if command.json else result.model_dump(mode="json")


def _text(feature: Feature[Any, Any], command: CliCommand[Any], result: Record, context: Context) -> str:
    if command.text:
        return command.text(result, context)
    assert feature.card, "`feature` refuses a command with neither"
    return feature.card(result, context).text


def _parameter(record: type[Record], name: str, command: CliCommand[Any]) -> Parameter:
    """One that is left out is None, so that the record's own default holds."""
    field = record.model_fields[name]
    kind = _bare_type(field.annotation)
    details: dict[str, Any] = {"help": field.description}
    if kind is dt.date:
        kind = dt.datetime
        details |= {"formats": ["%Y-%m-%d"], "metavar": "YYYY-MM-DD"}
    elif kind in (int, float):
        least, most = bounds_of(record, [name])
        details |= {"min": least, "max": most, "metavar": "N"}
    if name == command.positional:
        kind, how = list[str] if kind is str else kind, typer.Argument(**details)
    else:
        flag = (command.flags.get(name) or name).replace("_", "-")
        details |= {"metavar": flag.upper()} if kind is str else {}
        how = typer.Option(f"--{flag}", **details)
    default = Parameter.empty if field.is_required() else None
    return Parameter(name, Parameter.KEYWORD_ONLY, annotation=Annotated[kind | None, how], default=default)


def _bare_type(annotation: Any) -> Any:
    """The `X` of `X | None` and of `Annotated[X, ...]`."""
    if get_origin(annotation) not in (Union, UnionType, Annotated):
        return annotation
    return _bare_type(next(each for each in get_args(annotation) if each is not NoneType))


def _plain(value: Any) -> Any:
    """Typer gives a day as a datetime, and words as a list."""
    if isinstance(value, dt.datetime):
        return value.date()
    return " ".join(value) if isinstance(value, list) else value
