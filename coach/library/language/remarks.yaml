# Words in chat that imply a lasting change to the week.
phrases:
  lasting:
    - "(any[ ]more|no longer|every|now|these days)"
    - (mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays)
  unable: [(cant|cannot|can not|no longer|no more|dont work)]
  given_up: [(stopped|quit|gave up|no longer), "dont {words:what} any[ ]more"]
  only: [i (prefer to|can only|only) (run|ride|train) on]
