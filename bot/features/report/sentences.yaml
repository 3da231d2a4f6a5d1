report:
  buttons:
    Make a report: /report
  examples: |
    make me a report | full analysis of my training | monthly report | deep dive on the last 3 months
    season review | write up my year
