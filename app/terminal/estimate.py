"""Prints what a run would take."""

from fadeline.app.figures import counted, dollars
from fadeline.app.terminal.output import console, table
from fadeline.engine.running.estimate import Estimate


def print_estimate(estimate: Estimate) -> None:
    out = console()
    out.print(
        f"{estimate.suite}: {counted(estimate.personas, 'persona')}, {counted(estimate.turns, 'turn')} with"
        f" {counted(estimate.probes, 'probe')} among them. Nothing was sent.\n"
    )
    roles = table("Role", "Calls", "Tokens in", "Tokens out", "Cost")
    for role in estimate.roles:
        calls = f"{'at most ' if role.at_most else ''}{role.calls:,}"
        roles.add_row(
            role.role, calls, f"{role.input_tokens:,}", f"{role.output_tokens:,}", dollars(role.cost)
        )
    out.print(roles)
    sizes = f"{estimate.prompt_tokens:,} for the agent's own prompt and {estimate.reply_tokens:,} a reply"
    if estimate.measured_in:
        out.print(f"\nTokens are rough: {sizes}, as in run {estimate.measured_in}.")
    else:
        advice = " Set the agent's `prompt_tokens`, or run it once, to count that." * (
            not estimate.prompt_tokens
        )
        out.print(f"\nTokens are rough: {sizes}.{advice}")
