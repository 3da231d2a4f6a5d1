own_data:
  buttons:
    Export my data: /export
  also: [erase]
  examples: |
    export my data | download everything | give me a copy of my data | back up my log | delete my account
    erase all my data | i want to start over from scratch | wipe everything | what happens to my data
    reset my account | csv of all my runs

erase:
  buttons:
    About erasing my data: /help reset
