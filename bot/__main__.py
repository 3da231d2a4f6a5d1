"""`python -m bot` runs the `coachline` script."""

from bot.cli.script import run

if __name__ == "__main__":
    run()
