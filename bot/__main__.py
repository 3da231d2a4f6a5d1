"""`python -m bot` runs the `coachline` script."""

from bot.cli.main import main

if __name__ == "__main__":
    main()
